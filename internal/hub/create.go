package hub

import (
	"errors"

	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/store"
)

// Create opens a room under a free code. seatPlayers may run more than once.
func (h *Hub) Create(language string, seatPlayers func(*room.State, room.Env) error) error {
	const attempts = 50
	length, err := h.codeLength()
	if err != nil {
		return h.notCreated(err)
	}
	for range attempts {
		env := h.Env()
		state := room.New(h.Games, room.NewCode(length, env.Rand), language)
		state.GiveWatchCode(env.Rand)
		if err := seatPlayers(state, env); err != nil {
			return err
		}
		switch err := h.insert(state); {
		case err == nil:
			return nil
		case errors.Is(err, store.ErrFull):
			return refusal.ServerFull
		case !errors.Is(err, store.ErrCodeTaken) && !errors.Is(err, errUnloaded):
			return h.notCreated(err)
		}
	}
	return refusal.ServerFull
}

func (h *Hub) notCreated(cause error) error {
	h.Metrics.SaveFailures.Inc()
	h.logFault("a new room could not be saved", "error", cause)
	return refusal.NotSaved
}

// codeLength returns the shortest length of which plenty of codes are free.
func (h *Hub) codeLength() (int, error) {
	ctx, cancel := storeContext()
	defer cancel()
	for length := room.CodeLength; ; length++ {
		if taken, err := h.Store.CountCodes(ctx, length); err != nil || !room.CodesAreScarce(length, taken) {
			return length, err
		}
	}
}

// insert saves a new room, and holds it in memory as its owner.
func (h *Hub) insert(state *room.State) error {
	r, fresh, err := h.entry(state.Code)
	if err != nil {
		return err
	}
	if !fresh {
		return store.ErrCodeTaken
	}
	var displaced string
	err = r.locked(func() (err error) {
		displaced, err = r.create(state)
		return err
	})
	h.mu.Lock()
	gone := h.rooms[displaced]
	h.mu.Unlock()
	if gone != nil && gone != r {
		_ = gone.locked(func() error { gone.unload(); return nil })
	}
	return err
}
