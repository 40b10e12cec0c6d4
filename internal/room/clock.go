package room

import (
	"time"

	"wavelength/internal/game"
)

// timeAfterStop is the least that a timer has left when the clock runs again.
const timeAfterStop = 10 * time.Second

// timer returns the game's timer, or nil unless one has been started.
func (s *State) timer() *game.Timer {
	if g, ok := s.Game.(game.Timed); ok && g.Timer().Runs() {
		return g.Timer()
	}
	return nil
}

// ClockRuns tells whether a timer is counting down.
func (s *State) ClockRuns() bool { return !s.clockStopped && s.timer() != nil }

// ClockStopped tells whether a timer is standing still.
func (s *State) ClockStopped() bool { return s.clockStopped && s.timer() != nil }

// gameTime is the time as the game sees it, which stands still with the clock.
func (s *State) gameTime(now time.Time) time.Time {
	switch {
	case s.clockStopped && !s.ClockAt.IsZero():
		return s.ClockAt
	case !s.ClockStopped():
		return now
	}
	// Release c8ab7b9 did not save when its clock last ran.
	if latest := s.timer().Ends.Add(-timeAfterStop); latest.Before(now) {
		return latest
	}
	return now
}

// NoteTime records, before a save, that the clock has run until now.
func (s *State) NoteTime(now time.Time) {
	switch {
	case s.timer() == nil:
		s.ClockAt, s.clockStopped = time.Time{}, false
	case !s.clockStopped:
		s.ClockAt = now.UTC()
	}
}

// StopClock makes the timer, if there is one, stand as it stood at a time.
func (s *State) StopClock(at time.Time) {
	if s.ClockRuns() {
		s.clockStopped, s.ClockAt = true, at.UTC()
	}
}

// RunClock lets a stopped timer count on.
func (s *State) RunClock(now time.Time) {
	if s.ClockStopped() {
		t := s.timer()
		t.Ends = now.Add(max(t.Ends.Sub(s.gameTime(now)), timeAfterStop)).UTC()
	}
	s.clockStopped = false
}

// Deadline is when Settle next has work, or the zero time. While nobody plays, a timer waits.
func (s *State) Deadline() time.Time {
	if !s.ClockRuns() || s.find(func(p *Player) bool { return p.Playing() }) == nil {
		return time.Time{}
	}
	return s.timer().Ends
}
