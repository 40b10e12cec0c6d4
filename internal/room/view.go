package room

import (
	"encoding/json"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

// View lists all that one socket may see.
type View struct {
	Rev       int64           `json:"rev"`
	Code      string          `json:"code"`
	You       string          `json:"you,omitempty"`
	Host      string          `json:"host,omitempty"`
	Phase     game.Phase      `json:"phase"`
	Settings  json.RawMessage `json:"settings" ts:"Settings"`
	Players   []game.Seat     `json:"players"`
	OneDevice bool            `json:"oneDevice,omitempty"`
	Locked    bool            `json:"locked,omitempty"`
	ChatOff   bool            `json:"chatOff,omitempty"`
	OwnCards  int             `json:"ownCards,omitempty"`
	CardsRev  int             `json:"cardsRev,omitempty"`

	// StandInFor is the real host while they are away. Left lists those who left during this game.
	StandInFor string      `json:"standInFor,omitempty"`
	Left       []game.Seat `json:"left,omitempty"`

	// Can lists the moves that this viewer may make now.
	Can       []game.Move    `json:"can"`
	Waiting   []string       `json:"waiting"`
	Blocked   *refusal.Error `json:"blocked,omitempty"`
	Suggested game.Mode      `json:"suggested,omitempty"`
	// Silent tells a viewer that they know the secret, and so take no part in the round.
	Silent       bool `json:"silent,omitempty"`
	ClockStopped bool `json:"clockStopped,omitempty"`

	// Game's fields stand beside these in the JSON. It is nil in the lobby.
	Game  any    `json:"-"`
	Crowd *Crowd `json:"crowd,omitempty"`

	Chat []ChatLine `json:"chat,omitempty"`
	// Claims are the host's to answer. Claiming is the seat that this socket waits for.
	Claims   []Claim `json:"claims,omitempty"`
	Claiming string  `json:"claiming,omitempty"`
}

// View builds what a token may see. A watcher's token is empty.
func (s *State) View(token TokenHash, env Env) View {
	c := s.callBy(token, env)
	v := View{
		Rev: s.Rev, Code: s.Code, You: c.actor, Host: s.Host, Phase: s.Phase(), Settings: s.Settings.shown,
		Players: s.shownSeats(c.seats.Seats), OneDevice: s.OneDevice, Locked: s.Locked, ChatOff: s.ChatOff,
		OwnCards: len(s.Own.Cards), CardsRev: s.CardsRev,
		Can: c.can(), Waiting: s.waiting(c.seats), Crowd: s.Crowd, Chat: s.chatFor(c.actor),
		StandInFor: s.StandInFor, Left: s.shownSeats(s.leftThisGame(c.seats)), Silent: !s.OneDevice && s.silenced(c.actor), ClockStopped: s.ClockStopped(),
	}
	if s.Game != nil {
		v.Game, v.Blocked = s.Game.View(c.actor, c.seats, s.gameTime(env.Now)), s.Game.Blocked(c.seats)
	} else {
		v.Suggested = s.games.Suggest(len(c.seats.Present(game.Group)))
	}
	if s.betweenGames() {
		v.Blocked = s.startBlocked(c.seats, env)
	}
	for _, pending := range s.Claims {
		if pending.TokenHash == token {
			v.Claiming = pending.Player
		} else if c.actor != "" && host(c) == nil {
			v.Claims = append(v.Claims, pending.Claim)
		}
	}
	return v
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
	return Door{Code: s.Code, Host: s.Host, Players: s.shownSeats(s.table().Seats), Closed: s.Locked || s.OneDevice}
}

// Recap returns the finished rounds of the current game, which are public.
func (s *State) Recap() any {
	if s.Game == nil {
		return struct{}{}
	}
	return s.Game.Recap(s.table())
}
