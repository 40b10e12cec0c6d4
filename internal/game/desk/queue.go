package desk

import (
	"slices"

	"wavelength/internal/game"
)

// Queue lists those who have been psychic, longest ago first. It is copied on
// every change, so clones of a game share it.
type Queue []string

// Order sorts players by how long they have waited. Those who have had no turn come first.
func (q Queue) Order(players []string) []string {
	slices.SortStableFunc(players, func(a, b string) int { return slices.Index(q, a) - slices.Index(q, b) })
	return players
}

// After returns the queue once a player has been psychic. Someone who left keeps
// their place for as long as the room remembers them.
func (q Queue) After(psychic string, t game.Table) Queue {
	others := slices.DeleteFunc(slices.Clone(q), func(id string) bool { return id == psychic || t.Person(id).ID == "" })
	return append(others, psychic)
}

// Last returns the latest psychic, or "".
func (q Queue) Last() string {
	if len(q) == 0 {
		return ""
	}
	return q[len(q)-1]
}
