package game

import (
	"cmp"
	"slices"

	"wavelength/internal/cards/deck"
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
	ID   string `json:"id"`
	Name string `json:"name"`
	Team Team   `json:"team"`
	// Present is about the connection. A player who sits Out may still be present.
	Present bool `json:"present"`
	Out     bool `json:"out,omitempty"`
	Face    int  `json:"face"`
}

// Playing tells whether a round may wait for the player.
func (s Seat) Playing() bool { return s.Present && !s.Out }

// Departed is someone who left, or a device whose seat moved to another.
type Departed struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Face int    `json:"face,omitempty"`
	Team Team   `json:"team,omitempty"`
	// Device is the room's hash of their browser's key.
	Device string `json:"device,omitempty"`
	// Round is the round in which they left.
	Round   int  `json:"round,omitempty"`
	Removed bool `json:"removed,omitempty"`
}

// Table lists the seats, longest-seated first.
type Table struct {
	Seats []Seat
	// Departed is oldest first.
	Departed []Departed
	Host     string
	// OneDevice makes one tap speak for everyone, and every player the host.
	OneDevice bool
	// Translate adds the viewer's wording to a card. It is nil outside a view.
	Translate func(deck.Card) deck.Card
}

// Worded returns a card as a view shows it.
func (t Table) Worded(card deck.Card) deck.Card {
	if t.Translate == nil {
		return card
	}
	return t.Translate(card)
}

// Seat returns a player's seat, or the zero Seat.
func (t Table) Seat(id string) Seat {
	if i := slices.IndexFunc(t.Seats, func(s Seat) bool { return s.ID == id }); i >= 0 {
		return t.Seats[i]
	}
	return Seat{}
}

// Person returns a player's seat, or the last one of someone who left, or the zero Seat.
func (t Table) Person(id string) Seat {
	if seat := t.Seat(id); seat.ID != "" {
		return seat
	}
	d := t.departure(id)
	return Seat{ID: d.ID, Name: d.Name, Team: d.Team, Face: d.Face}
}

// NameOr returns someone's present name, or the saved one if the room has forgotten them.
func (t Table) NameOr(id, saved string) string { return cmp.Or(t.Person(id).Name, saved) }

func (t Table) departure(id string) Departed {
	for _, d := range slices.Backward(t.Departed) {
		if d.ID == id {
			return d
		}
	}
	return Departed{}
}

// Removed tells whether the host removed someone, who has not come back.
func (t Table) Removed(id string) bool { return t.departure(id).Removed && !t.Has(id) }

// People lists the players, and then those who left.
func (t Table) People() []Seat {
	people := append([]Seat{}, t.Seats...)
	for _, d := range t.Departed {
		if !slices.ContainsFunc(people, func(s Seat) bool { return s.ID == d.ID }) {
			people = append(people, t.Person(d.ID))
		}
	}
	return people
}

// TakesPart tells whether someone is seated and not sitting out. They may be away.
func (t Table) TakesPart(id string) bool { return t.Has(id) && !t.Seat(id).Out }

// Has tells whether a player is seated.
func (t Table) Has(id string) bool { return t.Seat(id).ID != "" }

// HostOnly refuses a player who lacks the host's powers.
func (t Table) HostOnly(id string) error {
	if !t.OneDevice && id != t.Host {
		return refusal.NotHost
	}
	return nil
}

// Present lists the players of a team who are here and not sitting out. Group means everyone.
func (t Table) Present(team Team, except ...string) []string {
	ids := make([]string, 0, len(t.Seats))
	for _, s := range t.Seats {
		if s.Playing() && (team == Group || s.Team == team) && !slices.Contains(except, s.ID) {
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

// AlsoSeenBy returns seen, a list of who knows a secret, with now added. It drops
// those whom the room has forgotten, so that joining and leaving cannot grow it without end.
func (t Table) AlsoSeenBy(seen []string, now string) []string {
	known := slices.DeleteFunc(slices.Clone(seen), func(id string) bool { return id == now || t.Person(id).ID == "" })
	return append(known, now)
}
