package room

import (
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/refusal"
	"wavelength/internal/text"
)

func addCards(c call) error {
	if len(c.fields.Cards) == 0 {
		return refusal.Malformed.Because("addCards needs cards")
	}
	return c.setOwnCards(c.Own.Cards, c.fields.Cards)
}

// editCard names its card by its labels, so that it is safe beside others' additions.
func editCard(c call) error {
	if c.fields.Card == nil {
		return refusal.Malformed.Because("editCard needs a card")
	}
	i := slices.Index(c.Own.Cards, *c.fields.Card)
	if i < 0 {
		return refusal.TooLate
	}
	rest := c.Own.Cards[i+1:]
	if c.fields.To != nil {
		rest = slices.Concat([]deck.Card{*c.fields.To}, rest)
	}
	return c.setOwnCards(c.Own.Cards[:i], rest)
}

// setOwnCards replaces the room's deck with kept, which is known to be clean, and then typed.
func (s *State) setOwnCards(kept, typed []deck.Card) error {
	tooMany := refusal.TooManyCards.At(deck.MaxCards)
	if len(typed) > deck.MaxCards {
		return tooMany
	}
	cards := slices.Clone(kept)
	for _, card := range typed {
		left, err := game.Typed(card.Left, deck.MaxLabelLength, refusal.SameEnds)
		if err != nil {
			return err
		}
		right, err := game.Typed(card.Right, deck.MaxLabelLength, refusal.SameEnds)
		if err != nil {
			return err
		}
		if text.Key(left) == text.Key(right) {
			return refusal.SameEnds
		}
		cards = append(cards, deck.Card{Left: left, Right: right})
	}
	own := deck.New(deck.OwnID, cards)
	if len(own.Cards) > deck.MaxCards {
		return tooMany
	}
	s.Marks.Follow(s.Own, own)
	s.Own = own
	s.CardsRev++
	return nil
}

func (s *State) pile(library *deck.Library) deck.Pile {
	decks := slices.DeleteFunc(library.Decks(s.Settings.Language), func(d *deck.Deck) bool {
		return !slices.Contains(s.Settings.Decks, d.ID)
	})
	return deck.Pile{Decks: append(decks, s.Own), Marks: &s.Marks}
}

// OwnCards lists the room's own cards, for its host.
func (s *State) OwnCards(token TokenHash) ([]deck.Card, error) {
	c := s.callBy(token, Env{})
	if c.actor == "" {
		return nil, refusal.BadToken
	}
	if err := host(c); err != nil {
		return nil, err
	}
	return s.Own.Cards, nil
}
