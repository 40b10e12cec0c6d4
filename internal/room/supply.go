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
	// languages are those of whoever makes the move.
	languages []string
}

func (s *State) gameEnv(env Env) game.Env {
	from := supply{s, env.Library, env.Languages}
	return game.Env{
		Table: s.table(), Now: s.gameTime(env.Now), Rand: env.Rand,
		Dealer: from, Referee: from, Categories: env.Library.Categories(s.Settings.Language), HoldSeconds: s.HoldSeconds,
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

func (s supply) CheckWords(text string) error { return s.state.checkWords(text) }

func (s supply) Judge(clue string, card deck.Card) *game.Foul {
	settings := s.state.Settings
	if settings.ClueRules == CluesOff {
		return nil
	}
	findings := s.findFouls(clue, card)
	if card == (deck.Card{}) {
		findings = slices.DeleteFunc(findings, func(f referee.Finding) bool { return f.Kind != referee.Number })
	}
	if len(findings) == 0 {
		return nil
	}
	firm := slices.ContainsFunc(findings, func(f referee.Finding) bool { return f.Firm })
	return &game.Foul{Clue: clue, Findings: findings, Final: firm && settings.ClueRules == CluesStrict}
}

// findFouls checks a clue against the room's wording of a card, and then against its writer's.
func (s supply) findFouls(clue string, card deck.Card) []referee.Finding {
	own := s.state.Settings.Language
	synonyms := deck.Synonyms(s.pile().Decks, card)
	findings := referee.Check(own, clue, referee.Card{Left: card.Left, Right: card.Right, Synonyms: synonyms})
	for _, language := range game.Without(s.languages, []string{own}) {
		worded, synonyms, ok := s.library.In(language, card, own)
		if !ok {
			continue
		}
		for _, found := range referee.Check(language, clue, referee.Card{Left: worded.Left, Right: worded.Right, Synonyms: synonyms}) {
			// Findings must not overlap, and a firm one outranks a warning.
			overlaps := func(f referee.Finding) bool { return f.Start < found.End && found.Start < f.End }
			findings = slices.DeleteFunc(findings, func(f referee.Finding) bool { return overlaps(f) && found.Firm && !f.Firm })
			if !slices.ContainsFunc(findings, overlaps) {
				findings = append(findings, found)
			}
		}
	}
	slices.SortStableFunc(findings, func(a, b referee.Finding) int { return a.Start - b.Start })
	return findings
}

// translator returns what adds the reader's wording to a built-in card, or nil.
func (s *State) translator(env Env) func(deck.Card) deck.Card {
	if len(env.Languages) == 0 {
		return nil
	}
	return func(card deck.Card) deck.Card {
		var wordings [2]*deck.Card
		for i, language := range env.Languages {
			if worded, _, ok := env.Library.In(language, card, s.Settings.Language); ok {
				wordings[i] = &worded
			}
		}
		card.Local, card.Second = wordings[0], wordings[1]
		return card
	}
}
