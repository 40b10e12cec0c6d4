package room

import (
	"math/rand/v2"
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/cards/referee"
	"wavelength/internal/game"
)

// supply is a game's dealer and referee, by the room's settings.
type supply struct {
	state   *State
	library *deck.Library
}

func (s *State) gameEnv(env Env) game.Env {
	from := supply{s, env.Library}
	return game.Env{
		Table: s.table(), Now: s.gameTime(env.Now), Rand: env.Rand,
		Dealer: from, Referee: from, Categories: env.Library.Categories(s.Settings.Language),
	}
}

func (s supply) pile() deck.Pile {
	pile := s.state.pile(s.library)
	if pile.Empty() {
		// The server's owner withdrew the game's only deck.
		pile.Decks = s.library.Decks(s.state.Settings.Language)
	}
	return pile
}

func (s supply) Deal(rng *rand.Rand, inHands ...deck.Card) [2]deck.Card {
	return s.pile().Deal(rng, inHands...)
}

func (s supply) Played(card deck.Card) { s.pile().Played(card) }

func (s supply) Judge(clue string, card deck.Card) *game.Foul {
	settings := s.state.Settings
	if settings.ClueRules == CluesOff {
		return nil
	}
	synonyms := deck.Synonyms(s.pile().Decks, card)
	findings := referee.Check(settings.Language, clue, referee.Card{Left: card.Left, Right: card.Right, Synonyms: synonyms})
	if card == (deck.Card{}) {
		findings = slices.DeleteFunc(findings, func(f referee.Finding) bool { return f.Kind != referee.Number })
	}
	if len(findings) == 0 {
		return nil
	}
	firm := slices.ContainsFunc(findings, func(f referee.Finding) bool { return f.Firm })
	return &game.Foul{Clue: clue, Findings: findings, Final: firm && settings.ClueRules == CluesStrict}
}
