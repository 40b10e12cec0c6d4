package room

import (
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
)

// View lists all that one socket may see.
type View struct {
	Rev       int64       `json:"rev"`
	Code      string      `json:"code"`
	You       string      `json:"you,omitempty"`
	Host      string      `json:"host,omitempty"`
	Phase     game.Phase  `json:"phase"`
	Settings  Settings    `json:"settings"`
	Players   []game.Seat `json:"players"`
	OneDevice bool        `json:"oneDevice,omitempty"`
	Locked    bool        `json:"locked,omitempty"`
	ChatOff   bool        `json:"chatOff,omitempty"`
	OwnCards  int         `json:"ownCards,omitempty"`
	CardsRev  int         `json:"cardsRev,omitempty"`

	// Can lists the moves that this viewer may make now.
	Can       []game.Move     `json:"can"`
	Waiting   []string        `json:"waiting"`
	Blocked   *refusal.Error  `json:"blocked,omitempty"`
	Suggested shareddial.Mode `json:"suggested,omitempty"`

	Round     any               `json:"round,omitempty" ts:"DialRound | NumberRound"`
	Scores    map[game.Team]int `json:"scores,omitempty"`
	Played    int               `json:"played,omitempty"`
	CardsLeft *int              `json:"cardsLeft,omitempty"`
	Winner    game.Team         `json:"winner,omitempty"`
	Rating    *int              `json:"rating,omitempty"`
	Crowd     *Crowd            `json:"crowd,omitempty"`

	Chat []ChatLine `json:"chat,omitempty"`
	// Claims are the host's to answer. Claiming is the seat that this socket waits for.
	Claims   []Claim `json:"claims,omitempty"`
	Claiming string  `json:"claiming,omitempty"`
}

// View builds what a pass may see. A watcher's pass is empty.
func (s *State) View(pass Pass, env Env) View {
	c := s.callBy(pass, env)
	v := View{
		Rev: s.Rev, Code: s.Code, You: c.actor, Host: s.Host, Phase: s.Phase(), Settings: s.Settings,
		Players: s.shownSeats(c.seats), OneDevice: s.OneDevice, Locked: s.Locked, ChatOff: s.ChatOff,
		OwnCards: len(s.Own.Cards), CardsRev: s.CardsRev,
		Can: []game.Move{}, Waiting: s.waiting(c.seats), Crowd: s.Crowd, Chat: s.Chat,
	}
	for _, r := range rules {
		if r.check(c) == nil {
			v.Can = append(v.Can, r.move)
		}
	}
	switch {
	case s.Dial != nil:
		v.showDialGame(c)
	case s.Numbers != nil:
		v.Round, v.Blocked = s.Numbers.View(c.actor, c.seats), s.Numbers.Blocked(c.seats)
	default:
		v.Suggested = suggestedMode(len(c.seats.Present(game.Group)))
	}
	if s.betweenGames() {
		v.Blocked = s.startBlocked(c.seats, env)
	}
	for _, pending := range s.Claims {
		if pending.Pass == pass {
			v.Claiming = pending.Player
		} else if c.actor != "" && host(c) == nil {
			v.Claims = append(v.Claims, pending.Claim)
		}
	}
	return v
}

func (v *View) showDialGame(c call) {
	g := c.Dial
	v.Round, v.Blocked = g.View(c.actor, c.seats, c.env.Now), g.Blocked(c.seats)
	v.Scores, v.Played, v.Winner = g.Scores, g.Played, g.Winner
	if g.Rules.Mode != shareddial.Coop {
		return
	}
	v.CardsLeft = new(g.CardsLeft)
	if g.Phase == game.Over {
		v.Rating = new(shareddial.Rating(g.Scores[game.Group]))
	}
}

// shownSeats hides the teams that players keep in waiting for the next game of Teams.
func (s *State) shownSeats(t game.Table) []game.Seat {
	if s.Settings.Mode == shareddial.Teams {
		return t.Seats
	}
	seats := slices.Clone(t.Seats)
	for i := range seats {
		seats[i].Team = game.Group
	}
	return seats
}

// Door is what someone about to join may see.
type Door struct {
	Code    string      `json:"code"`
	Host    string      `json:"host,omitempty"`
	Players []game.Seat `json:"players"`
	Closed  bool        `json:"closed,omitempty"`
}

// Door describes the room to a visitor.
func (s *State) Door() Door {
	return Door{Code: s.Code, Host: s.Host, Players: s.shownSeats(s.table()), Closed: s.Locked || s.OneDevice}
}

// Recap lists the finished rounds of the current game, which are public.
type Recap struct {
	Rounds []shareddial.Record `json:"rounds,omitempty"`
	Awards []shareddial.Award  `json:"awards,omitempty"`
	Turns  []numbers.Result    `json:"turns,omitempty"`
}

// Recap looks back on the current game.
func (s *State) Recap() Recap {
	switch {
	case s.Dial != nil:
		return Recap{Rounds: s.Dial.History, Awards: s.Dial.Awards()}
	case s.Numbers != nil:
		return Recap{Turns: s.Numbers.Results}
	}
	return Recap{}
}
