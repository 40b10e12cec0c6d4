// Package desk is the psychic's work, shared by every mode with a dial:
// picking a side of a card and giving a clue, in turns or all at once.
package desk

import (
	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/dial"
	"wavelength/internal/refusal"
)

// The phases of a round with a psychic. Writing takes the place of Choosing and Cluing when everyone writes at once.
const (
	Writing  game.Phase = "write"
	Choosing game.Phase = "choose"
	Cluing   game.Phase = "clue"
	Guessing game.Phase = "guess"
)

// The moves, beside those in package game.
const (
	// Choose picks a side in a turn, and PickCard at a desk.
	Choose   game.Move = "choose"
	PickCard game.Move = "pickCard"
	Write    game.Move = "write"
	Redraw   game.Move = "redraw"
)

// Unnumbered lists the moves that may name a desk in place of a round.
var Unnumbered = []game.Move{PickCard, Write, Redraw}

// AtDesk tells whether a move is one for Desks, and not for a Round.
func AtDesk(move game.Move, phase game.Phase) bool {
	return move == PickCard || move == Write || move == Redraw && phase == Writing
}

// Fields are the fields of the psychic's moves.
type Fields struct {
	game.ClueFields
	Option *int `json:"option,omitempty"`
	Desk   *int `json:"desk,omitempty"`
	Round  *int `json:"round,omitempty"`
}

// Hand is a two-sided card and a target.
type Hand struct {
	Options [2]deck.Card `json:"options,omitzero"`
	// Card is the side that was picked.
	Card    deck.Card `json:"card,omitzero"`
	Target  int       `json:"target"`
	Redrawn bool      `json:"redrawn,omitempty"`
}

func dealHand(env game.Env, inHands []deck.Card) Hand {
	return Hand{Options: env.Dealer.Deal(env.Rand, inHands...), Target: dial.NewTarget(env.Rand)}
}

func (h *Hand) picked() bool { return h.Card != (deck.Card{}) }

func (h *Hand) wordedOptions(t game.Table) []deck.Card {
	return []deck.Card{t.Worded(h.Options[0]), t.Worded(h.Options[1])}
}

func (h *Hand) pick(option *int, env game.Env) error {
	if option == nil || *option != 0 && *option != 1 {
		return refusal.Malformed.Because("option must be 0 or 1")
	}
	h.Card = h.Options[*option]
	env.Dealer.Played(h.Card)
	return nil
}

func (h *Hand) checkRedraw() error {
	if h.Redrawn {
		return refusal.AlreadyRedrawn
	}
	return nil
}

// redraw changes the card. The target stays.
func (h *Hand) redraw(env game.Env, inHands []deck.Card) {
	h.Options, h.Redrawn = env.Dealer.Deal(env.Rand, inHands...), true
}
