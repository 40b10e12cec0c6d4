package deck

import (
	"maps"
	"slices"
)

// Deck is a list of distinct cards. It never changes once made, so rooms share it.
type Deck struct {
	// ID is what the decks setting calls it.
	ID string
	// Language is empty for a deck that people brought.
	Language string
	Cards    []Card

	keys  []string
	index map[string]int
	// slots has each card's bit in Marks: its id less one in a built-in deck, and otherwise its position.
	slots []int
	// size counts the slots, with those of cards that were cut.
	size     int
	synonyms map[Card][]string
}

// New makes a deck, keeping the first of any cards that repeat.
func New(id string, cards []Card) *Deck { return (&Deck{ID: id}).Edited(cards) }

// Edited is New, but reuses the keys of the cards that d holds, which are slow to make.
func (d *Deck) Edited(cards []Card) *Deck {
	known := make(map[Card]string, len(d.Cards))
	for i, card := range d.Cards {
		known[card] = d.keys[i]
	}
	edited := newDeck(d.ID, len(cards))
	for _, card := range cards {
		key, ok := known[card]
		if !ok {
			key = card.Key()
		}
		edited.add(card, key)
	}
	return edited
}

// With returns a deck that people brought, with more cards at its end. No card moves, so marks need not Follow.
func (d *Deck) With(more ...Card) *Deck {
	longer := *d
	longer.Cards, longer.keys, longer.slots = slices.Clip(d.Cards), slices.Clip(d.keys), slices.Clip(d.slots)
	longer.index = maps.Clone(d.index)
	for _, card := range more {
		longer.add(card, card.Key())
	}
	return &longer
}

func newDeck(id string, room int) *Deck {
	return &Deck{
		ID: id, Cards: make([]Card, 0, room), keys: make([]string, 0, room),
		slots: make([]int, 0, room), index: make(map[string]int, room),
	}
}

// add gives a card the next slot, unless the deck already holds it.
func (d *Deck) add(card Card, key string) bool {
	if _, repeat := d.index[key]; repeat {
		return false
	}
	d.index[key] = len(d.Cards)
	d.Cards, d.keys, d.slots = append(d.Cards, card), append(d.keys, key), append(d.slots, d.size)
	d.size++
	return true
}

// Synonyms lists the near-synonyms that a built-in deck gives for a card.
func Synonyms(decks []*Deck, card Card) []string {
	if i := slices.IndexFunc(decks, func(d *Deck) bool { return d.synonyms[card] != nil }); i >= 0 {
		return decks[i].synonyms[card]
	}
	return nil
}

// translated tells whether the deck has the same cards, by id, in every language that has it.
func (d *Deck) translated() bool { return d.Language != "" && slices.Contains(translated, d.ID) }

// savedName is the deck's name in Marks. The wordings of a translated deck share one.
func (d *Deck) savedName() string {
	if d.translated() {
		return d.ID
	}
	return d.Language + "/" + d.ID
}
