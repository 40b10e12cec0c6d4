package rivals

import (
	"wavelength/internal/game"
	"wavelength/internal/game/dial"
)

// maxHistory bounds the rounds that a game remembers. It holds a clue from each of a full room.
const maxHistory = game.MaxPlayers

type savedRound struct {
	dial.PlayedClue
	Needles dial.Needles `json:"needles,omitempty"`
}

// Recap lists the revealed rounds, and the awards that they earned.
type Recap struct {
	Rounds []dial.PastClue `json:"rounds,omitempty"`
	dial.Summary
}

func (g *Game) record() {
	r := &g.Round
	clue := dial.PlayedClue{Turn: g.Played, Player: r.Psychic, Psychic: r.PsychicName, Card: r.Card, Clue: r.Clue, Target: r.Target, Points: r.Points}
	g.History = append(g.History[max(0, len(g.History)-maxHistory+1):], savedRound{clue, r.Needles})
}

func (g *Game) pastClues(t game.Table) (clues []dial.PastClue) {
	for _, r := range g.History {
		clues = append(clues, r.Past(r.Needles, t))
	}
	return clues
}

// Recap returns the revealed rounds.
func (g *Game) Recap(_ string, t game.Table) any {
	clues := g.pastClues(t)
	return Recap{Rounds: clues, Summary: dial.Summarise(dial.Reveal(clues), g.Averages, t)}
}

// Outcome makes winners of those in first place, unless the game ended early or they scored nothing.
func (g *Game) Outcome(t game.Table) game.Outcome {
	o := game.Outcome{
		Psychics: g.Psychics, LastDesk: g.Desks.LastID,
		Players: g.Averages.Players(t), Averages: g.Averages, Pairs: dial.Pairs(dial.Reveal(g.pastClues(t))),
	}
	for _, s := range g.ranking(g.contestants(t)) {
		if s.Place == 1 && s.Points > 0 && !g.EndedEarly {
			o.Winners = append(o.Winners, s.Player)
		}
	}
	return o
}
