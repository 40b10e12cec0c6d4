package room

import (
	"slices"
	"strconv"

	"wavelength/internal/refusal"
)

// Claim is a request, from another device, for the seat of a player who is away.
type Claim struct {
	ID     string `json:"id"`
	Player string `json:"player"`
}

type claim struct {
	Claim
	TokenHash TokenHash `json:"pass"`
}

// ClaimSeat asks the host for a seat. The ticket's token holds nothing until
// the host approves. A newer claim replaces an older one for the same seat.
func (s *State) ClaimSeat(playerID string, env Env) (Ticket, error) {
	switch p := s.player(playerID); {
	case s.OneDevice:
		return Ticket{}, refusal.RoomLocked
	case p == nil:
		return Ticket{}, refusal.UnknownPlayer
	case p.Present:
		return Ticket{}, refusal.PlayerPresent
	}
	s.Serial++
	id := "c" + strconv.Itoa(s.Serial)
	token := tokenFor(randomKey(env.Rand), s.Code, id)
	s.Claims = slices.DeleteFunc(s.Claims, func(c claim) bool { return c.Player == playerID })
	s.Claims = append(s.Claims, claim{Claim{ID: id, Player: playerID}, HashToken(token)})
	return Ticket{Code: s.Code, PlayerID: playerID, Token: token}, nil
}

func (s *State) claimOf(token TokenHash) *claim {
	if i := slices.IndexFunc(s.Claims, func(c claim) bool { return c.TokenHash == token }); i >= 0 {
		return &s.Claims[i]
	}
	return nil
}

func answerClaim(c call) error {
	i := slices.IndexFunc(c.Claims, func(pending claim) bool { return pending.ID == c.fields.Claim })
	if i < 0 {
		return refusal.TooLate
	}
	if c.move == Approve {
		p := c.player(c.Claims[i].Player)
		p.TokenHash, p.Device, p.ledger = c.Claims[i].TokenHash, "", ledger{}
	}
	c.Claims = slices.Delete(c.Claims, i, i+1)
	return nil
}
