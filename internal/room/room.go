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
)

// Limits on what a room holds. Lengths are in characters.
const (
	MaxNameLength  = 24
	MaxGroupLength = 40
	MaxChatLength  = 160
	MaxIDLength    = 128
)

// Env is everything outside the room that a change may need.
type Env struct {
	Now     time.Time
	Rand    *rand.Rand
	Library *deck.Library
	Keep    Keep
	// Guesses returns the watchers' guesses in the current round. It may be nil.
	Guesses func() []Guessed
	// Languages are the reader's: one, or two for a big screen. It may be empty.
	Languages []string
}

// State is all that is saved of a room. Changes are made to a Clone, which is
// thrown away if they are refused or cannot be saved.
type State struct {
	Code     string   `json:"code"`
	Rev      int64    `json:"rev"`
	Settings Settings `json:"-"`
	// Group is the name that the host gave the room.
	Group     string `json:"group,omitempty"`
	OneDevice bool   `json:"oneDevice,omitempty"`
	Locked    bool   `json:"locked,omitempty"`
	ChatOff   bool   `json:"chatOff,omitempty"`
	// Admitting makes newcomers wait for the host.
	Admitting       bool `json:"admitting,omitempty"`
	WatchByLinkOnly bool `json:"watchByLinkOnly,omitempty"`
	HoldSeconds     int  `json:"holdSeconds,omitempty"`
	// ChoseFace is set once a player has picked their own face.
	ChoseFace bool `json:"choseFace,omitempty"`

	Players []Player `json:"players"`
	Host    string   `json:"host,omitempty"`
	// StandInFor is the real host, while they are away and Host stands in.
	StandInFor string          `json:"standInFor,omitempty"`
	Departed   []game.Departed `json:"departed,omitempty"`
	Claims     []PendingClaim  `json:"claims,omitempty"`
	Barred     []barring       `json:"barred,omitempty"`
	Links      []seatLink      `json:"links,omitempty"`
	// Serial numbers players, claims, held clues and reissued tokens.
	Serial int `json:"serial"`

	// Game is nil in the lobby.
	Game      game.Game  `json:"-"`
	HeldClues []heldClue `json:"heldClues,omitempty"`
	// ClockAt is the latest time at which the game's timer is known to have run.
	ClockAt      time.Time `json:"clockAt,omitzero"`
	clockStopped bool
	// PastRounds carries the count of rounds from game to game.
	PastRounds int `json:"pastRounds,omitempty"`
	game.Memory

	Marks deck.Marks `json:"marks,omitzero"`
	Crowd *Crowd     `json:"crowd,omitempty"`
	Tally *Tally     `json:"audience,omitempty"`
	Chat  []ChatLine `json:"chat,omitempty"`

	// These are saved apart, and only when they are replaced.
	Standings  *Standings `json:"-"`
	Audience   *Audience  `json:"-"`
	SavedCards *deck.Deck `json:"-"`
	// Own is SavedCards and then the latest additions, which are saved with the room.
	Own      *deck.Deck `json:"-"`
	CardsRev int        `json:"cardsRev,omitempty"`

	games game.Registry
	// recorded is set once the standings hold the game that is over, and justFinished only in the change that added it.
	recorded, justFinished bool
	deleted                bool
}

// New returns an empty lobby. An unknown language means English.
func New(games game.Registry, code, language string) *State {
	own := deck.New(deck.OwnID, nil)
	return &State{
		Code: code, Rev: 1, Settings: defaultSettings(games, language), games: games,
		Standings: firstStandings(), Audience: &Audience{}, SavedCards: own, Own: own,
	}
}

// Clone returns a copy that can be changed without touching s.
func (s *State) Clone() *State {
	c := *s
	c.Players = slices.Clone(s.Players)
	c.Departed = slices.Clone(s.Departed)
	c.Claims = slices.Clone(s.Claims)
	c.Links = slices.Clone(s.Links)
	c.Barred = slices.Clone(s.Barred)
	c.HeldClues = slices.Clone(s.HeldClues)
	c.justFinished = false
	c.Chat = slices.Clip(s.Chat)
	if s.Game != nil {
		c.Game = s.Game.Clone()
	}
	c.Marks = s.Marks.Clone()
	return &c
}

func (s *State) table() game.Table {
	t := game.Table{Seats: make([]game.Seat, len(s.Players)), Departed: s.Departed, Host: s.Host, OneDevice: s.OneDevice}
	for i := range s.Players {
		t.Seats[i] = s.Players[i].Seat
	}
	return t
}

// Settle runs after every change, and at the Deadline. It decides who hosts,
// and lets the game move on.
func (s *State) Settle(env Env) {
	s.settleHost()
	s.settleClaims()
	if s.Host == "" {
		// Someone who waited at an emptied room has just been seated.
		s.settleHost()
	}
	if s.Game != nil {
		s.waitForHeldClues(env)
		s.Game.Settle(s.gameEnv(env))
	}
	s.dropLateClues()
	s.settleCrowd(env)
	s.recordGame(env)
	s.dropOldLinks(env.Now)
}
