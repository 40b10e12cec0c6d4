package shareddial

import (
	"maps"
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/dial"
)

// MaxHistory bounds the rounds that an endless game remembers.
const MaxHistory = 60

// PastRound is a revealed round. Player is the psychic's id and Psychic their name.
type PastRound struct {
	Turn     int               `json:"turn"`
	Team     game.Team         `json:"team"`
	Player   string            `json:"player,omitempty"`
	Psychic  string            `json:"psychic"`
	Card     deck.Card         `json:"card"`
	Clue     string            `json:"clue,omitempty"`
	Dial     int               `json:"dial"`
	By       string            `json:"by,omitempty"`
	Target   int               `json:"target"`
	Points   int               `json:"points"`
	Bet      Side              `json:"bet,omitempty"`
	BetPoint int               `json:"betPoint,omitempty"`
	Scores   map[game.Team]int `json:"scores"`
	// Needles are the hunches.
	Needles map[string]dial.Needle `json:"needles,omitempty"`
}

func (g *Game) record(t game.Table) {
	r := &g.Round
	g.History = append(g.History[max(0, len(g.History)-MaxHistory+1):], PastRound{
		Turn: g.Played, Team: r.Team, Player: r.Psychic, Psychic: r.PsychicName, Card: r.Card, Clue: r.Clue,
		Dial: r.Dial, By: r.By, Target: r.Target, Points: r.Points, Bet: r.Bet, BetPoint: r.BetPoint,
		Scores: maps.Clone(g.Scores), Needles: r.Hunches.Scored(r.Target),
	})
	wedge, wedges := dial.Wedge(r.Dial, r.Target), r.Hunches.Wedges(r.Target)
	for _, id := range slices.Concat(g.guessers(t), r.Confirmed) {
		wedges[id] = wedge
	}
	g.Averages = g.Averages.With(r.Psychic, game.Average{Clues: 1, CluePoints: float64(wedge)}, wedges, t)
}

// Recap lists the latest rounds, and the awards that they earned.
type Recap struct {
	Rounds []PastRound `json:"rounds,omitempty"`
	dial.Summary
}

// Recap returns the revealed rounds.
func (g *Game) Recap(_ string, t game.Table) any {
	rounds, revealed := g.pastRounds(t)
	return Recap{Rounds: rounds, Summary: dial.Summarise(revealed, g.Averages, t)}
}

// Outcome makes winners of the winning team's players, or of everyone in a won Co-op.
func (g *Game) Outcome(t game.Table) game.Outcome {
	_, revealed := g.pastRounds(t)
	o := game.Outcome{Psychics: g.Psychics, LastDesk: g.Desks.LastID, Players: g.Averages.Players(t), Averages: g.Averages, Pairs: dial.Pairs(revealed)}
	for _, id := range o.Players {
		if g.Winner == game.Group || g.Winner != "" && g.Winner == t.Person(id).Team {
			o.Winners = append(o.Winners, id)
		}
	}
	return o
}

// pastRounds returns the history with everyone's present name, and as the awards need it.
func (g *Game) pastRounds(t game.Table) ([]PastRound, []dial.Revealed) {
	rounds, revealed := slices.Clone(g.History), make([]dial.Revealed, len(g.History))
	for i := range rounds {
		r := &rounds[i]
		r.Psychic, r.Card = t.NameOr(r.Player, r.Psychic), t.Worded(r.Card)
		off, guessers := dial.Distance(r.Dial, r.Target), map[string]int{}
		for id, hunch := range r.Needles {
			guessers[id] = dial.Distance(hunch.Pos, r.Target)
		}
		if r.By != "" {
			guessers[r.By] = off
		}
		revealed[i] = dial.Revealed{Turn: r.Turn, Player: r.Player, Name: r.Psychic, Spoken: r.Clue == "", Off: off, Guessers: guessers}
	}
	return rounds, revealed
}
