package hub

import (
	"time"

	"wavelength/internal/room"
)

// clockSaveGap is how often a running clock is saved. After a crash it goes on
// from the last save, so players gain at most this much time.
const clockSaveGap = 2 * time.Second

// lastAttended is when a player was last known to be connected.
func (r *liveRoom) lastAttended() time.Time {
	last := r.lastDetached
	for _, m := range r.players {
		if heard := m.socket.LastHeard(); heard.After(last) && r.state.Seats(m.token) {
			last = heard
		}
	}
	return last
}

// attended tells whether any player has a socket that still answers.
func (r *liveRoom) attended() bool {
	for _, m := range r.players {
		if m.answering() && r.state.Seats(m.token) {
			return true
		}
	}
	return false
}

// clockOutOfStep tells whether the game's clock must stop or run again.
func (r *liveRoom) clockOutOfStep() bool {
	return r.state.ClockRuns() && !r.attended() || r.state.ClockStopped() && r.attended()
}

func (r *liveRoom) setClock(s *room.State, now time.Time) {
	if r.attended() {
		s.RunClock(now)
	} else {
		s.StopClock(r.lastAttended())
	}
}

// clockDueAt is when the clock must next be looked at or saved, or the zero time.
func (r *liveRoom) clockDueAt(now time.Time) time.Time {
	switch {
	case r.clockOutOfStep():
		return now
	case r.state.ClockRuns():
		return r.saved.Add(clockSaveGap)
	case r.state.ClockStopped() && len(r.players) > 0:
		// Nothing reports that a silent socket answers again.
		return now.Add(time.Second)
	}
	return time.Time{}
}

// saveClock keeps the revision, as nothing that anyone sees has changed.
func (r *liveRoom) saveClock() {
	if r.state.ClockRuns() && !r.mustReload && !r.unloaded {
		_ = r.save(r.state) // after a failure, schedule tries again
	}
}
