package room

import (
	"encoding/json"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

// View lists all that one socket may see.
type View struct {
	Rev          int64           `json:"rev"`
	Code         string          `json:"code"`
	You          string          `json:"you,omitempty"`
	Host         string          `json:"host,omitempty"`
	Phase        game.Phase      `json:"phase"`
	Settings     json.RawMessage `json:"settings" ts:"Settings"`
	Players      []game.Seat     `json:"players"`
	OneDevice    bool            `json:"oneDevice,omitempty"`
	Locked       bool            `json:"locked,omitempty"`
	ChatOff      bool            `json:"chatOff,omitempty"`
	Admitting    bool            `json:"admitting,omitempty"`
	OwnCards     int             `json:"ownCards,omitempty"`
	RetiredCards int             `json:"retiredCards,omitempty"`
	CardsRev     int             `json:"cardsRev,omitempty"`

	Group string `json:"group,omitempty"`
	// Games is the latest finished game's number. It and Season change whenever the standings do.
	Games  int `json:"games,omitempty"`
	Season int `json:"season"`
	// KeepSeconds is how long the room is kept once nobody uses it.
	KeepSeconds int `json:"keepSeconds,omitempty"`
	// Pending counts the moves that wait for this viewer, in a game played over days.
	Pending int `json:"pending,omitempty"`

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
	Tally *Tally `json:"audience,omitempty"`

	// WatchLink is set by Through.
	WatchLink       bool `json:"watchLink,omitempty"`
	WatchByLinkOnly bool `json:"watchByLinkOnly,omitempty"`
	HoldSeconds     int  `json:"holdSeconds,omitempty"`

	Chat []ChatLine `json:"chat,omitempty"`
	// Claiming is the seat that this socket waits for.
	Claiming string    `json:"claiming,omitempty"`
	HeldClue *HeldClue `json:"heldClue,omitempty"`

	// These are for the host alone.
	Claims    []Claim    `json:"claims,omitempty"`
	HeldClues []HeldClue `json:"heldClues,omitempty"`
	Barred    []Barred   `json:"barred,omitempty"`
	WatchCode string     `json:"watchCode,omitempty"`
}

// View builds what a token may see. A watcher's token is empty.
func (s *State) View(token TokenHash, env Env) View { return s.Views().For(token, env) }

// Views builds the views of one revision, which share the lists that are the same for everyone.
type Views struct {
	state         *State
	table         game.Table
	players, left []game.Seat
	waiting       []string
}

// Views lasts until the state changes.
func (s *State) Views() Views {
	t := s.table()
	return Views{s, t, s.shownSeats(t.Seats), s.shownSeats(s.leftThisGame(t)), s.waiting(t)}
}

// For is View.
func (all Views) For(token TokenHash, env Env) View {
	s := all.state
	c := call{State: s, actor: s.Actor(token), seats: all.table, env: env}
	c.seats.Translate = s.translator(env)
	v := View{
		Rev: s.Rev, Code: s.Code, You: c.actor, Host: s.Host, Phase: s.Phase(), Settings: s.Settings.shown,
		Players: all.players, OneDevice: s.OneDevice, Locked: s.Locked, ChatOff: s.chatOff(),
		Admitting: s.Admitting, Tally: s.Tally, WatchByLinkOnly: s.WatchByLinkOnly, HoldSeconds: s.HoldSeconds,
		OwnCards: len(s.Own.Cards), CardsRev: s.CardsRev,
		Can: c.can(), Waiting: all.waiting, Crowd: s.Crowd, Chat: s.chatFor(c.actor),
		Group: s.Group, Games: s.Standings.lastGame(), Season: s.Standings.Season, KeepSeconds: s.keepSeconds(env.Keep), Pending: s.pending(c.actor),
		StandInFor: s.StandInFor, Left: all.left, Silent: !s.OneDevice && s.silenced(c.actor), ClockStopped: s.ClockStopped(),
	}
	if s.Game != nil {
		v.Game, v.Blocked = s.Game.View(s.inGameAs(c.actor), c.seats, s.gameTime(env.Now)), s.Game.Blocked(c.seats)
	} else {
		v.Suggested = s.games.Suggest(len(c.seats.Present(game.Group)))
	}
	if s.betweenGames() {
		v.Blocked = s.startBlocked(c.seats, env)
	}
	for _, pending := range s.Claims {
		if pending.TokenHash == token {
			v.Claiming = pending.Player
		} else if c.hosts() {
			v.Claims = append(v.Claims, pending.Claim)
		}
	}
	if v.HeldClue, v.HeldClues = c.heldClues(); c.hosts() {
		v.Barred, v.WatchCode = s.shownBarred(), s.Audience.WatchCode
		if len(s.Marks.Retired) > 0 {
			v.RetiredCards = len(s.pile(env.Library).Retired())
		}
	}
	return v
}

// inGameAs is whose view of the game a player gets. One who sits out gets a watcher's, so their screen can be shown to all.
func (s *State) inGameAs(player string) string {
	if p := s.player(player); p == nil || p.Out {
		return ""
	}
	return player
}

// Door is what someone outside the room may see: a visitor, or a player on the home page.
type Door struct {
	Code            string      `json:"code"`
	Host            string      `json:"host,omitempty"`
	Players         []game.Seat `json:"players"`
	Closed          bool        `json:"closed,omitempty"`
	Admitting       bool        `json:"admitting,omitempty"`
	WatchByLinkOnly bool        `json:"watchByLinkOnly,omitempty"`
	// WatchLink is set by Through.
	WatchLink bool       `json:"watchLink,omitempty"`
	Group     string     `json:"group,omitempty"`
	Mode      game.Mode  `json:"mode"`
	Phase     game.Phase `json:"phase"`
	// You and Pending are as in View, for a token that holds a seat.
	You     string `json:"you,omitempty"`
	Pending int    `json:"pending,omitempty"`
}

// Door describes the room from outside. A visitor's token is empty.
func (s *State) Door(token TokenHash) Door {
	you := s.Actor(token)
	return Door{
		Code: s.Code, Host: s.Host, Players: s.shownSeats(s.table().Seats), Closed: s.Locked || s.OneDevice,
		Admitting: s.Admitting, WatchByLinkOnly: s.WatchByLinkOnly,
		Group: s.Group, Mode: s.Settings.Mode, Phase: s.Phase(), You: you, Pending: s.pending(you),
	}
}

// Recap returns the finished rounds of the current game that the holder of a token may see.
func (s *State) Recap(token TokenHash, env Env) any {
	if s.Game == nil {
		return struct{}{}
	}
	t := s.table()
	t.Translate = s.translator(env)
	return s.Game.Recap(s.inGameAs(s.Actor(token)), t)
}
