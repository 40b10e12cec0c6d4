package room

import (
	"wavelength/internal/game"
	"wavelength/internal/game/dial"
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
	g, ok := s.Game.(game.Guessable)
	return ok && round == s.RoundNumber() && g.TakesGuesses()
}

// Judge returns a watcher's guess in the current round, with its points at the reveal.
func (s *State) Judge(pos int) Guess {
	if g, ok := s.Game.(game.Guessable); ok {
		if points, revealed := g.ScoreGuess(pos); revealed {
			return Guess{Pos: pos, Points: &points}
		}
	}
	return Guess{Pos: pos}
}

func (s *State) settleCrowd(env Env) {
	if _, ok := s.Game.(game.Guessable); !ok || s.Phase() != game.Reveal {
		s.Crowd = nil
		return
	}
	if s.Crowd != nil || env.Guesses == nil {
		return
	}
	var crowd Crowd
	for _, pos := range env.Guesses() {
		crowd.Count++
		crowd.Bins[min(pos*CrowdBins/dial.MaxPosition, CrowdBins-1)]++
	}
	if crowd.Count > 0 {
		s.Crowd = &crowd
	}
}
