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

func (r *liveRoom) deserted() bool { return len(r.players) == 0 && len(r.audience.members) == 0 }

func (r *liveRoom) noteUse() {
	r.unloadAt = time.Time{}
	if r.deserted() {
		r.unloadAt = time.Now().Add(IdleInMemory)
	}
}

// schedule sets the room's one timer to its next piece of work.
func (r *liveRoom) schedule() {
	if r.unloaded {
		return
	}
	now := time.Now()
	saveAt := earliest(r.state.Deadline(), r.drag.restsAt())
	for _, p := range r.state.Players {
		saveAt = earliest(saveAt, r.changesAt(p, now))
	}
	if retry := r.failed.Add(retryGap); r.unsure || !saveAt.IsZero() && saveAt.Before(retry) {
		saveAt = retry
	}
	switch at := earliest(saveAt, r.drag.unparksAt(), r.publishAt, r.unloadAt); {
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
			r.retire()
			return nil
		}
		if due(r.drag.unparksAt(), now) {
			r.unpark()
		}
		if due(r.publishAt, now) {
			r.publish()
		}
		if !r.unloaded && now.Sub(r.failed) >= retryGap && r.makeSure() == nil {
			r.catchUp()
			if due(r.drag.restsAt(), now) {
				r.saveRestingDial()
			}
		}
		r.schedule()
		return nil
	})
}
