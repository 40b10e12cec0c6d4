package shareddial

import (
	"cmp"
	"slices"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/dial"
)

// DialRound lists what one viewer may see of a round.
type DialRound struct {
	Number      int             `json:"number"`
	Team        game.Team       `json:"team"`
	Psychic     string          `json:"psychic,omitempty"`
	PsychicName string          `json:"psychicName,omitempty"`
	Kind        Turn            `json:"kind"`
	Options     []deck.Card     `json:"options,omitempty"`
	Card        *deck.Card      `json:"card,omitempty"`
	Clue        string          `json:"clue,omitempty"`
	Spoken      bool            `json:"spoken,omitempty"`
	Dial        int             `json:"dial"`
	By          string          `json:"by,omitempty"`
	Target      *int            `json:"target,omitempty"`
	Centre      int             `json:"centre"`
	Confirmed   []string        `json:"confirmed,omitempty"`
	Needed      int             `json:"needed,omitempty"`
	Votes       map[string]Side `json:"votes,omitempty"`
	Tied        bool            `json:"tied,omitempty"`
	Timer       *game.Countdown `json:"timer,omitempty"`
	Bet         Side            `json:"bet,omitempty"`
	Points      *int            `json:"points,omitempty"`
	BetPoint    *int            `json:"betPoint,omitempty"`
	Bullseye    bool            `json:"bullseye,omitempty"`
	Then        Turn            `json:"then,omitempty"`
}

// View is the game's part of a state.
type View struct {
	Round     DialRound         `json:"round"`
	Scores    map[game.Team]int `json:"scores"`
	Played    int               `json:"played,omitempty"`
	CardsLeft *int              `json:"cardsLeft,omitempty"`
	Winner    game.Team         `json:"winner,omitempty"`
	Rating    *int              `json:"rating,omitempty"`
	Early     bool              `json:"early,omitempty"`
}

// View returns what one viewer may see.
func (g *Game) View(viewer string, t game.Table, now time.Time) any {
	v := View{Round: g.roundView(viewer, t, now), Scores: g.Scores, Played: g.Played, Early: g.endedEarly()}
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
	r := g.Round
	v := DialRound{
		Number: r.Number, Team: r.Team, Psychic: r.Psychic, Kind: r.Kind, Clue: r.Clue, Dial: r.Dial,
		Centre: g.centreValue(), Confirmed: r.Confirmed, Votes: r.Votes, By: r.By, Tied: g.tied(t),
		PsychicName: cmp.Or(t.Person(r.Psychic).Name, r.PsychicName), Timer: r.Timer.Countdown(now),
	}
	scored := r.Then != ""
	if r.Card != (deck.Card{}) {
		v.Card = &r.Card
	}
	v.Spoken = r.Clue == "" && (g.Phase == Guessing || g.Phase == Betting || scored)
	if g.Phase == Guessing {
		// Only those who are here count towards Needed.
		v.Confirmed = slices.DeleteFunc(slices.Clone(r.Confirmed), func(id string) bool { return !t.Seat(id).Playing() })
		v.Needed = g.needed(t)
	}
	if viewer != "" && viewer == r.Psychic {
		if g.Phase == Choosing {
			v.Options = r.Options[:]
		}
		// After the clue a shared device is the guessers', whichever seat it speaks for.
		handedBack := t.OneDevice && g.Phase != Choosing && g.Phase != Cluing
		if g.Silenced(viewer) && !handedBack {
			v.Target = &r.Target
		}
	}
	if scored {
		v.Target, v.Bet, v.Points, v.BetPoint, v.Then = &r.Target, r.Bet, &r.Points, &r.BetPoint, r.Then
		v.Bullseye = dial.Wedge(r.Dial, r.Target) == dial.Bullseye
	}
	return v
}
