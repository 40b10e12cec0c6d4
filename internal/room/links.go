package room

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"slices"
	"time"

	"wavelength/internal/refusal"
)

// SeatLinkLife is how long a link to a seat works.
const SeatLinkLife = 5 * time.Minute

// seatLink hands a seat's token to one more device. The token is sealed with
// the link's secret, which is not saved, so a saved room gives neither away.
type seatLink struct {
	Player  string    `json:"player"`
	Hash    string    `json:"hash"`
	Sealed  []byte    `json:"sealed"`
	Expires time.Time `json:"expires"`
}

// seal also unseals. Each secret is used once, and a token is shorter than the pad.
func seal(data []byte, secret string) []byte {
	pad, sealed := sha256.Sum256([]byte("seal "+secret)), make([]byte, len(data))
	subtle.XORBytes(sealed, data, pad[:])
	return sealed
}

// LinkSeat returns a secret that seats one more device beside the holder of a token. It replaces their earlier one.
func (s *State) LinkSeat(token string, env Env) (secret string, err error) {
	p := s.owner(HashToken(token))
	if p == nil {
		return "", refusal.BadToken
	}
	secret = digest(fmt.Sprint(env.Rand.Uint64(), env.Rand.Uint64(), env.Rand.Uint64()))
	link := seatLink{Player: p.ID, Hash: digest("link", secret), Sealed: seal([]byte(token), secret), Expires: env.Now.Add(SeatLinkLife).UTC()}
	s.Links = append(slices.DeleteFunc(s.Links, func(l seatLink) bool { return l.Player == p.ID }), link)
	return secret, nil
}

// UseSeatLink spends a link's secret. key is the new device's, as in Join.
func (s *State) UseSeatLink(secret, key string, env Env) (Ticket, error) {
	key, err := s.deviceKey(key, env.Rand)
	if err != nil {
		return Ticket{}, err
	}
	s.dropOldLinks(env.Now)
	i := slices.IndexFunc(s.Links, func(l seatLink) bool { return l.Hash == digest("link", secret) })
	if i < 0 {
		return Ticket{}, refusal.LinkExpired
	}
	token := string(seal(s.Links[i].Sealed, secret))
	s.Links = slices.Delete(s.Links, i, i+1)
	p := s.owner(HashToken(token))
	if p == nil {
		return Ticket{}, refusal.LinkExpired
	}
	// The new device knows whatever this seat knows, should it ever join by itself.
	s.noteDeparture(Player{Seat: p.Seat, credential: credential{Device: deviceHash(s.Code, key)}}, false)
	return Ticket{Code: s.Code, PlayerID: p.ID, Token: token}, nil
}

func (s *State) dropOldLinks(now time.Time) {
	s.Links = slices.DeleteFunc(s.Links, func(l seatLink) bool { return !now.Before(l.Expires) })
}
