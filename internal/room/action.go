package room

import (
	"encoding/json"
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
)

// Action is a request to change the room. Each type reads only its own fields.
type Action struct {
	Type     game.Move       `json:"type"`
	ID       string          `json:"id,omitempty"`
	Round    *int            `json:"round,omitempty"`
	Settings json.RawMessage `json:"settings,omitempty" ts:"SettingsChange"`
	Option   *int            `json:"option,omitempty"`
	Text     string          `json:"text,omitempty"`
	Anyway   bool            `json:"anyway,omitempty"`
	Spoken   bool            `json:"spoken,omitempty"`
	Pos      *int            `json:"pos,omitempty"`
	Side     shareddial.Side `json:"side,omitempty"`
	Seconds  int             `json:"seconds,omitempty"`
	Number   int             `json:"number,omitempty"`
	Roll     bool            `json:"roll,omitempty"`
	Category string          `json:"category,omitempty"`
	Player   string          `json:"player,omitempty"`
	Name     string          `json:"name,omitempty"`
	Team     game.Team       `json:"team,omitempty"`
	Claim    string          `json:"claim,omitempty"`
	On       *bool           `json:"on,omitempty"`
	Cards    []deck.Card     `json:"cards,omitempty"`
	Card     *deck.Card      `json:"card,omitempty"`
	To       *deck.Card      `json:"to,omitempty"`
}

// The moves that concern the room rather than a round.
const (
	Configure  game.Move = "settings"
	Start      game.Move = "start"
	ToLobby    game.Move = "lobby"
	AddCards   game.Move = "addCards"
	EditCard   game.Move = "editCard"
	Rename     game.Move = "rename"
	Leave      game.Move = "leave"
	SwitchTeam game.Move = "team"
	MovePlayer game.Move = "move"
	Shuffle    game.Move = "shuffle"
	Remove     game.Move = "remove"
	FreeSeats  game.Move = "freeSeats"
	MakeHost   game.Move = "makeHost"
	AddSeat    game.Move = "addSeat"
	Approve    game.Move = "approve"
	Deny       game.Move = "deny"
	Lock       game.Move = "lock"
	AllowChat  game.Move = "allowChat"
	Say        game.Move = "chat"
	React      game.Move = "react"
)

// call is one player's attempt at a move.
type call struct {
	*State
	actor  string
	seats  game.Table
	action Action
	env    Env
}

type guard func(call) error

// rule ties a move to who may make it and what it does. A move inRound carries
// the round's number, and the game in play is its guard.
type rule struct {
	move    game.Move
	inRound bool
	guards  []guard
	// apply is nil for what is sent without an id and never saved.
	apply func(call) error
}

func inRound(move game.Move, apply func(call) error) rule {
	return rule{move: move, inRound: true, apply: apply}
}

func inRoom(move game.Move, apply func(call) error, guards ...guard) rule {
	return rule{move: move, guards: guards, apply: apply}
}

var rules = []rule{
	inRound(shareddial.Choose, choose),
	inRound(game.Clue, giveClue),
	inRound(shareddial.Drag, nil),
	inRound(shareddial.Confirm, confirm),
	inRound(shareddial.Bet, func(c call) error { return c.Dial.Vote(c.actor, c.action.Side) }),
	inRound(shareddial.StartTimer, func(c call) error { return c.Dial.StartTimer(c.action.Seconds, c.env.Now) }),
	inRound(shareddial.Void, passTurn),
	inRound(numbers.Propose, propose),
	inRound(numbers.Agree, func(c call) error { return c.Numbers.Agree(c.actor, c.action.Number) }),
	inRound(numbers.Ask, ask),
	inRound(numbers.Pick, func(c call) error { return c.Numbers.Pick(c.action.Number, c.numbersEnv(c.env)) }),
	inRound(numbers.GiveUp, func(c call) error { c.Numbers.GiveUp(c.seats); return nil }),
	inRound(game.Next, nextRound),
	inRound(game.Pass, passTurn),
	inRound(game.End, endGame),

	inRoom(Configure, configure, host, noGameRunning),
	inRoom(Start, start, host, noGameRunning, readyToStart),
	inRoom(ToLobby, func(c call) error { c.clearGame(); return nil }, host, noGameRunning),
	inRoom(AddCards, addCards, mayAddCards, noGameRunning),
	inRoom(EditCard, editCard, host, noGameRunning),
	inRoom(Rename, rename, notSilenced),
	inRoom(Leave, leave),
	inRoom(SwitchTeam, func(c call) error { return c.setTeam(c.actor) }, noGameRunning),
	inRoom(MovePlayer, func(c call) error { return c.setTeam(c.action.Player) }, host, noRoundRunning),
	inRoom(Shuffle, shuffle, host, noGameRunning),
	inRoom(Remove, remove, host),
	inRoom(FreeSeats, func(c call) error { c.unseat(func(p Player) bool { return !p.Present }); return nil }, host),
	inRoom(MakeHost, makeHost, host),
	inRoom(AddSeat, func(c call) error { return c.addSeat(c.action.Name) }, onOneDevice),
	inRoom(Approve, answerClaim, host),
	inRoom(Deny, answerClaim, host),
	inRoom(Lock, toggle(func(s *State, on bool) { s.Locked = on }), host),
	inRoom(AllowChat, toggle((*State).allowChat), host),
	inRoom(Say, say, chatOn, notSilenced),
	inRoom(React, nil, chatOn, notSilenced),
}

// Moves lists every move.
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
	switch {
	case c.actor == "":
		return refusal.NotSeated
	case r.inRound && c.Dial != nil:
		return c.Dial.Check(r.move, c.actor, c.seats)
	case r.inRound && c.Numbers != nil:
		return c.Numbers.Check(r.move, c.actor, c.seats)
	case r.inRound:
		return refusal.NotNow
	}
	for _, g := range r.guards {
		if err := g(c); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) callBy(pass Pass, env Env) call {
	return call{State: s, actor: s.Actor(pass), seats: s.table(), env: env}
}

// Apply makes an action on behalf of a pass, and keeps its receipt for the
// revision that s is to become. After an error s must be thrown away.
func (s *State) Apply(pass Pass, a Action, env Env) error {
	r, c := ruleFor(a.Type), s.callBy(pass, env)
	c.action = a
	switch {
	case r.apply == nil:
		return refusal.Malformed.Because("there is no action of type %.40q", a.Type)
	case a.ID == "" || len(a.ID) > MaxIDLength:
		return refusal.Malformed.Because("an action needs an id of 1 to %d characters", MaxIDLength)
	case r.inRound && a.Round == nil:
		return refusal.Malformed.Because("%s needs a round", a.Type)
	case r.inRound && c.actor != "" && s.Phase() != game.Lobby && *a.Round != s.RoundNumber():
		return refusal.TooLate
	}
	if err := r.check(c); err != nil {
		return err
	}
	if err := r.apply(c); err != nil {
		return err
	}
	if owner := s.owner(pass); owner != nil {
		owner.note(a.ID, s.Rev, r.inRound)
	}
	s.Settle(env)
	return nil
}

// Sender returns the player behind a pass if they may send a dial position or
// a reaction now, and otherwise "".
func (s *State) Sender(pass Pass, move game.Move) string {
	if c := s.callBy(pass, Env{}); ruleFor(move).check(c) == nil {
		return c.actor
	}
	return ""
}
