// Package table is what every game's rules need to know about who is playing.
package game

import (
	"slices"

	"wavelength/internal/refusal"
)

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

// Has tells a player from a watcher or someone who left.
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

// Without returns the ids that are not among others.
func Without(ids, others []string) []string {
	return slices.DeleteFunc(append([]string{}, ids...), func(id string) bool { return slices.Contains(others, id) })
}

// Phase is a step of a game.
type Phase string

// The phases that all modes share.
const (
	Lobby  Phase = "lobby"
	Reveal Phase = "reveal"
	Over   Phase = "over"
)

// During refuses a move outside its phases, telling one that comes too late
// from one that comes too soon. order lists a round's phases.
func During(order []Phase, now Phase, phases ...Phase) error {
	switch {
	case slices.Contains(phases, now):
		return nil
	case slices.Index(order, now) > slices.Index(order, phases[len(phases)-1]):
		return refusal.TooLate
	}
	return refusal.NotNow
}

// Only refuses a player unless the move is theirs.
func Only(theirs bool) error {
	if !theirs {
		return refusal.NotYourTurn
	}
	return nil
}

// Move is the type of an action.
type Move string

// The moves that all modes share.
const (
	Clue Move = "clue"
	Next Move = "next"
	Pass Move = "pass"
	End  Move = "end"
)
