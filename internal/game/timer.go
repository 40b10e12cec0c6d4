package game

import (
	"cmp"
	"slices"
	"time"

	"wavelength/internal/refusal"
)

// StartTimer is the move that starts a timer by hand.
const StartTimer Move = "timer"

// TimerLengths are the timers that players can start, in seconds.
var TimerLengths = []int{30, 45, 60}

// TimerKind says why a timer runs.
type TimerKind string

// The kinds of timer.
const (
	// ByHand was started by a player.
	ByHand TimerKind = "hand"
	// ByPace started with its step.
	ByPace TimerKind = "pace"
	// ForAbsent runs because everyone who could move is away.
	ForAbsent TimerKind = "absent"
	// ForAudience runs after the players' last move, while watchers still guess.
	ForAudience TimerKind = "audience"
)

// TimerKinds lists every TimerKind.
var TimerKinds = []TimerKind{ByHand, ByPace, ForAbsent, ForAudience}

// Timer ends a step. The zero Timer does not run.
type Timer struct {
	Seconds int       `json:"seconds"`
	Ends    time.Time `json:"ends"`
	Kind    TimerKind `json:"kind,omitempty"`
}

// NewTimer starts a timer.
func NewTimer(kind TimerKind, seconds int, now time.Time) Timer {
	return Timer{Seconds: seconds, Kind: kind, Ends: now.Add(time.Duration(seconds) * time.Second).Truncate(time.Millisecond).UTC()}
}

// CheckStart refuses a second timer, and one for a game that is blocked. who is the verdict on the player.
func (t Timer) CheckStart(blocked *refusal.Error, who error) error {
	if t.Runs() {
		return refusal.TooLate
	}
	return cmp.Or(who, Unless(blocked))
}

// StartByHand starts the timer that a player asked for.
func (t *Timer) StartByHand(seconds int, now time.Time) error {
	if !slices.Contains(TimerLengths, seconds) {
		return refusal.Malformed.Because("seconds must be one of %v", TimerLengths)
	}
	*t = NewTimer(ByHand, seconds, now)
	return nil
}

// Runs tells whether the timer has been started.
func (t Timer) Runs() bool { return t.Seconds > 0 }

// Up tells whether the timer has run out.
func (t Timer) Up(now time.Time) bool { return t.Runs() && !now.Before(t.Ends) }

// Countdown gives the time left, so that no phone's clock matters.
type Countdown struct {
	Seconds int       `json:"seconds"`
	LeftMs  int64     `json:"leftMs"`
	Kind    TimerKind `json:"kind"`
}

// Countdown returns nil unless the timer runs.
func (t Timer) Countdown(now time.Time) *Countdown {
	if !t.Runs() {
		return nil
	}
	return &Countdown{Seconds: t.Seconds, Kind: t.Kind, LeftMs: max(0, t.Ends.Sub(now).Milliseconds())}
}
