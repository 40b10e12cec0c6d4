package room

import (
	"encoding/json"
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

// Action is a request to change the room.
type Action struct {
	Type  game.Move `json:"type"`
	ID    string    `json:"id,omitempty"`
	Round *int      `json:"round,omitempty"`
	// Message is the client's whole message. The room or the game reads its own fields from it.
	Message json.RawMessage `json:"-"`
}

// Fields are the fields of the room's own moves.
type Fields struct {
	Settings json.RawMessage `json:"settings,omitempty" ts:"SettingsChange"`
	Text     string          `json:"text,omitempty"`
	Player   string          `json:"player,omitempty"`
	Name     string          `json:"name,omitempty"`
	Face     int             `json:"face,omitempty"`
	Team     game.Team       `json:"team,omitempty"`
	Claim    string          `json:"claim,omitempty"`
	Watcher  string          `json:"watcher,omitempty"`
	Line     int64           `json:"line,omitempty"`
	Clue     int             `json:"clue,omitempty"`
	Seconds  int             `json:"seconds,omitempty"`
	On       *bool           `json:"on,omitempty"`
	Cards    []deck.Card     `json:"cards,omitempty"`
	Card     *deck.Card      `json:"card,omitempty"`
	To       *deck.Card      `json:"to,omitempty"`
}

// The room's own moves.
const (
	Configure       game.Move = "settings"
	Start           game.Move = "start"
	ToLobby         game.Move = "lobby"
	AddCards        game.Move = "addCards"
	EditCard        game.Move = "editCard"
	RetireCard      game.Move = "retireCard"
	Rename          game.Move = "rename"
	ChangeFace      game.Move = "face"
	SitOut          game.Move = "sitOut"
	Leave           game.Move = "leave"
	SwitchTeam      game.Move = "team"
	MovePlayer      game.Move = "move"
	Shuffle         game.Move = "shuffle"
	Remove          game.Move = "remove"
	FreeSeats       game.Move = "freeSeats"
	MakeHost        game.Move = "makeHost"
	AddSeat         game.Move = "addSeat"
	Approve         game.Move = "approve"
	Deny            game.Move = "deny"
	Lock            game.Move = "lock"
	AllowChat       game.Move = "allowChat"
	NameGroup       game.Move = "nameGroup"
	NewSeason       game.Move = "newSeason"
	DeleteRoom      game.Move = "deleteRoom"
	LetBack         game.Move = "letBack"
	Admit           game.Move = "admit"
	DeleteChat      game.Move = "deleteChat"
	ApproveClue     game.Move = "approveClue"
	RejectClue      game.Move = "rejectClue"
	NewWatchCode    game.Move = "newWatchCode"
	WatchByLinkOnly game.Move = "watchByLinkOnly"
	HoldGuesses     game.Move = "holdGuesses"
	Say             game.Move = "chat"
	React           game.Move = "react"
)

// call is one player's attempt at a move.
type call struct {
	*State
	actor  string
	seats  game.Table
	move   game.Move
	fields *Fields
	env    Env
}

func (c call) switchedOn() (bool, error) {
	if c.fields.On == nil {
		return false, refusal.Malformed.Because("%s needs on: true or false", c.move)
	}
	return *c.fields.On, nil
}

type guard func(call) error

// rule ties one of the room's moves to who may make it and what it does.
type rule struct {
	move game.Move
	// apply is nil for a move that has no id and is not saved.
	apply  func(call) error
	guards []guard
}

func on(move game.Move, apply func(call) error, guards ...guard) rule {
	return rule{move, apply, guards}
}

var rules = []rule{
	on(Configure, configure, host, noGameRunning),
	on(Start, start, host, noGameRunning, readyToStart),
	on(ToLobby, func(c call) error { c.clearGame(); return nil }, host, noGameRunning),
	on(AddCards, addCards, mayAddCards, noGameRunning),
	on(EditCard, editCard, host, noGameRunning),
	on(RetireCard, retireCard, host),
	on(Rename, rename, hostIfSafe, mayRename),
	on(ChangeFace, changeFace, notSilenced),
	on(SitOut, sitOut),
	on(Leave, leave),
	on(SwitchTeam, func(c call) error { return c.setTeam(c.actor) }, noGameRunning),
	on(MovePlayer, func(c call) error { return c.setTeam(c.fields.Player) }, host, noRoundRunning),
	on(Shuffle, shuffle, host, noGameRunning),
	on(Remove, remove, host),
	on(FreeSeats, freeSeats, host, someMayBeAway),
	on(MakeHost, makeHost, host),
	on(AddSeat, func(c call) error { return c.addSeat(c.fields.Name) }, onOneDevice),
	on(Approve, answerClaim, host),
	on(Deny, answerClaim, host),
	on(Lock, lock, host),
	on(AllowChat, allowChat, host, notSafe),
	on(NameGroup, nameGroup, host),
	on(NewSeason, newSeason, host, notStandIn, noGameRunning, hasStandings),
	on(DeleteRoom, deleteRoom, host, notStandIn),
	on(LetBack, letBack, host),
	on(Admit, admit, host, onOwnDevices),
	on(DeleteChat, deleteChat, host),
	on(ApproveClue, answerClue, host, someClueHeld),
	on(RejectClue, answerClue, host, someClueHeld),
	on(NewWatchCode, func(c call) error { c.GiveWatchCode(c.env.Rand); return nil }, host),
	on(WatchByLinkOnly, watchByLinkOnly, host),
	on(HoldGuesses, holdGuesses, host),
	on(Say, say, chatOn, notSilenced),
	on(React, nil, chatOn, notSilenced),
}

// Moves lists the room's own moves.
func Moves() []game.Move {
	moves := make([]game.Move, len(rules))
	for i, r := range rules {
		moves[i] = r.move
	}
	return moves
}

func ruleFor(move game.Move) rule {
	if i := slices.IndexFunc(rules, func(r rule) bool { return r.move == move }); i >= 0 {
		return rules[i]
	}
	return rule{}
}

func (r rule) check(c call) error {
	if c.actor == "" {
		return refusal.NotSeated
	}
	for _, g := range r.guards {
		if err := g(c); err != nil {
			return err
		}
	}
	return nil
}

func (r rule) run(c call, a Action) error {
	fields, err := game.Decode[Fields](a.Message)
	if err != nil {
		return err
	}
	c.move, c.fields = a.Type, &fields
	if err := r.check(c); err != nil {
		return err
	}
	return r.apply(c)
}

func (s *State) callBy(token TokenHash, env Env) call {
	return call{State: s, actor: s.Actor(token), seats: s.table(), env: env}
}

// Apply makes an action for the holder of a token, and keeps its receipt.
// After an error s must be thrown away.
func (s *State) Apply(token TokenHash, a Action, env Env) (err error) {
	r, c := ruleFor(a.Type), s.callBy(token, env)
	inGame := r.apply == nil
	switch {
	case inGame && (a.Type == game.Drag || s.games.Owner(a.Type, s.Settings.Mode) == nil):
		return refusal.Malformed.Because("there is no action of type %.40q", a.Type)
	case a.ID == "" || len(a.ID) > MaxIDLength:
		return refusal.Malformed.Because("an action needs an id of 1 to %d characters", MaxIDLength)
	case a.Type == Leave && s.claimOf(token) != nil:
		s.DropClaim(token)
	case inGame:
		err = c.play(a)
	default:
		err = r.run(c, a)
	}
	if err != nil {
		return err
	}
	if owner := s.owner(token); owner != nil {
		owner.note(a.ID, s.Rev, inGame)
	}
	s.Settle(env)
	return nil
}

// can lists the moves that the actor may make now.
func (c call) can() []game.Move {
	moves := []game.Move{}
	if kind, _ := c.mode(); c.Game != nil && c.actor != "" {
		for _, move := range kind.Moves {
			if c.checkInGame(move) == nil {
				moves = append(moves, move)
			}
		}
	}
	for _, r := range rules {
		if r.check(c) == nil {
			moves = append(moves, r.move)
		}
	}
	return moves
}
