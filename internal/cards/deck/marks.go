package deck

import "maps"

// Marks is a room's saved memory of its cards: a bit for each card of a deck,
// so that it does not grow however long the room plays.
type Marks struct {
	Played map[string]bits `json:"played,omitempty"`
	// Retired marks the cards that the host has taken out of the room.
	Retired map[string]bits `json:"retired,omitempty"`
	// Offered marks the room's own cards that have been offered once.
	Offered bits `json:"offered,omitempty"`
	// Last is the key of the card played last, which a reshuffle keeps back.
	Last string `json:"last,omitempty"`
}

// Clone returns a copy that a Pile can change without touching m.
func (m Marks) Clone() Marks {
	m.Played, m.Retired = maps.Clone(m.Played), maps.Clone(m.Retired)
	return m
}

// IsZero keeps empty marks out of a saved room.
func (m Marks) IsZero() bool {
	return len(m.Played) == 0 && len(m.Retired) == 0 && len(m.Offered) == 0 && m.Last == ""
}

// Follow keeps the marks on the same cards when the room's own deck is edited.
func (m *Marks) Follow(before, after *Deck) {
	move := func(old bits) bits {
		moved := newBits(after.size)
		for was, key := range before.keys {
			if !old.has(was) {
				continue
			}
			if i, ok := after.index[key]; ok {
				moved[i/8] |= 1 << (i % 8)
			}
		}
		return moved
	}
	m.Offered = move(m.Offered)
	for _, marks := range []map[string]bits{m.Played, m.Retired} {
		if old, ok := marks[before.savedName()]; ok {
			marks[after.savedName()] = move(old)
		}
	}
}

// bits is copied on every change, so clones of Marks share it safely.
type bits []byte

func newBits(size int) bits { return make(bits, (size+7)/8) }

func (b bits) has(i int) bool { return i/8 < len(b) && b[i/8]&(1<<(i%8)) != 0 }

// with sets or clears one of at least size bits.
func (b bits) with(i, size int, on bool) bits {
	c := newBits(max(size, 8*len(b)))
	copy(c, b)
	c[i/8] &^= 1 << (i % 8)
	if on {
		c[i/8] |= 1 << (i % 8)
	}
	return c
}
