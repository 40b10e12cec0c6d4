package room

import (
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

// maxBarred is how many people a room keeps out. Beyond it, the first is forgotten.
const maxBarred = 2 * game.MaxPlayers

// Barred is a player or a watcher whom the host keeps out.
type Barred struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// barring adds the hashes of a player's browsers. A watcher's id is such a hash already.
type barring struct {
	Barred
	Devices []string `json:"devices,omitempty"`
}

func (s *State) bar(id, name string, devices ...string) {
	s.Barred = slices.DeleteFunc(s.Barred, func(b barring) bool { return b.ID == id })
	s.Barred = latest(append(s.Barred, barring{Barred{id, name}, devices}), maxBarred)
}

// checkKey refuses the key of a browser that is kept out.
func (s *State) checkKey(key string) error {
	if len(s.Barred) == 0 {
		return nil
	}
	watcher, device := WatcherID(key), deviceHash(s.Code, key)
	barred := slices.ContainsFunc(s.Barred, func(b barring) bool { return b.ID == watcher || slices.Contains(b.Devices, device) })
	return unless(!barred, refusal.Removed)
}

func remove(c call) error {
	if c.fields.Watcher != "" {
		return c.removeWatcher(c.fields.Watcher)
	}
	gone := c.player(c.fields.Player)
	switch {
	case gone == nil:
		return refusal.UnknownPlayer
	case gone.ID == c.StandInFor:
		return refusal.StandIn
	case c.OneDevice && gone == &c.Players[0] && len(c.Players) > 1:
		// A shared device keeps its receipts with its first seat.
		c.Players[1].ledger = gone.ledger
	case !c.OneDevice && gone.ID != c.actor:
		c.bar(gone.ID, gone.Name, c.devicesOf(*gone)...)
	}
	c.Chat = slices.DeleteFunc(slices.Clone(c.Chat), func(line ChatLine) bool { return line.Player == gone.ID })
	c.unseat(true, func(p Player) bool { return p.ID == c.fields.Player })
	return nil
}

// devicesOf lists every browser that has held a player's seat, unless someone else now plays on it.
func (s *State) devicesOf(p Player) []string {
	devices := []string{p.Device}
	for _, d := range s.Departed {
		if d.ID == p.ID && s.find(func(other *Player) bool { return other.Device == d.Device }) == nil {
			devices = append(devices, d.Device)
		}
	}
	return devices
}

func letBack(c call) error {
	c.Barred = slices.DeleteFunc(c.Barred, func(b barring) bool { return b.ID == c.fields.Player })
	return nil
}

func (s *State) shownBarred() (shown []Barred) {
	for _, b := range s.Barred {
		shown = append(shown, b.Barred)
	}
	return shown
}
