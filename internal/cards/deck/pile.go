package deck

import (
	"math/rand/v2"
	"slices"
)

// OwnID is the id of a room's own deck.
const OwnID = "own"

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

func (p place) classic() bool { return p.deck.ID == Classic }

// Empty tells whether there is nothing to deal.
func (p Pile) Empty() bool {
	retired := p.keysIn(p.Marks.Retired)
	return !slices.ContainsFunc(p.Decks, func(d *Deck) bool {
		return slices.ContainsFunc(d.keys, func(key string) bool { return !retired[key] })
	})
}

// Deal returns the two sides of a card. One is classic while any of those is unplayed. It avoids the
// cards in people's hands while it can. The last unplayed spectrum is both sides. A pile that is Empty
// only because every card is retired deals those.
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
	first := p.draw(besideClassic(fresh), rng)
	fresh = slices.DeleteFunc(fresh, func(at place) bool { return at.key() == first.key() })
	if len(fresh) == 0 {
		return [2]Card{first.card(), first.card()}
	}
	if !first.classic() {
		fresh = withoutIfPossible(fresh, func(at place) bool { return !at.classic() })
	}
	second := fresh[rng.IntN(len(fresh))]
	if second.classic() && first.deck.ID != OwnID {
		first, second = second, first
	}
	return [2]Card{first.card(), second.card()}
}

// fewCards is too few to fill one side of every card: the same ones would nag.
const fewCards = 12

// besideClassic lists what may be offered beside a classic card.
func besideClassic(fresh []place) []place {
	if others := slices.DeleteFunc(slices.Clone(fresh), place.classic); len(others) > fewCards {
		return others
	}
	return fresh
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
	p.Marks.Offered = p.Marks.Offered.with(at.index, at.deck.size, true)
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
			p.Marks.Played[name] = p.Marks.Played[name].with(d.slots[i], d.size, true)
		} else if p.Marks.Played[name] == nil {
			p.Marks.Played[name] = newBits(d.size)
		}
	}
}

// Retire takes a card out of the room, through every reshuffle, or brings it back.
// It reports whether any deck in play holds the card.
func (p Pile) Retire(card Card, on bool) (held bool) {
	key := card.Key()
	for _, d := range p.Decks {
		i, ok := d.index[key]
		if !ok {
			continue
		}
		if p.Marks.Retired == nil {
			p.Marks.Retired = map[string]bits{}
		}
		name := d.savedName()
		p.Marks.Retired[name], held = p.Marks.Retired[name].with(d.slots[i], d.size, on), true
		if slices.Max(p.Marks.Retired[name]) == 0 {
			delete(p.Marks.Retired, name)
		}
	}
	return held
}

// Retired lists the retired cards of the decks in play.
func (p Pile) Retired() []Card {
	var cards []Card
	retired := p.keysIn(p.Marks.Retired)
	for _, d := range p.Decks {
		for i := 0; i < len(d.keys) && len(retired) > 0; i++ {
			if retired[d.keys[i]] {
				cards = append(cards, d.Cards[i])
				delete(retired, d.keys[i])
			}
		}
	}
	return cards
}

// keysIn goes by key: a deck that came into play later may hold a card that another has marked.
func (p Pile) keysIn(marks map[string]bits) map[string]bool {
	keys := map[string]bool{}
	for _, d := range p.Decks {
		marked := marks[d.savedName()]
		for i := 0; i < len(d.keys) && marked != nil; i++ {
			if marked.has(d.slots[i]) {
				keys[d.keys[i]] = true
			}
		}
	}
	return keys
}

func (p Pile) unplayed() []place {
	size := 0
	for _, d := range p.Decks {
		size += len(d.Cards)
	}
	all := make([]place, 0, size)
	for _, d := range p.Decks {
		for i := range d.Cards {
			all = append(all, place{d, i})
		}
	}
	retired, played := p.keysIn(p.Marks.Retired), p.keysIn(p.Marks.Played)
	all = withoutIfPossible(all, func(at place) bool { return retired[at.key()] })
	return slices.DeleteFunc(all, func(at place) bool { return played[at.key()] })
}
