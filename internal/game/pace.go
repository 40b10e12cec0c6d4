package game

import "time"

// Pace is whether steps have a clock that starts by itself.
type Pace string

// The paces. The zero Pace is Free.
const (
	Free    Pace = "free"
	Relaxed Pace = "relaxed"
	Brisk   Pace = "brisk"
)

// PaceSetting belongs to every mode that is played live.
var PaceSetting = NewSetting("pace", Free, Free, Relaxed, Brisk).Since(2)

// The seconds that each step has at a Brisk pace. Relaxed doubles them.
const (
	SecondsToWrite         = 60
	SecondsToGuess         = 25
	SecondsToGuessTogether = 40
	SecondsToBet           = 15
	SecondsToReveal        = 8
)

// ChosenPace returns the pace to save in a game: zero for Free, which format 1 can hold.
func ChosenPace(c Choices) Pace {
	if pace := Chosen[Pace](c, PaceSetting); pace != Free {
		return pace
	}
	return ""
}

// Keep starts the timer of a step that has none. A game calls it at the end of
// Settle, with 0 seconds while it cannot go on, which stops any timer.
func (p Pace) Keep(t *Timer, briskSeconds int, now time.Time) {
	switch {
	case briskSeconds == 0:
		*t = Timer{}
	case t.Runs():
	case p == Brisk:
		*t = NewTimer(ByPace, briskSeconds, now)
	case p == Relaxed:
		*t = NewTimer(ByPace, 2*briskSeconds, now)
	}
}
