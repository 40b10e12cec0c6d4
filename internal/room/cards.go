package room

import (
	"cmp"
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/refusal"
	"wavelength/internal/text"
)

// A large deck is not rewritten for each card that a guest adds: up to maxAddedCards are saved with the room.
const (
	largeDeck     = 100
	maxAddedCards = game.MaxPlayers
)

func addCards(c call) error {
	if len(c.fields.Cards) == 0 {
		return refusal.Malformed.Because("addCards needs cards")
	}
	cards, err := cleanCards(c.fields.Cards)
	if err != nil {
		return err
	}
	for _, card := range cards {
		if !c.hosts() && cmp.Or(c.checkWords(card.Left), c.checkWords(card.Right)) != nil {
			return refusal.Rude
		}
	}
	c.Own = c.Own.With(cards...)
	c.CardsRev++
	if saved := len(c.SavedCards.Cards); saved < largeDeck || len(c.Own.Cards)-saved > maxAddedCards {
		c.SavedCards = c.Own
	}
	return checkCardCount(c.Own.Cards)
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
	cards, err := cleanCards(typed)
	if err != nil {
		return err
	}
	own := s.Own.Edited(slices.Concat(kept, cards))
	s.Marks.Follow(s.Own, own)
	s.Own, s.SavedCards = own, own
	s.CardsRev++
	return checkCardCount(own.Cards)
}

func checkCardCount(cards []deck.Card) error {
	return unless(len(cards) <= deck.MaxCards, refusal.TooManyCards.At(deck.MaxCards))
}

func cleanCards(typed []deck.Card) (cards []deck.Card, err error) {
	if err := checkCardCount(typed); err != nil {
		return nil, err
	}
	for _, card := range typed {
		left, leftErr := game.Typed(card.Left, deck.MaxLabelLength, refusal.SameEnds)
		right, rightErr := game.Typed(card.Right, deck.MaxLabelLength, refusal.SameEnds)
		if err := cmp.Or(leftErr, rightErr, unless(text.Key(left) != text.Key(right), refusal.SameEnds)); err != nil {
			return nil, err
		}
		cards = append(cards, deck.Card{Left: left, Right: right})
	}
	return cards, nil
}

func (s *State) pile(library *deck.Library) deck.Pile {
	decks := slices.DeleteFunc(library.Decks(s.Settings.Language), func(d *deck.Deck) bool {
		return !slices.Contains(s.Settings.Decks, d.ID)
	})
	return deck.Pile{Decks: append(decks, s.Own), Marks: &s.Marks}
}

func retireCard(c call) error {
	on, err := c.switchedOn()
	switch card := c.fields.Card; {
	case err != nil:
		return err
	case card == nil:
		return refusal.Malformed.Because("retireCard needs a card")
	default:
		return unless(c.pile(c.env.Library).Retire(deck.Card{Left: card.Left, Right: card.Right}, on), refusal.TooLate)
	}
}

// OwnCards lists the room's own cards, for its host.
func (s *State) OwnCards(token TokenHash) ([]deck.Card, error) {
	if err := s.checkHost(token); err != nil {
		return nil, err
	}
	return s.Own.Cards, nil
}

// RetiredCards lists the cards that the host has taken out of play, for the host.
func (s *State) RetiredCards(token TokenHash, env Env) ([]deck.Card, error) {
	if err := s.checkHost(token); err != nil {
		return nil, err
	}
	return append([]deck.Card{}, s.pile(env.Library).Retired()...), nil
}

func (s *State) checkHost(token TokenHash) error {
	c := s.callBy(token, Env{})
	return cmp.Or(unless(c.actor != "", refusal.BadToken), host(c))
}
