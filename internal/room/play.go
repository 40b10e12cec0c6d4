package room

import (
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
)

func (s *State) dialEnv(env Env) shareddial.Env {
	pile := s.pile(env)
	if pile.Empty() {
		// The server's owner withdrew the game's only deck.
		pile.Decks = env.Library.Decks(s.Settings.Language)
	}
	return shareddial.Env{Table: s.table(), Now: env.Now, Rand: env.Rand, Dealer: pile}
}

func (s *State) numbersEnv(env Env) numbers.Env {
	return numbers.Env{Table: s.table(), Rand: env.Rand, Categories: env.Library.Categories(s.Settings.Language)}
}

func (s *State) startBlocked(t game.Table, env Env) *refusal.Error {
	if s.Settings.Mode == NumbersMode {
		return numbers.Ready(t)
	}
	if s.pile(env).Empty() {
		return refusal.NeedCards
	}
	return shareddial.Ready(s.Settings.Mode, t)
}

func (s *State) waiting(t game.Table) []string {
	switch {
	case s.Dial != nil:
		return s.Dial.Waiting(t)
	case s.Numbers != nil:
		return s.Numbers.Waiting(t)
	}
	return []string{}
}

// clearGame returns to the lobby.
func (s *State) clearGame() {
	s.PastRounds = s.RoundNumber()
	if s.Dial != nil {
		s.Psychics = s.Dial.Psychics
	}
	s.Dial, s.Numbers = nil, nil
}

func start(c call) error {
	c.clearGame()
	if c.Settings.Mode == NumbersMode {
		c.Numbers = numbers.New(c.Settings.NumberMax, c.PastRounds+1, c.numbersEnv(c.env))
	} else {
		c.Dial = shareddial.New(c.Settings.Rules, c.PastRounds+1, slices.Clone(c.Psychics), c.dialEnv(c.env))
	}
	return nil
}

func choose(c call) error {
	if c.action.Option == nil {
		return refusal.Malformed.Because("choose needs an option")
	}
	return c.Dial.Choose(*c.action.Option, c.dialEnv(c.env))
}

func confirm(c call) error {
	if c.action.Pos == nil {
		return refusal.Malformed.Because("confirm needs a pos")
	}
	return c.Dial.Confirm(c.actor, *c.action.Pos)
}

func propose(c call) error {
	if c.action.Roll {
		c.Numbers.Roll(c.numbersEnv(c.env))
		return nil
	}
	return c.Numbers.Propose(c.actor, c.action.Number)
}

func ask(c call) error {
	category, err := cleaned(c.action.Category, MaxCategoryLength, refusal.EmptyText)
	if err != nil {
		return err
	}
	return c.Numbers.Ask(c.action.Player, category, c.seats)
}

func nextRound(c call) error {
	if c.Dial != nil {
		c.Dial.Next(c.dialEnv(c.env))
	} else {
		c.Numbers.Next(c.seats)
	}
	return nil
}

func passTurn(c call) error {
	if c.Dial != nil {
		c.Dial.Redeal(c.dialEnv(c.env))
	} else {
		c.Numbers.Pass(c.seats)
	}
	return nil
}

func endGame(c call) error {
	if c.Dial != nil {
		c.Dial.End()
	} else {
		c.Numbers.End()
	}
	return nil
}
