// Package room is one room's saved state: seats, host, settings, the game in
// play, and what each viewer may see of them. It is pure: time, randomness and
// the decks are passed in.
package room

import (
	"math/rand/v2"
	"slices"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/shareddial"
)

// Limits on what a room holds. Lengths are in characters.
const (
	MaxPlayers        = 100
	MaxNameLength     = 24
	MaxClueLength     = 120
	MaxCategoryLength = 60
	MaxChatLength     = 160
	MaxIDLength       = 128
)

// Env is everything outside the room that a change may need.
type Env struct {
	Now     time.Time
	Rand    *rand.Rand
	Library *deck.Library
	// Guesses returns the watchers' guesses in the current round. It may be nil.
	Guesses func() []int
}

// State is all that is saved of a room. Changes are made to a Clone, which is
// thrown away if they are refused or cannot be saved.
type State struct {
	Code      string   `json:"code"`
	Rev       int64    `json:"rev"`
	Settings  Settings `json:"settings"`
	OneDevice bool     `json:"oneDevice,omitempty"`
	Locked    bool     `json:"locked,omitempty"`
	ChatOff   bool     `json:"chatOff,omitempty"`

	Players  []Player   `json:"players"`
	Host     string     `json:"host,omitempty"`
	Departed []departed `json:"departed,omitempty"`
	Claims   []claim    `json:"claims,omitempty"`
	// Serial numbers players and claims.
	Serial int `json:"serial"`

	// At most one game is set, and neither in the lobby.
	Dial    *shareddial.Game `json:"dial,omitempty"`
	Numbers *numbers.Game    `json:"numbers,omitempty"`
	// PastRounds and Psychics carry the count and the rotation from game to game.
	PastRounds int      `json:"pastRounds,omitempty"`
	Psychics   []string `json:"psychics,omitempty"`

	Marks deck.Marks `json:"marks,omitzero"`
	Crowd *Crowd     `json:"crowd,omitempty"`
	Chat  []ChatLine `json:"chat,omitempty"`

	// Own is saved apart, and only when it is replaced.
	Own      *deck.Deck `json:"-"`
	CardsRev int        `json:"cardsRev,omitempty"`
}

// New returns an empty lobby. An unknown language means English.
func New(code, language string) *State {
	return &State{Code: code, Rev: 1, Settings: defaultSettings(language), Own: deck.New(deck.OwnID, nil)}
}

// Clone returns a copy that can be changed without touching s.
func (s *State) Clone() *State {
	c := *s
	c.Players = slices.Clone(s.Players)
	c.Departed = slices.Clone(s.Departed)
	c.Claims = slices.Clone(s.Claims)
	c.Psychics = slices.Clone(s.Psychics)
	c.Chat = slices.Clip(s.Chat)
	c.Dial, c.Numbers = s.Dial.Clone(), s.Numbers.Clone()
	c.Marks = s.Marks.Clone()
	return &c
}

// Phase is where the room stands.
func (s *State) Phase() game.Phase {
	switch {
	case s.Dial != nil:
		return s.Dial.Phase
	case s.Numbers != nil:
		return s.Numbers.Phase
	}
	return game.Lobby
}

// RoundNumber is the current round's number, or in the lobby the last one's.
func (s *State) RoundNumber() int {
	switch {
	case s.Dial != nil:
		return s.Dial.Round.Number
	case s.Numbers != nil:
		return s.Numbers.Round.Number
	}
	return s.PastRounds
}

func (s *State) betweenGames() bool { return s.Phase() == game.Lobby || s.Phase() == game.Over }

func (s *State) table() game.Table {
	t := game.Table{Seats: make([]game.Seat, len(s.Players)), Host: s.Host, OneDevice: s.OneDevice}
	for i := range s.Players {
		t.Seats[i] = s.Players[i].Seat
	}
	return t
}

// Deadline is when Settle next has work, or the zero time. With nobody
// present, a timer waits.
func (s *State) Deadline() time.Time {
	if s.Dial == nil || !slices.ContainsFunc(s.Players, func(p Player) bool { return p.Present }) {
		return time.Time{}
	}
	return s.Dial.Deadline()
}

// Settle draws the consequences of a change or of time passing: who hosts, and
// what no longer waits for anyone.
func (s *State) Settle(env Env) {
	s.settleHost()
	s.Claims = slices.DeleteFunc(s.Claims, func(c claim) bool { p := s.player(c.Player); return p == nil || p.Present })
	switch {
	case s.Dial != nil:
		s.Dial.Settle(s.dialEnv(env))
	case s.Numbers != nil:
		s.Numbers.Settle(s.numbersEnv(env))
	}
	s.settleCrowd(env)
}
