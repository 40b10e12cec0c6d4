package dial

import (
	"maps"
	"slices"

	"wavelength/internal/game"
)

// Place is the move that puts down a private needle.
const Place game.Move = "place"

// Needles holds private needles' positions, by player id.
type Needles map[string]int

// Needle is a needle at the reveal.
type Needle struct {
	Pos    int `json:"pos"`
	Points int `json:"points"`
}

// With returns the needles with one placed or moved. It copies them, so clones of a game share them.
func (n Needles) With(player string, pos int) Needles {
	next := Needles{}
	maps.Copy(next, n)
	next[player] = pos
	return next
}

// Without returns the needles of everyone but those who are gone.
func (n Needles) Without(gone func(player string) bool) Needles {
	kept := maps.Clone(n)
	maps.DeleteFunc(kept, func(id string, _ int) bool { return gone(id) })
	return kept
}

// Scored returns each needle with its wedge.
func (n Needles) Scored(target int) map[string]Needle {
	return eachNeedle(n, func(pos int) Needle { return Needle{pos, Wedge(pos, target)} })
}

// Wedges returns what each needle scores.
func (n Needles) Wedges(target int) map[string]int {
	return eachNeedle(n, func(pos int) int { return Wedge(pos, target) })
}

// AverageWedge returns what the needles score on average, or 0 if there are none.
func (n Needles) AverageWedge(target int) float64 {
	sum := 0
	for _, pos := range n {
		sum += Wedge(pos, target)
	}
	return float64(sum) / float64(max(len(n), 1))
}

func eachNeedle[T any](n Needles, f func(pos int) T) map[string]T {
	results := make(map[string]T, len(n))
	for id, pos := range n {
		results[id] = f(pos)
	}
	return results
}

// NeedlesView is what one viewer may see of the private needles.
type NeedlesView struct {
	Placed  []string          `json:"placed,omitempty"`
	Own     *int              `json:"own,omitempty"`
	Needles map[string]Needle `json:"needles,omitempty"`
}

// View shows who has placed a needle, and where only to its owner, until the target is revealed.
func (n Needles) View(viewer string, target int, revealed bool) NeedlesView {
	if len(n) == 0 {
		return NeedlesView{}
	}
	v := NeedlesView{Placed: slices.Sorted(maps.Keys(n))}
	if pos, placed := n[viewer]; placed {
		v.Own = &pos
	}
	if revealed {
		v.Needles = n.Scored(target)
	}
	return v
}
