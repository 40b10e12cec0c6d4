package wire

import (
	"bytes"
	"encoding/json"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/room"
)

// EncodeState returns a state message.
func EncodeState(view room.View, watchers int) []byte {
	return new(StateEncoder).Encode(view, watchers)
}

// StateEncoder encodes one state for several viewers. Most of a state is the
// players and the chat, which it encodes again only when a viewer's differ.
type StateEncoder struct {
	players listField[game.Seat]
	chat    listField[room.ChatLine]
	message bytes.Buffer
}

// Encode returns a state message, which lasts until the next call.
func (e *StateEncoder) Encode(view room.View, watchers int) []byte {
	rest := struct {
		State
		// These hide the view's own fields.
		Players any `json:"players,omitempty"`
		Chat    any `json:"chat,omitempty"`
	}{State: State{Type: "state", View: view, Watchers: watchers}}
	e.message.Reset()
	if e.writeFields(&rest); view.Game != nil {
		e.writeFields(view.Game)
	}
	e.players.write(&e.message, `,"players":`, view.Players)
	if len(view.Chat) > 0 {
		e.chat.write(&e.message, `,"chat":`, view.Chat)
	}
	e.message.WriteByte('}')
	return e.message.Bytes()
}

// writeFields adds an object's fields in place. Copies for each viewer would keep the collector busy.
func (e *StateEncoder) writeFields(object any) {
	start := e.message.Len()
	must(nil, json.NewEncoder(&e.message).Encode(object))
	e.message.Truncate(e.message.Len() - len("}\n"))
	if written := e.message.Bytes()[start:]; len(written) == len("{") {
		e.message.Truncate(start)
	} else if start > 0 {
		written[0] = ','
	}
}

// listField is the latest list that was encoded.
type listField[T comparable] struct {
	items   []T
	encoded []byte
}

func (f *listField[T]) write(message *bytes.Buffer, key string, items []T) {
	if f.encoded == nil || !slices.Equal(f.items, items) {
		f.items, f.encoded = items, encode(items)
	}
	message.WriteString(key)
	message.Write(f.encoded)
}
