package shareddial

import (
	"slices"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
)

// DialRound lists what one viewer may see of a round. Its needles are hunches.
type DialRound struct {
	desk.RoundView
	dial.NeedlesView
	Team      game.Team       `json:"team"`
	Kind      Turn            `json:"kind"`
	Dial      int             `json:"dial"`
	By        string          `json:"by,omitempty"`
	Centre    int             `json:"centre"`
	Confirmed []string        `json:"confirmed,omitempty"`
	Needed    int             `json:"needed,omitempty"`
	Votes     map[string]Side `json:"votes,omitempty"`
	Tied      bool            `json:"tied,omitempty"`
	Bet       Side            `json:"bet,omitempty"`
	Points    *int            `json:"points,omitempty"`
	BetPoint  *int            `json:"betPoint,omitempty"`
	Bullseye  bool            `json:"bullseye,omitempty"`
	Then      Turn            `json:"then,omitempty"`
}

// View is the game's part of a state.
type View struct {
	Round     DialRound         `json:"round"`
	Desk      *desk.Desk        `json:"desk,omitempty"`
	Queued    int               `json:"queued,omitempty"`
	Scores    map[game.Team]int `json:"scores"`
	Played    int               `json:"played,omitempty"`
	CardsLeft *int              `json:"cardsLeft,omitempty"`
	Winner    game.Team         `json:"winner,omitempty"`
	Rating    *int              `json:"rating,omitempty"`
	Early     bool              `json:"early,omitempty"`
}

// View returns what one viewer may see.
func (g *Game) View(viewer string, t game.Table, now time.Time) any {
	v := View{
		Round: g.roundView(viewer, t, now), Desk: g.Desks.View(viewer, t), Queued: len(g.Desks.Written),
		Scores: g.Scores, Played: g.Played, Early: g.endedEarly(),
	}
	// Release c8ab7b9 saved a winner for a game that ended early too.
	if !v.Early {
		v.Winner = g.Winner
	}
	if g.Rules.Mode == Coop {
		v.CardsLeft = new(g.CardsLeft)
		if g.Phase == game.Over && !v.Early {
			v.Rating = new(Rating(g.Scores[game.Group]))
		}
	}
	return v
}

func (g *Game) roundView(viewer string, t game.Table, now time.Time) DialRound {
	r := &g.Round
	scored := r.Then != ""
	v := DialRound{
		RoundView:   r.View(viewer, desk.Sight{Phase: g.Phase, PsychicSees: g.targetIsSecret(), Revealed: scored}, t, now),
		NeedlesView: r.Hunches.View(viewer, r.Target, scored),
		Team:        r.Team, Kind: r.Kind, Dial: r.Dial, By: r.By, Centre: g.centreValue(),
		Confirmed: r.Confirmed, Votes: r.Votes, Tied: g.tied(t),
	}
	if g.Phase == desk.Guessing {
		// Only those who are here count towards Needed.
		v.Confirmed = slices.DeleteFunc(slices.Clone(r.Confirmed), func(id string) bool { return !t.Seat(id).Playing() })
		v.Needed = g.needed(t)
	}
	if scored {
		v.Bet, v.Points, v.BetPoint, v.Then = r.Bet, new(r.Points), new(r.BetPoint), r.Then
		v.Bullseye = dial.Wedge(r.Dial, r.Target) == dial.Bullseye
	}
	return v
}
