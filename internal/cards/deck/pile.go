package deck

import (
	"maps"
	"math/rand/v2"
	"slices"
)

// OwnID is the id of a room's own deck.
const OwnID = "own"

// Marks is a room's saved memory of its cards: a bit for each card of a deck,
// so that it does not grow however long the room plays.
type Marks struct {
	Played map[string]bits `json:"played,omitempty"`
	// Offered marks the room's own cards that have been offered once.
	Offered bits `json:"offered,omitempty"`
	// Last is the key of the card played last, which a reshuffle keeps back.
	Last string `json:"last,omitempty"`
}

// bits is copied on every change, so clones of Marks share it safely.
type bits []byte

func (b bits) has(i int) bool { return i/8 < len(b) && b[i/8]&(1<<(i%8)) != 0 }

func (b bits) with(i, size int) bits {
	c := make(bits, (size+7)/8)
	copy(c, b)
	c[i/8] |= 1 << (i % 8)
	return c
}

// Clone returns a copy that a Pile can change without touching m.
func (m Marks) Clone() Marks {
	m.Played = maps.Clone(m.Played)
	return m
}

// IsZero keeps empty marks out of a saved room.
func (m Marks) IsZero() bool { return len(m.Played) == 0 && len(m.Offered) == 0 && m.Last == "" }

// Follow keeps the marks on the same cards when the room's own deck is edited.
func (m *Marks) Follow(before, after *Deck) {
	move := func(old bits) bits {
		moved := make(bits, (len(after.Cards)+7)/8)
		for key, i := range after.index {
			if was, ok := before.index[key]; ok && old.has(was) {
				moved[i/8] |= 1 << (i % 8)
			}
		}
		return moved
	}
	m.Offered = move(m.Offered)
	if played, ok := m.Played[before.savedName()]; ok {
		m.Played[after.savedName()] = move(played)
	}
}

// Pile deals from the decks in play, and repeats no card until all are played.
type Pile struct {
	Decks []*Deck
	Marks *Marks
}

type place struct {
	deck  *Deck
	index int
}

func (p place) card() Card { return p.deck.Cards[p.index] }

func (p place) key() string { return p.deck.keys[p.index] }

// Empty tells whether there is nothing to deal.
func (p Pile) Empty() bool {
	return !slices.ContainsFunc(p.Decks, func(d *Deck) bool { return len(d.Cards) > 0 })
}

// Deal returns the two sides of a card from a pile that is not Empty. It avoids
// the cards in people's hands while it can. The last unplayed spectrum is both sides.
func (p Pile) Deal(rng *rand.Rand, inHands ...Card) [2]Card {
	held := map[string]bool{}
	for _, card := range inHands {
		held[card.Key()] = true
	}
	isHeld := func(at place) bool { return held[at.key()] }
	fresh := slices.DeleteFunc(p.unplayed(), isHeld)
	if len(fresh) == 0 {
		p.reshuffle()
		fresh = withoutIfPossible(p.unplayed(), isHeld)
	}
	fresh = withoutIfPossible(fresh, func(at place) bool { return at.key() == p.Marks.Last })
	first := p.draw(fresh, rng)
	fresh = slices.DeleteFunc(fresh, func(at place) bool { return at.key() == first.key() })
	if len(fresh) == 0 {
		return [2]Card{first.card(), first.card()}
	}
	return [2]Card{first.card(), fresh[rng.IntN(len(fresh))].card()}
}

func (p Pile) reshuffle() {
	for _, d := range p.Decks {
		delete(p.Marks.Played, d.savedName())
	}
	p.Marks.Offered = nil
}

// withoutIfPossible drops the unwanted places, unless that would leave none.
func withoutIfPossible(places []place, unwanted func(place) bool) []place {
	if slices.ContainsFunc(places, func(at place) bool { return !unwanted(at) }) {
		return slices.DeleteFunc(places, unwanted)
	}
	return places
}

// draw favours the room's own cards until each has been offered once.
func (p Pile) draw(fresh []place, rng *rand.Rand) place {
	var early []place
	for _, at := range fresh {
		if at.deck.ID == OwnID && !p.Marks.Offered.has(at.index) {
			early = append(early, at)
		}
	}
	if len(early) == 0 {
		return fresh[rng.IntN(len(fresh))]
	}
	at := early[rng.IntN(len(early))]
	p.Marks.Offered = p.Marks.Offered.with(at.index, len(at.deck.Cards))
	return at
}

// Played takes a card out of every deck that holds it.
func (p Pile) Played(card Card) {
	if p.Marks.Played == nil {
		p.Marks.Played = map[string]bits{}
	}
	key := card.Key()
	p.Marks.Last = key
	for _, d := range p.Decks {
		name := d.savedName()
		if i, ok := d.index[key]; ok {
			p.Marks.Played[name] = p.Marks.Played[name].with(i, len(d.Cards))
		} else if p.Marks.Played[name] == nil {
			p.Marks.Played[name] = make(bits, (len(d.Cards)+7)/8)
		}
	}
}

// unplayed goes by key: a deck that came into play later may hold a card that another has marked.
func (p Pile) unplayed() []place {
	size, played := 0, map[string]bool{}
	for _, d := range p.Decks {
		size += len(d.Cards)
		marks := p.Marks.Played[d.savedName()]
		for i, key := range d.keys {
			if marks.has(i) {
				played[key] = true
			}
		}
	}
	fresh := make([]place, 0, size)
	for _, d := range p.Decks {
		for i, key := range d.keys {
			if !played[key] {
				fresh = append(fresh, place{d, i})
			}
		}
	}
	return fresh
}
