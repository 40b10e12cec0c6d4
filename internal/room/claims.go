package room

import (
	"cmp"
	"slices"
	"strconv"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

// Claim is a request that the host answers: for the seat of a player who is away, or with a Name, for a new seat.
type Claim struct {
	ID     string `json:"id"`
	Player string `json:"player"`
	Name   string `json:"name,omitempty"`
}

func (c Claim) newcomer() bool { return c.Name != "" }

// PendingClaim is a Claim with the credential that the seat will get.
type PendingClaim struct {
	Claim
	credential
}

// ClaimSeat asks the host for a seat. The ticket's token holds nothing until
// the host approves. A newer claim replaces an older one for the same seat.
func (s *State) ClaimSeat(playerID, key string, env Env) (Ticket, error) {
	key, err := s.deviceKey(key, env.Rand)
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
	claim := PendingClaim{s.newClaim(playerID, ""), credential{HashToken(token), deviceHash(s.Code, key), s.Serial}}
	s.Claims = append(slices.DeleteFunc(s.Claims, func(c PendingClaim) bool { return c.Player == playerID }), claim)
	// A host who is away still hosts only while nobody is present, and she would wait for
	// herself. Anyone could join an open room and stand in, so granting it opens nothing new.
	if playerID == s.Host && s.allowsStandIn() && (!s.Locked && !s.Admitting || len(s.Players) == 1) {
		s.grant(claim)
	}
	return Ticket{Code: s.Code, PlayerID: playerID, Token: token}, nil
}

func (s *State) newClaim(player, name string) Claim {
	return Claim{"c" + strconv.Itoa(s.Serial), player, name}
}

// askToJoin keeps a newcomer waiting for the host.
func (s *State) askToJoin(p Player) error {
	name, err := s.cleanName(p.Name)
	s.Claims = append(slices.DeleteFunc(s.Claims, func(c PendingClaim) bool { return c.Player == p.ID }), PendingClaim{s.newClaim(p.ID, name), p.credential})
	return cmp.Or(err, unless(len(s.Claims) <= game.MaxPlayers, refusal.RoomFull.At(game.MaxPlayers)))
}

func (s *State) letIn(claim PendingClaim) error {
	s.DropClaim(claim.TokenHash)
	return s.seat(Player{Seat: game.Seat{ID: claim.Player, Name: claim.Name}, credential: claim.credential})
}

func admit(c call) (err error) {
	c.Admitting, err = c.switchedOn()
	return err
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
	if i < 0 {
		return refusal.TooLate
	}
	switch claim := c.Claims[i]; {
	case c.move == Approve && claim.newcomer():
		return c.letIn(claim)
	case c.move == Approve:
		c.grant(claim)
	case claim.newcomer():
		// Otherwise they could ask again and again.
		c.bar(claim.Player, claim.Name, claim.Device)
		fallthrough
	default:
		c.DropClaim(claim.TokenHash)
	}
	return nil
}

func (s *State) settleClaims() {
	for _, claim := range slices.Clone(s.Claims) {
		switch p := s.player(claim.Player); {
		case claim.newcomer() && !s.Admitting:
			_ = s.letIn(claim) // in a full room the claim lapses
		case !claim.newcomer() && (p == nil || p.Present):
			s.DropClaim(claim.TokenHash)
		}
	}
}

// WhyShutOut explains to a token that the state before admitted why this one does not.
func (s *State) WhyShutOut(token TokenHash, before *State) *refusal.Error {
	barred := func(id string) bool { return slices.ContainsFunc(s.Barred, func(b barring) bool { return b.ID == id }) }
	was, claim := before.owner(token), before.claimOf(token)
	switch {
	case was != nil && s.player(was.ID) != nil:
		return refusal.SeatMoved
	case was != nil && barred(was.ID):
		return refusal.Removed
	case claim == nil:
		return refusal.BadToken
	}
	switch p := s.player(claim.Player); {
	case barred(claim.Player):
		return refusal.ClaimDenied
	case p == nil || slices.ContainsFunc(s.Claims, func(c PendingClaim) bool { return c.Player == p.ID }):
		return refusal.ClaimLapsed
	case p.Present:
		return refusal.ClaimOwnerBack
	}
	return refusal.ClaimDenied
}
