package hub

import "time"

const (
	// IdleInMemory is how long a room stays loaded after its last socket closes.
	IdleInMemory = time.Minute
	retryGap     = time.Second
)

func due(at, now time.Time) bool { return !at.IsZero() && !now.Before(at) }

func earliest(times ...time.Time) (first time.Time) {
	for _, t := range times {
		if !t.IsZero() && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}

func (r *liveRoom) hasNoSockets() bool { return len(r.players) == 0 && len(r.audience.members) == 0 }

func (r *liveRoom) planUnload() {
	r.unloadAt = time.Time{}
	if r.hasNoSockets() {
		r.unloadAt = time.Now().Add(IdleInMemory)
	}
}

// schedule sets the room's one timer to its next piece of work.
func (r *liveRoom) schedule() {
	if r.unloaded {
		return
	}
	now := time.Now()
	saveAt := earliest(r.state.Deadline(), r.drag.restsAt(), r.clockDueAt(now))
	for _, claim := range r.state.Claims {
		saveAt = earliest(saveAt, r.lapsesAt(claim))
	}
	for _, p := range r.state.Players {
		saveAt = earliest(saveAt, r.changesAt(p, now))
	}
	if retry := r.failed.Add(retryGap); r.mustReload || !saveAt.IsZero() && saveAt.Before(retry) {
		saveAt = retry
	}
	switch at := earliest(saveAt, r.drag.waitEndsAt(), r.publishAt, r.unloadAt); {
	case at.IsZero() && r.timer != nil:
		r.timer.Stop()
	case at.IsZero():
	case r.timer == nil:
		r.timer = time.AfterFunc(at.Sub(now), r.wake)
	default:
		r.timer.Reset(at.Sub(now))
	}
}

func (r *liveRoom) wake() {
	_ = r.locked(func() error {
		now := time.Now()
		if due(r.unloadAt, now) {
			r.saveAndUnload()
			return nil
		}
		if due(r.drag.waitEndsAt(), now) {
			r.makeWaitingMove()
		}
		if due(r.publishAt, now) {
			r.publish()
		}
		if !r.unloaded && now.Sub(r.failed) >= retryGap && r.reloadIfNeeded() == nil {
			r.saveTimeAndPresence()
			if due(r.drag.restsAt(), now) {
				r.saveRestingDial()
			}
			if due(r.saved.Add(clockSaveGap), now) {
				r.saveClock()
			}
		}
		r.schedule()
		return nil
	})
}
