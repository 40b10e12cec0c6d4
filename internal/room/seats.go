package room

import (
	"slices"
	"strconv"
	"strings"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
	"wavelength/internal/text"
)

// Player is a seat and the proof of who holds it. On one device, all seats share a TokenHash.
type Player struct {
	game.Seat
	TokenHash TokenHash `json:"pass"`
	// Device is a hash of the key with which the seat was taken.
	Device string `json:"device,omitempty"`
	ledger
}

// departed is enough to recognise someone who leaves and comes straight back.
type departed struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Device string `json:"device,omitempty"`
}

const maxDeparted = 8

// Ticket is what a joiner gets.
type Ticket struct {
	Code     string `json:"code"`
	PlayerID string `json:"playerId,omitempty"`
	Token    string `json:"token,omitempty"`
}

// Bounds of a device's key, which must be as hard to guess as a token.
const (
	minKeyLength = 16
	maxKeyLength = 128
)

// Join seats a player. key is the device's optional secret: a second join with
// it gets the first one's ticket.
func (s *State) Join(name, key string, env Env) (Ticket, error) {
	if key == "" {
		key = randomKey(env.Rand)
	}
	if len(key) < minKeyLength || len(key) > maxKeyLength {
		return Ticket{}, refusal.Malformed.Because("key must have %d to %d characters", minKeyLength, maxKeyLength)
	}
	device := digest("device", s.Code, key)
	i := slices.IndexFunc(s.Players, func(p Player) bool { return p.Device == device })
	if i < 0 {
		if s.Locked || s.OneDevice {
			return Ticket{}, refusal.RoomLocked
		}
		p, err := s.seat(name, device)
		if err != nil {
			return Ticket{}, err
		}
		p.TokenHash, i = HashToken(tokenFor(key, s.Code, p.ID)), len(s.Players)-1
	}
	id := s.Players[i].ID
	s.Settle(env)
	return Ticket{Code: s.Code, PlayerID: id, Token: tokenFor(key, s.Code, id)}, nil
}

// ShareDevice seats the first player's friends on the same device, and closes
// the room to other phones.
func (s *State) ShareDevice(names []string) error {
	s.OneDevice = true
	for _, name := range names {
		if err := s.addSeat(name); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) addSeat(name string) error {
	p, err := s.seat(name, "")
	if err == nil {
		p.TokenHash = s.Players[0].TokenHash
	}
	return err
}

func (s *State) seat(typed, device string) (*Player, error) {
	if len(s.Players) >= game.MaxPlayers {
		return nil, refusal.RoomFull.At(game.MaxPlayers)
	}
	name, err := s.distinctName(typed, "")
	if err != nil {
		return nil, err
	}
	s.Serial++
	id := "p" + strconv.Itoa(s.Serial)
	s.recognise(id, typed, device)
	seat := game.Seat{ID: id, Name: name, Team: s.smallerTeam(), Present: true}
	s.Players = append(s.Players, Player{Seat: seat, Device: device})
	return &s.Players[len(s.Players)-1], nil
}

// recognise keeps a new seat from guessing a target that its owner saw from an old one.
func (s *State) recognise(id, name, device string) {
	key := text.Key(name)
	returned := func(was string) {
		if g, ok := s.Game.(game.Recogniser); ok {
			g.Returned(was, id)
		}
	}
	s.Departed = slices.DeleteFunc(s.Departed, func(d departed) bool {
		same := text.Key(d.Name) == key || device != "" && d.Device == device
		if same {
			returned(d.ID)
		}
		// The record of a psychic is kept, because a namesake may have come first.
		return same && !s.silenced(d.ID)
	})
	for _, p := range s.Players {
		if s.silenced(p.ID) && text.Key(p.Name) == key {
			returned(p.ID)
		}
	}
}

// distinctName numbers a name that reads like another player's.
func (s *State) distinctName(typed, own string) (string, error) {
	name, err := game.Typed(typed, MaxNameLength, refusal.EmptyName)
	if err != nil {
		return "", err
	}
	taken := map[string]bool{}
	for _, p := range s.Players {
		if p.ID != own {
			taken[text.Key(p.Name)] = true
		}
	}
	letters := []rune(name)
	for n := 2; taken[text.Key(name)]; n++ {
		suffix := " " + strconv.Itoa(n)
		name = strings.TrimSpace(string(letters[:min(len(letters), MaxNameLength-len(suffix))])) + suffix
	}
	return name, nil
}

func (s *State) smallerTeam() game.Team {
	// Those who are here count first; empty seats only break a tie.
	weight := map[game.Team]int{}
	for _, p := range s.Players {
		weight[p.Team]++
		if p.Present {
			weight[p.Team] += game.MaxPlayers
		}
	}
	if weight[game.Teal] < weight[game.Coral] {
		return game.Teal
	}
	return game.Coral
}

func (s *State) unseat(gone func(Player) bool) {
	s.Players = slices.DeleteFunc(s.Players, func(p Player) bool {
		if gone(p) {
			s.Departed = append(s.Departed, departed{ID: p.ID, Name: p.Name, Device: p.Device})
		}
		return gone(p)
	})
	excess := len(s.Departed) - maxDeparted
	s.Departed = slices.DeleteFunc(s.Departed, func(d departed) bool {
		if excess <= 0 || s.silenced(d.ID) {
			return false
		}
		excess--
		return true
	})
}

// SetPresent records who is here, and reports whether that is news. Settle must follow.
func (s *State) SetPresent(here func(Player) bool) (changed bool) {
	for i, p := range s.Players {
		s.Players[i].Present = here(p)
		changed = changed || p.Present != s.Players[i].Present
	}
	return changed
}

func (s *State) settleHost() {
	host := s.player(s.Host)
	switch i := slices.IndexFunc(s.Players, func(p Player) bool { return p.Present }); {
	case len(s.Players) == 0:
		// Nobody would be left to unlock the door.
		s.Host, s.Locked = "", false
	case host == nil || !host.Present && i >= 0:
		s.Host = s.Players[max(i, 0)].ID
	}
}

func (s *State) player(id string) *Player {
	return s.find(func(p *Player) bool { return p.ID == id })
}

// owner returns the first seat that a token holds.
func (s *State) owner(token TokenHash) *Player {
	return s.find(func(p *Player) bool { return token != "" && p.TokenHash == token })
}

func (s *State) find(match func(*Player) bool) *Player {
	for i := range s.Players {
		if match(&s.Players[i]) {
			return &s.Players[i]
		}
	}
	return nil
}

// Admits tells whether a token holds a seat or is waiting for one.
func (s *State) Admits(token TokenHash) bool { return s.owner(token) != nil || s.claimOf(token) != nil }

// Actor returns the player for whom a token sees and acts now, or "". On one
// device that is whoever should be holding it.
func (s *State) Actor(token TokenHash) string {
	owner := s.owner(token)
	if owner == nil {
		return ""
	}
	if s.OneDevice {
		if waiting := s.waiting(s.table()); len(waiting) > 0 {
			return waiting[0]
		}
	}
	return owner.ID
}
