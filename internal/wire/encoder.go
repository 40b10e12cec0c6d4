package wire

import (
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
	message []byte
}

// Encode returns a state message, which lasts until the next call.
func (e *StateEncoder) Encode(view room.View, watchers int) []byte {
	rest := struct {
		State
		// These hide the view's own fields.
		Players any `json:"players,omitempty"`
		Chat    any `json:"chat,omitempty"`
	}{State: State{Type: "state", View: view, Watchers: watchers}}
	object := must(room.WithFields(encode(&rest), view.Game))
	e.message = e.players.appendTo(append(e.message[:0], object[:len(object)-1]...), `,"players":`, view.Players)
	if len(view.Chat) > 0 {
		e.message = e.chat.appendTo(e.message, `,"chat":`, view.Chat)
	}
	return append(e.message, '}')
}

// listField is the latest list that was encoded.
type listField[T comparable] struct {
	items   []T
	encoded []byte
}

func (f *listField[T]) appendTo(message []byte, key string, items []T) []byte {
	if f.encoded == nil || !slices.Equal(f.items, items) {
		f.items, f.encoded = items, encode(items)
	}
	return append(append(message, key...), f.encoded...)
}
