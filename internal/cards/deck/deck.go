package deck

import "slices"

// Deck is a list of distinct cards. It never changes once made, so rooms share it.
type Deck struct {
	// ID is what the decks setting calls it.
	ID string
	// Language is empty for a deck that people brought.
	Language string
	Cards    []Card

	keys     []string
	index    map[string]int
	synonyms map[Card][]string
}

// New makes a deck, keeping the first of any cards that repeat.
func New(id string, cards []Card) *Deck {
	d := &Deck{ID: id, Cards: []Card{}, index: make(map[string]int, len(cards))}
	for _, card := range cards {
		key := card.Key()
		if _, repeat := d.index[key]; !repeat {
			d.index[key] = len(d.Cards)
			d.Cards, d.keys = append(d.Cards, card), append(d.keys, key)
		}
	}
	return d
}

// Synonyms lists the near-synonyms that a built-in deck gives for a card.
func Synonyms(decks []*Deck, card Card) []string {
	if i := slices.IndexFunc(decks, func(d *Deck) bool { return d.synonyms[card] != nil }); i >= 0 {
		return decks[i].synonyms[card]
	}
	return nil
}

func (d *Deck) savedName() string { return d.Language + "/" + d.ID }
