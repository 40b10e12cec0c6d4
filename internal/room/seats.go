package room

import (
	"strconv"
	"strings"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
	"wavelength/internal/text"
)

// Player is a seat and the proof of who holds it. On one device, all seats share a token.
type Player struct {
	game.Seat
	credential
	ledger
}

// Ticket is what a joiner gets.
type Ticket struct {
	Code     string `json:"code"`
	PlayerID string `json:"playerId,omitempty"`
	Token    string `json:"token,omitempty"`
}

// Join seats a player. key is the device's optional secret: a second join with
// it gets the first one's ticket, and a join after leaving gets the same id.
func (s *State) Join(name, key string, env Env) (Ticket, error) {
	key, err := deviceKey(key, env.Rand)
	if err != nil {
		return Ticket{}, err
	}
	device := deviceHash(s.Code, key)
	p := s.find(func(p *Player) bool { return p.Device == device })
	if p == nil {
		if s.Locked || s.OneDevice {
			return Ticket{}, refusal.RoomLocked
		}
		if p, err = s.seat(name, device); err != nil {
			return Ticket{}, err
		}
		p.TokenHash = HashToken(tokenFor(key, s.Code, p.ID, p.Issue))
	}
	ticket := Ticket{Code: s.Code, PlayerID: p.ID, Token: tokenFor(key, s.Code, p.ID, p.Issue)}
	s.Settle(env)
	return ticket, nil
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
	p := Player{Seat: game.Seat{ID: "p" + strconv.Itoa(s.Serial), Name: name, Team: s.smallerTeam(), Present: true}}
	p.Device, p.Face = device, s.firstFace(p.ID)
	if was, returning := s.leftFrom(device); returning {
		p.ID, p.Face, p.Issue = was.ID, was.Face, s.Serial
	}
	p.Face = s.freeFace(p.Face)
	s.recognise(p.ID, typed, device)
	s.Players = append(s.Players, p)
	return &s.Players[len(s.Players)-1], nil
}

// distinctName adds a number to a name that reads like another player's.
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

// SetPresent records who is here, and reports whether that changed. Settle must follow.
func (s *State) SetPresent(here func(Player) bool) (changed bool) {
	for i, p := range s.Players {
		s.Players[i].Present = here(p)
		changed = changed || p.Present != s.Players[i].Present
	}
	return changed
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

// Seats tells whether a token holds a seat.
func (s *State) Seats(token TokenHash) bool { return s.owner(token) != nil }

// Admits tells whether a token holds a seat or is waiting for one.
func (s *State) Admits(token TokenHash) bool { return s.Seats(token) || s.claimOf(token) != nil }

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
