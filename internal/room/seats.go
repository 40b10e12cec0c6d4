package room

import (
	"cmp"
	"slices"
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
	// Waiting says that the token holds no seat until the host approves.
	Waiting bool `json:"waiting,omitempty"`
}

// Join seats a player. key is the device's optional secret: a second join with
// it gets the first one's ticket, and a join after leaving gets the same id.
func (s *State) Join(name, key string, env Env) (Ticket, error) {
	return s.JoinAs(Joiner{Name: name, Key: key}, env)
}

// Joiner is someone who asks for a seat. With Out they sit out from the start.
type Joiner struct {
	Name string `json:"name,omitempty"`
	Key  string `json:"key,omitempty"`
	Out  bool   `json:"out,omitempty"`
}

// JoinAs is Join with all its options.
func (s *State) JoinAs(j Joiner, env Env) (Ticket, error) {
	key, err := s.deviceKey(j.Key, env.Rand)
	if err != nil {
		return Ticket{}, err
	}
	device := deviceHash(s.Code, key)
	ticket := func(id string, c credential) Ticket {
		return Ticket{Code: s.Code, PlayerID: id, Token: tokenFor(key, s.Code, id, c.Issue), Waiting: s.player(id) == nil}
	}
	if p := s.find(func(p *Player) bool { return p.Device == device }); p != nil {
		return ticket(p.ID, p.credential), nil
	}
	if s.Locked || s.OneDevice {
		return Ticket{}, refusal.RoomLocked
	}
	if i := slices.IndexFunc(s.Claims, func(c PendingClaim) bool { return c.newcomer() && c.Device == device }); i >= 0 {
		return ticket(s.Claims[i].Player, s.Claims[i].credential), nil
	}
	p := s.newPlayer(j.Name, device)
	p.Out, p.TokenHash = j.Out, HashToken(ticket(p.ID, p.credential).Token)
	if s.Admitting {
		err = s.askToJoin(p)
	} else {
		err = s.seat(p)
	}
	if err != nil {
		return Ticket{}, err
	}
	s.Settle(env)
	return ticket(p.ID, p.credential), nil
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
	p := s.newPlayer(name, "")
	p.TokenHash = s.Players[0].TokenHash
	return s.seat(p)
}

// newPlayer gives a joiner an id: a new one, or the one with which their device left.
func (s *State) newPlayer(typed, device string) Player {
	s.Serial++
	p := Player{Seat: game.Seat{ID: "p" + strconv.Itoa(s.Serial), Name: typed}, credential: credential{Device: device}}
	if was, returning := s.leftFrom(device); returning {
		p.ID, p.Issue = was.ID, s.Serial
	}
	return p
}

// seat adds a new player, whose name is as they typed it.
func (s *State) seat(p Player) (err error) {
	if len(s.Players) >= game.MaxPlayers {
		return refusal.RoomFull.At(game.MaxPlayers)
	}
	typed := p.Name
	if p.Name, err = s.distinctName(typed, ""); err != nil {
		return err
	}
	p.Team, p.Present, p.Face = s.smallerTeam(), true, s.faceFor(p)
	s.recognise(p.ID, typed, p.Device)
	s.Players = append(s.Players, p)
	return nil
}

// cleanName tidies a typed name, and refuses one that the room cannot show.
func (s *State) cleanName(typed string) (string, error) {
	name, err := game.Typed(typed, MaxNameLength, refusal.EmptyName)
	return name, cmp.Or(err, s.checkWords(name))
}

// distinctName adds a number to a name that reads like another player's.
func (s *State) distinctName(typed, own string) (string, error) {
	name, err := s.cleanName(typed)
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
