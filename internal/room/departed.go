package room

import (
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/text"
)

const (
	// maxDeparted is how many departures a room remembers.
	maxDeparted = game.MaxPlayers
	// maxLeftShown is how many of them a state lists.
	maxLeftShown = 20
)

// unseat takes seats away, and remembers who had them.
func (s *State) unseat(removed bool, gone func(Player) bool) {
	s.Players = slices.DeleteFunc(s.Players, func(p Player) bool {
		if gone(p) {
			s.noteDeparture(p, removed)
		}
		return gone(p)
	})
}

func (s *State) noteDeparture(p Player, removed bool) {
	s.Departed = slices.DeleteFunc(s.Departed, func(d game.Departed) bool { return d.ID == p.ID && d.Name == p.Name && d.Device == p.Device })
	s.Departed = append(s.Departed, game.Departed{
		ID: p.ID, Name: p.Name, Face: p.Face, Team: p.Team, Device: p.Device, Round: s.RoundNumber(), Removed: removed,
	})
	if len(s.Departed) > maxDeparted {
		// Whoever knows the target must still be recognised.
		oldest := max(0, slices.IndexFunc(s.Departed, func(d game.Departed) bool { return !s.silenced(d.ID) }))
		s.Departed = slices.Delete(s.Departed, oldest, oldest+1)
	}
}

// leftFrom finds the person who last left from a device. A device whose seat moved to another one finds nobody.
func (s *State) leftFrom(device string) (was game.Departed, found bool) {
	for _, d := range slices.Backward(s.Departed) {
		if device != "" && d.Device == device && s.player(d.ID) == nil {
			return d, true
		}
	}
	return was, false
}

// recognise tells the game who a joiner may have been, by their name or device,
// so that a new id never lets anyone guess a target that they have seen.
func (s *State) recognise(id, name, device string) {
	g, ok := s.Game.(game.Recogniser)
	if !ok {
		return
	}
	key, t := text.Key(name), s.table()
	for _, d := range s.Departed {
		if d.ID != id && (text.Key(d.Name) == key || device != "" && d.Device == device) {
			g.Returned(d.ID, id, t)
		}
	}
	for _, p := range s.Players {
		if text.Key(p.Name) == key {
			g.Returned(p.ID, id, t)
		}
	}
}

// leftThisGame lists the people whom the game may still name, although they have no seat.
func (s *State) leftThisGame(t game.Table) (left []game.Seat) {
	for _, d := range s.Departed[max(0, len(s.Departed)-maxLeftShown):] {
		if d.Round > s.PastRounds && !t.Has(d.ID) && !slices.ContainsFunc(left, func(l game.Seat) bool { return l.ID == d.ID }) {
			left = append(left, t.Person(d.ID))
		}
	}
	return left
}
