package hub

import (
	"errors"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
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

	mu                sync.Mutex
	unloaded, deleted bool
	state             *room.State
	epoch             int64
	// base is the stored state on which a large room's changes are saved.
	base string
	// mustReload is set while the store may hold a save that was reported as failed.
	mustReload bool
	// saveUnanswered marks a failed save that reached the store and got no answer.
	saveUnanswered bool

	players  []*Member
	audience audience
	// graceEnds is when each token without a socket becomes away.
	graceEnds map[room.TokenHash]time.Time
	// lastDetached is when a player whose socket has since closed was last heard.
	lastDetached time.Time
	drag         drag

	timer *time.Timer
	// The times of pending work; zero means none.
	publishAt, unloadAt time.Time
	// The times of the last broadcast, save and failed save.
	published, saved, failed time.Time
	publishedStep            step
}

// locked runs f under the room's lock. After a panic the room is unloaded,
// and other rooms are not affected.
func (r *liveRoom) locked(f func() error) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.unloaded {
		return errUnloaded
	}
	defer func() {
		if cause := recover(); cause != nil {
			r.logPanic("a room crashed", cause)
			r.unload()
			err = refusal.Unavailable
		}
	}()
	return f()
}

func (r *liveRoom) logPanic(message string, cause any) {
	r.hub.logFault(message, "room", r.code, "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
}

// try applies a change to a copy of the room. A panic spoils only the copy, so
// the change is refused and the sockets stay open. If they closed, pages would
// send the same move again, for ever.
func (r *liveRoom) try(change func(*room.State, room.Env) error, next *room.State) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			r.logPanic("a move crashed", cause)
			r.failed, err = time.Now(), refusal.MoveFailed
		}
	}()
	return change(next, r.env())
}

func (r *liveRoom) env() room.Env {
	env := r.hub.Env()
	env.Guesses = r.audience.guessed
	return env
}

// commit is the only way in which a room's revision advances: copy, apply, save, swap.
func (r *liveRoom) commit(change func(*room.State, room.Env) error) error {
	if err := r.reloadIfNeeded(); err != nil {
		return err
	}
	next := r.state.Clone()
	if next.Rev++; next.Audience.WatchCode == "" {
		next.GiveWatchCode(secureRand)
	}
	if err := r.try(change, next); err != nil {
		return err
	}
	if next.Deleted() {
		return r.remove()
	}
	if err := r.save(next); err != nil {
		// The save may have landed although its answer was lost.
		if r.unloaded || r.reloadIfNeeded() != nil || r.state.Rev != next.Rev {
			if r.mustReload && r.saveUnanswered {
				// The save may have succeeded, so do not report a failure. Pages send the move again after reconnecting.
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
	if r.state != nil && r.state.LiveDial() != nil && (next.LiveDial() == nil || next.LiveDial().Dial() != r.state.LiveDial().Dial()) {
		// The watchers' pending dial position would arrive after the newer state.
		r.audience.dial = nil
	}
	before := r.state
	r.state = next
	r.drag.unsaved = false
	r.grantGrace()
	r.planUnload()
	r.publish()
	r.dismissUnadmitted(before)
	if before != nil && !next.SameWatchersAs(before) {
		r.dismissWatchers()
	}
	r.schedule()
}

// saveAndUnload saves the last drag and the clock, then unloads the room.
func (r *liveRoom) saveAndUnload() {
	if r.drag.waiting != nil {
		r.makeWaitingMove()
	}
	if r.state != nil {
		r.saveRestingDial()
		r.saveClock()
	}
	r.unload()
}

// unload drops the room from memory and tells its sockets to reconnect.
func (r *liveRoom) unload() {
	if r.unloaded {
		return
	}
	r.unloaded = true
	if r.timer != nil {
		r.timer.Stop()
	}
	if r.state != nil && !r.deleted {
		r.release()
	}
	r.hub.forget(r.code)
	for _, m := range slices.AppendSeq(slices.Clone(r.players), maps.Keys(r.audience.members)) {
		if r.deleted {
			m.sendAway(refusal.RoomDeleted)
		} else {
			m.socket.Close(wire.CloseRetry)
		}
	}
}
