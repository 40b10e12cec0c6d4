package hub

import (
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/wire"
)

// errUnloaded means that the room left memory while the caller waited for its lock.
var errUnloaded = errors.New("the room was unloaded")

// liveRoom is a room in memory. mu guards every field after it, and is held
// across a save.
type liveRoom struct {
	hub  *Hub
	code string

	mu       sync.Mutex
	unloaded bool
	state    *room.State
	epoch    int64
	// unsure is set while the store may hold a save that was reported as failed.
	unsure bool
	// inDoubt marks a failed save that reached the store and got no answer.
	inDoubt bool

	players  []*Member
	audience audience
	// graceEnds is when each pass without a socket becomes away.
	graceEnds map[room.Pass]time.Time
	drag      drag

	timer *time.Timer
	// The times of pending work; zero means none.
	publishAt, unloadAt time.Time
	// The times of the last broadcast, save and failed save.
	published, saved, failed time.Time
}

// locked runs f under the room's lock. A panic costs the room its place in
// memory, and the other rooms nothing.
func (r *liveRoom) locked(f func() error) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.unloaded {
		return errUnloaded
	}
	defer func() {
		if cause := recover(); cause != nil {
			r.hub.Log.Error("a room crashed", "room", r.code, "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
			r.unload()
			err = refusal.Unavailable
		}
	}()
	return f()
}

func (r *liveRoom) env() room.Env {
	env := r.hub.env()
	env.Guesses = r.audience.positions
	return env
}

// commit is the only way in which a room's revision advances: copy, apply, save, swap.
func (r *liveRoom) commit(change func(*room.State, room.Env) error) error {
	if err := r.makeSure(); err != nil {
		return err
	}
	next := r.state.Clone()
	next.Rev++
	if err := change(next, r.env()); err != nil {
		return err
	}
	if err := r.save(next); err != nil {
		// The save may have landed although its answer was lost.
		if r.unloaded || r.makeSure() != nil || r.state.Rev != next.Rev {
			if r.unsure && r.inDoubt {
				// A refusal could prove false. Closed sockets send the move again instead.
				r.unload()
			}
			r.schedule()
			return err
		}
		return nil
	}
	r.adopt(next)
	return nil
}

// adopt makes a saved state current, and shows it.
func (r *liveRoom) adopt(next *room.State) {
	if r.state != nil && next.RoundNumber() != r.state.RoundNumber() {
		r.audience.guesses = nil
	}
	if r.state != nil && r.state.Dial != nil && (next.Dial == nil || next.Dial.Round.Dial != r.state.Dial.Round.Dial) {
		// It would arrive after the state that replaces it.
		r.audience.dial = nil
	}
	r.state = next
	r.drag.unsaved = false
	r.grantGrace()
	r.noteUse()
	r.publish()
	r.dismissUnadmitted()
	r.schedule()
}

// retire leaves a room ready for its next owner.
func (r *liveRoom) retire() {
	if r.drag.parked != nil {
		r.unpark()
	}
	if r.state != nil {
		r.saveRestingDial()
	}
	r.unload()
}

// unload drops the room from memory and sends its sockets to find it again.
func (r *liveRoom) unload() {
	if r.unloaded {
		return
	}
	r.unloaded = true
	if r.timer != nil {
		r.timer.Stop()
	}
	if r.state != nil {
		r.release()
	}
	r.hub.forget(r.code)
	for _, m := range r.players {
		m.socket.Close(wire.CloseRetry)
	}
	for m := range r.audience.members {
		m.socket.Close(wire.CloseRetry)
	}
}
