package room

import (
	"wavelength/internal/game"
	"wavelength/internal/game/shareddial"
)

// CrowdBins is how many equal stretches of the dial the audience's guesses are counted in.
const CrowdBins = 50

// Crowd sums up the audience's guesses at a reveal.
type Crowd struct {
	Count int            `json:"count"`
	Bins  [CrowdBins]int `json:"bins"`
}

// Guess is one watcher's private guess. Points appear at the reveal.
type Guess struct {
	Pos    int  `json:"pos"`
	Points *int `json:"points,omitempty"`
}

// TakesGuesses tells whether watchers may guess in a round now.
func (s *State) TakesGuesses(round int) bool {
	return round == s.RoundNumber() && (s.Phase() == shareddial.Guessing || s.Phase() == shareddial.Betting)
}

// Judge tells a watcher how their guess in the current round stands.
func (s *State) Judge(pos int) Guess {
	if s.Dial == nil || s.Dial.Phase != game.Reveal {
		return Guess{Pos: pos}
	}
	return Guess{Pos: pos, Points: new(s.Dial.Rules.Mode.Points(pos, s.Dial.Round.Target))}
}

func (s *State) settleCrowd(env Env) {
	if s.Dial == nil || s.Dial.Phase != game.Reveal {
		s.Crowd = nil
		return
	}
	if s.Crowd != nil || env.Guesses == nil {
		return
	}
	var crowd Crowd
	for _, pos := range env.Guesses() {
		crowd.Count++
		crowd.Bins[min(pos*CrowdBins/shareddial.MaxPosition, CrowdBins-1)]++
	}
	if crowd.Count > 0 {
		s.Crowd = &crowd
	}
}
