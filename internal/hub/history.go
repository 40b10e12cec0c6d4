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
func (h *Hub) Finished(current *room.State, number int, env room.Env) (entry room.PastGame, recap any, state []byte, err error) {
	entry, listed := current.PastGame(number)
	if !listed {
		return entry, nil, nil, refusal.NoSuchGame
	}
	ctx, cancel := storeContext()
	defer cancel()
	data, err := h.Store.ReadGame(ctx, current.Code, number)
	if errors.Is(err, store.ErrNotFound) {
		return entry, nil, nil, refusal.NoSuchGame
	}
	var past *room.State
	if err == nil {
		past, err = room.Decode(h.Games, data, nil)
	}
	if err != nil {
		h.logFault("a finished game cannot be read", "room", current.Code, "game", number, "error", err)
		return entry, nil, nil, err
	}
	past.TakeNamesFrom(current)
	return entry, past.Recap("", env), wire.EncodeState(past.View("", env), 0), nil
}
