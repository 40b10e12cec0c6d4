package hub

import (
	"errors"

	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/store"
	"wavelength/internal/wire"
)

// Finished reads one of a room's finished games. It returns the game's entry in
// the room's list, its recap, and the last state that a watcher was sent.
func (h *Hub) Finished(code string, number int) (entry room.PastGame, recap any, state []byte, err error) {
	var current *room.State
	if err := h.Read(code, func(s *room.State) { current = s.Clone() }); err != nil {
		return entry, nil, nil, err
	}
	entry, listed := current.PastGame(number)
	if !listed {
		return entry, nil, nil, refusal.NoSuchGame
	}
	// Outside the room's lock, so that looking back holds up no move.
	ctx, cancel := storeContext()
	defer cancel()
	data, err := h.Store.ReadGame(ctx, code, number)
	if errors.Is(err, store.ErrNotFound) {
		return entry, nil, nil, refusal.NoSuchGame
	}
	var past *room.State
	if err == nil {
		past, err = room.Decode(h.Games, data, nil)
	}
	if err != nil {
		h.logFault("a finished game cannot be read", "room", code, "game", number, "error", err)
		return entry, nil, nil, err
	}
	past.TakeNamesFrom(current)
	return entry, past.Recap(""), wire.EncodeState(past.View("", h.env()), 0), nil
}
