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

// PendingClaim is a Claim with the credential that the seat will get.
type PendingClaim struct {
	Claim
	credential
}

// ClaimSeat asks the host for a seat. The ticket's token holds nothing until
// the host approves. A newer claim replaces an older one for the same seat.
func (s *State) ClaimSeat(playerID, key string, env Env) (Ticket, error) {
	key, err := deviceKey(key, env.Rand)
	switch p := s.player(playerID); {
	case err != nil:
		return Ticket{}, err
	case s.OneDevice:
		return Ticket{}, refusal.RoomLocked
	case p == nil:
		return Ticket{}, refusal.UnknownPlayer
	case p.Present:
		return Ticket{}, refusal.PlayerPresent
	}
	s.Serial++
	token := tokenFor(key, s.Code, playerID, s.Serial)
	claim := PendingClaim{Claim{"c" + strconv.Itoa(s.Serial), playerID}, credential{HashToken(token), deviceHash(s.Code, key), s.Serial}}
	s.Claims = append(slices.DeleteFunc(s.Claims, func(c PendingClaim) bool { return c.Player == playerID }), claim)
	// A host who is away still hosts only while nobody is present, and she would wait for
	// herself. Anyone could join an open room and stand in, so granting it opens nothing new.
	if playerID == s.Host && !s.overDays() && (!s.Locked || len(s.Players) == 1) {
		s.grant(claim)
	}
	return Ticket{Code: s.Code, PlayerID: playerID, Token: token}, nil
}

func (s *State) claimOf(token TokenHash) *PendingClaim {
	if i := slices.IndexFunc(s.Claims, func(c PendingClaim) bool { return c.TokenHash == token }); i >= 0 {
		return &s.Claims[i]
	}
	return nil
}

// DropClaim ends the claim that a token made, if there is one.
func (s *State) DropClaim(token TokenHash) {
	s.Claims = slices.DeleteFunc(s.Claims, func(c PendingClaim) bool { return c.TokenHash == token })
}

func (s *State) grant(claim PendingClaim) {
	p := s.player(claim.Player)
	// The old device knows whatever this seat knew, should it join again.
	s.noteDeparture(*p, false)
	p.credential, p.ledger = claim.credential, ledger{}
	s.DropClaim(claim.TokenHash)
}

func answerClaim(c call) error {
	i := slices.IndexFunc(c.Claims, func(pending PendingClaim) bool { return pending.ID == c.fields.Claim })
	switch {
	case i < 0:
		return refusal.TooLate
	case c.move == Approve:
		c.grant(c.Claims[i])
	default:
		c.DropClaim(c.Claims[i].TokenHash)
	}
	return nil
}

func (s *State) settleClaims() {
	s.Claims = slices.DeleteFunc(s.Claims, func(c PendingClaim) bool { p := s.player(c.Player); return p == nil || p.Present })
}

// WhyShutOut explains to a token that the state before admitted why this one does not.
func (s *State) WhyShutOut(token TokenHash, before *State) *refusal.Error {
	if was := before.owner(token); was != nil && s.player(was.ID) != nil {
		return refusal.SeatMoved
	}
	claim := before.claimOf(token)
	if claim == nil {
		return refusal.BadToken
	}
	switch p := s.player(claim.Player); {
	case p == nil || slices.ContainsFunc(s.Claims, func(c PendingClaim) bool { return c.Player == p.ID }):
		return refusal.ClaimLapsed
	case p.Present:
		return refusal.ClaimOwnerBack
	}
	return refusal.ClaimDenied
}
