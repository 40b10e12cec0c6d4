package game

import (
	"slices"

	"wavelength/internal/refusal"
)

// MaxPlayers is how many seats a table has.
const MaxPlayers = 100

// Team names a side. Modes without sides play as Group.
type Team string

// The teams.
const (
	Coral Team = "coral"
	Teal  Team = "teal"
	Group Team = "group"
)

// Other returns the opposing team.
func (t Team) Other() Team {
	if t == Coral {
		return Teal
	}
	return Coral
}

// Seat is one player.
type Seat struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Team    Team   `json:"team"`
	Present bool   `json:"present"`
}

// Table lists the seats, longest-seated first.
type Table struct {
	Seats []Seat
	Host  string
	// OneDevice makes one tap speak for everyone, and every player the host.
	OneDevice bool
}

// Seat returns a player's seat, or the zero Seat.
func (t Table) Seat(id string) Seat {
	if i := slices.IndexFunc(t.Seats, func(s Seat) bool { return s.ID == id }); i >= 0 {
		return t.Seats[i]
	}
	return Seat{}
}

// Has tells whether a player is seated.
func (t Table) Has(id string) bool { return t.Seat(id).ID != "" }

// HostOnly refuses a player who lacks the host's powers.
func (t Table) HostOnly(id string) error {
	if !t.OneDevice && id != t.Host {
		return refusal.NotHost
	}
	return nil
}

// Present lists the players of a team who are here. Group means everyone.
func (t Table) Present(team Team, except ...string) []string {
	ids := make([]string, 0, len(t.Seats))
	for _, s := range t.Seats {
		if s.Present && (team == Group || s.Team == team) && !slices.Contains(except, s.ID) {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// Short refuses a round to a team with fewer than two present players.
func (t Table) Short(team Team) *refusal.Error {
	switch {
	case len(t.Present(team)) >= 2:
		return nil
	case team == Group:
		return refusal.NeedTwoPlayers
	}
	return refusal.NeedTwoPerTeam
}

// Without returns the items that are not among others.
func Without[T comparable](items, others []T) []T {
	return slices.DeleteFunc(append([]T{}, items...), func(item T) bool { return slices.Contains(others, item) })
}
