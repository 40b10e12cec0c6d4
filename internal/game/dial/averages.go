package dial

import (
	"maps"

	"wavelength/internal/game"
)

// Average holds the sums behind one person's averages. Points are wedges, in every mode.
type Average struct {
	Guesses     int `json:"guesses,omitempty"`
	GuessPoints int `json:"guessPoints,omitempty"`
	// Clues counts the person's clues that were guessed, and CluePoints adds up each one's average wedge.
	Clues      int     `json:"clues,omitempty"`
	CluePoints float64 `json:"cluePoints,omitempty"`
}

// Averages is by player id. It is copied on every change, so clones of a game share it.
type Averages map[string]Average

// With returns the averages after a round. It drops anyone whom the room has forgotten.
func (a Averages) With(psychic string, clueWedge float64, wedges map[string]int, t game.Table) Averages {
	next := Averages{}
	maps.Copy(next, a)
	for id, wedge := range wedges {
		own := next[id]
		own.Guesses, own.GuessPoints = own.Guesses+1, own.GuessPoints+wedge
		next[id] = own
	}
	own := next[psychic]
	own.Clues, own.CluePoints = own.Clues+1, own.CluePoints+clueWedge
	next[psychic] = own
	maps.DeleteFunc(next, func(id string, _ Average) bool { return t.Person(id).ID == "" })
	return next
}

// Clues returns how many clues each person gave.
func (a Averages) Clues() map[string]int {
	clues := make(map[string]int, len(a))
	for id, own := range a {
		clues[id] = own.Clues
	}
	return clues
}
