package dial

import (
	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
)

// PlayedClue is a revealed clue without its needles. Player is the psychic's id, Psychic their name and Points their score.
type PlayedClue struct {
	Turn    int       `json:"turn"`
	Player  string    `json:"player"`
	Psychic string    `json:"psychic"`
	Card    deck.Card `json:"card"`
	Clue    string    `json:"clue,omitempty"`
	Target  int       `json:"target"`
	Points  int       `json:"points"`
}

// PastClue is a clue in the recap of a game with private needles.
type PastClue struct {
	PlayedClue
	Needles map[string]Needle `json:"needles"`
}

// Past returns the clue for a recap, with its psychic's present name.
func (c PlayedClue) Past(needles Needles, t game.Table) PastClue {
	c.Psychic, c.Card = t.NameOr(c.Player, c.Psychic), t.Worded(c.Card)
	return PastClue{c, needles.Scored(c.Target)}
}

// Reveal lists the clues that got a needle, for Summarise and Pairs.
func Reveal(clues []PastClue) (revealed []Revealed) {
	for _, c := range clues {
		r := Revealed{Turn: c.Turn, Player: c.Player, Name: c.Psychic, Spoken: c.Clue == "", Guessers: map[string]int{}}
		for id, needle := range c.Needles {
			r.Guessers[id] = Distance(needle.Pos, c.Target)
			r.Off += r.Guessers[id]
		}
		if len(c.Needles) > 0 {
			r.Off /= len(c.Needles)
			revealed = append(revealed, r)
		}
	}
	return revealed
}

// Pairs lists each needle that one person set on another's clue.
func Pairs(rounds []Revealed) (pairs []game.Pair) {
	for _, r := range rounds {
		for id, off := range r.Guessers {
			pairs = append(pairs, game.Pair{Player: r.Player, Partner: id, Needles: 1, Off: off})
		}
	}
	return pairs
}
