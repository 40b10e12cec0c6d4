package rivals

import (
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
)

// RivalRound lists what one viewer may see of a round.
type RivalRound struct {
	desk.RoundView
	dial.NeedlesView
	Centre int `json:"centre"`
	// Points is the psychic's score.
	Points *int `json:"points,omitempty"`
	// Last is set at a reveal after which the game ends.
	Last bool `json:"last,omitempty"`
}

// View is the game's part of a state.
type View struct {
	Round  RivalRound     `json:"round"`
	Desk   *desk.Desk     `json:"desk,omitempty"`
	Queued int            `json:"queued,omitempty"`
	Scores map[string]int `json:"scores"`
	Played int            `json:"played,omitempty"`
	// Rounds is how many the game will have, if nobody comes or goes. It is not known while people write.
	Rounds int `json:"rounds,omitempty"`
	// Limited says that clues go unplayed, so psychics do not score double.
	Limited bool       `json:"limited,omitempty"`
	Ranking []Standing `json:"ranking,omitempty"`
	Early   bool       `json:"early,omitempty"`
}

// View returns what one viewer may see.
func (g *Game) View(viewer string, t game.Table, now time.Time) any {
	r, people := &g.Round, g.contestants(t)
	v := View{
		Round: RivalRound{
			RoundView:   r.View(viewer, desk.Sight{Phase: g.Phase, PsychicSees: g.targetIsSecret(), Revealed: r.Revealed}, t, now),
			NeedlesView: r.Needles.View(viewer, r.Target, r.Revealed),
			Centre:      dial.Bullseye, Last: g.lastReveal(t),
		},
		Desk: g.Desks.View(viewer, t), Queued: len(g.Desks.Written), Scores: make(map[string]int, len(people)),
		Played: g.Played, Limited: g.Limited, Early: g.EndedEarly,
	}
	for _, s := range people {
		v.Scores[s.ID] = g.Totals[s.ID].Points
	}
	if r.Revealed {
		v.Round.Points = new(r.Points)
	}
	if g.Phase == game.Reveal || g.Phase == game.Over {
		v.Ranking = g.ranking(people)
	}
	if g.Phase != desk.Writing && g.Phase != game.Over {
		v.Rounds = g.roundsBegun() + g.roundsToCome(t)
	}
	return v
}
