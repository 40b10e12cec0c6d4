package rivals

import (
	"cmp"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/dial"
)

// maxHistory bounds the rounds that a game remembers. It holds a clue from each of a full room.
const maxHistory = game.MaxPlayers

// played is a revealed round without its needles. Player is the psychic's id and Psychic their name.
type played struct {
	Turn    int       `json:"turn"`
	Player  string    `json:"player"`
	Psychic string    `json:"psychic"`
	Card    deck.Card `json:"card"`
	Clue    string    `json:"clue,omitempty"`
	Target  int       `json:"target"`
	Points  int       `json:"points"`
}

type savedRound struct {
	played
	Needles dial.Needles `json:"needles,omitempty"`
}

// PastClue is a revealed round.
type PastClue struct {
	played
	Needles map[string]dial.Needle `json:"needles"`
}

// Recap lists the revealed rounds, and the awards that they earned.
type Recap struct {
	Rounds []PastClue `json:"rounds,omitempty"`
	dial.Summary
}

func (g *Game) record() {
	r := &g.Round
	round := played{Turn: g.Played, Player: r.Psychic, Psychic: r.PsychicName, Card: r.Card, Clue: r.Clue, Target: r.Target, Points: r.Points}
	g.History = append(g.History[max(0, len(g.History)-maxHistory+1):], savedRound{round, r.Needles})
}

// Recap returns the revealed rounds, with everyone's present name.
func (g *Game) Recap(t game.Table) any {
	var rounds []PastClue
	var revealed []dial.Revealed
	for _, r := range g.History {
		r.Psychic = cmp.Or(t.Person(r.Player).Name, r.Psychic)
		rounds = append(rounds, PastClue{r.played, r.Needles.Scored(r.Target)})
		if distances := r.Needles.Distances(r.Target); len(distances) > 0 {
			revealed = append(revealed, dial.Revealed{
				Turn: r.Turn, Player: r.Player, Name: r.Psychic, Spoken: r.Clue == "", Off: sum(distances) / len(distances), Guessers: distances,
			})
		}
	}
	return Recap{Rounds: rounds, Summary: dial.Summarise(revealed, g.Averages, t)}
}
