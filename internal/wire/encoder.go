package wire

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"

	"wavelength/internal/room"
	"wavelength/internal/wire/patch"
)

// The parts of a state.
const (
	roomPart = iota
	gamePart
	settingsPart
	playersPart
	chatPart
	partCount
)

// EncodedState is a state message in parts, each a JSON object. Most parts are the same for every
// viewer and from one revision to the next. Those are kept in memory once, and a patch skips them.
type EncodedState struct {
	Rev   int64
	Parts [partCount]string
}

// EncodeState returns a state message.
func EncodeState(view room.View, watchers int) []byte {
	return new(StateEncoder).Encode(view, watchers, EncodedState{}).Whole()
}

// Size is about the length of Whole.
func (s EncodedState) Size() (size int) {
	for _, part := range s.Parts {
		size += len(part)
	}
	return size
}

// Whole returns the state message.
func (s EncodedState) Whole() []byte {
	message := withRev(`{"type":"state","rev":`, s.Rev, s.Size())
	for _, part := range s.Parts {
		if fields := part[1 : len(part)-1]; fields != "" {
			message = append(append(message, ','), fields...)
		}
	}
	return append(message, '}')
}

// Since returns the Patch message from an earlier state, with more operations added.
func (s EncodedState) Since(before EncodedState, differ patch.Differ, more patch.Ops) []byte {
	parts, size := [partCount + 1]patch.Ops{partCount: more}, len(more)
	for i, part := range s.Parts {
		parts[i] = differ.Between(before.Parts[i], part)
		size += len(parts[i])
	}
	message := append(withRev(`{"type":"patch","rev":`, s.Rev, size), `,"ops":`...)
	return append(patch.Append(message, parts[:]...), '}')
}

func withRev(start string, rev int64, spare int) []byte {
	const fixedBytes = 48
	return strconv.AppendInt(append(make([]byte, 0, fixedBytes+spare), start...), rev, 10)
}

// StateEncoder encodes one revision for several viewers.
type StateEncoder struct {
	room struct {
		room.View
		Watchers int `json:"watchers,omitempty"`
		// These hide the view's fields that are encoded apart.
		Rev      any `json:"rev,omitempty"`
		Settings any `json:"settings,omitempty"`
		Players  any `json:"players,omitempty"`
		Chat     any `json:"chat,omitempty"`
	}
	// state is the one encoded last.
	state  EncodedState
	known  map[string]string
	buffer bytes.Buffer
}

// Encode returns a viewer's state. It shares what it can with their last one.
func (e *StateEncoder) Encode(view room.View, watchers int, last EncodedState) EncodedState {
	first, previous, parts := e.state.Parts[roomPart] == "", e.room.View, &e.state.Parts
	e.room.View, e.room.Watchers, e.state.Rev = view, watchers, view.Rev
	parts[roomPart] = e.object(&e.room, last.Parts[roomPart])
	if parts[gamePart] = "{}"; view.Game != nil {
		parts[gamePart] = e.object(view.Game, last.Parts[gamePart])
	}
	if first {
		parts[settingsPart] = e.object(map[string]any{"settings": view.Settings}, last.Parts[settingsPart])
	}
	if first || !slices.Equal(view.Players, previous.Players) {
		parts[playersPart] = e.object(map[string]any{"players": view.Players}, last.Parts[playersPart])
	}
	if len(view.Chat) == 0 {
		parts[chatPart] = "{}"
	} else if !slices.Equal(view.Chat, previous.Chat) {
		parts[chatPart] = e.object(map[string]any{"chat": view.Chat}, last.Parts[chatPart])
	}
	return e.state
}

// object encodes a value, and returns an existing string if one is equal.
func (e *StateEncoder) object(value any, last string) string {
	e.buffer.Reset()
	must(nil, json.NewEncoder(&e.buffer).Encode(value))
	encoded := bytes.TrimSpace(e.buffer.Bytes())
	if string(encoded) == last {
		return last
	}
	if known, ok := e.known[string(encoded)]; ok {
		return known
	}
	if e.known == nil {
		e.known = map[string]string{}
	}
	text := string(encoded)
	e.known[text] = text
	return text
}
