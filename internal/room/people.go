package room

import (
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

func rename(c call) error {
	p := c.player(c.actor)
	if named := c.fields.Player; named != "" && named != c.actor {
		if !c.OneDevice {
			return refusal.NotYourTurn
		}
		if p = c.player(named); p == nil {
			return refusal.UnknownPlayer
		}
	}
	name, err := c.distinctName(c.fields.Name, p.ID)
	p.Name = name
	return err
}

func leave(c call) error {
	token := c.player(c.actor).TokenHash
	c.unseat(func(p Player) bool { return p.TokenHash == token })
	return nil
}

func remove(c call) error {
	gone := c.player(c.fields.Player)
	if gone == nil {
		return refusal.UnknownPlayer
	}
	// A shared device keeps its receipts with its first seat.
	if c.OneDevice && gone == &c.Players[0] && len(c.Players) > 1 {
		c.Players[1].ledger = gone.ledger
	}
	c.unseat(func(p Player) bool { return p.ID == c.fields.Player })
	return nil
}

func freeSeats(c call) error {
	c.unseat(func(p Player) bool { return !p.Present })
	return nil
}

func makeHost(c call) error {
	p := c.player(c.fields.Player)
	if p == nil {
		return refusal.UnknownPlayer
	}
	c.Host = p.ID
	return unless(p.Present, refusal.PlayerAway)
}

func (c call) setTeam(player string) error {
	p := c.player(player)
	switch team := c.fields.Team; {
	case p == nil:
		return refusal.UnknownPlayer
	case team != game.Coral && team != game.Teal:
		return refusal.Malformed.Because(`team must be "coral" or "teal"`)
	}
	p.Team = c.fields.Team
	return nil
}

// shuffle deals those who are here first, so that both teams can play.
func shuffle(c call) error {
	var here, away []int
	for _, i := range c.env.Rand.Perm(len(c.Players)) {
		if c.Players[i].Present {
			here = append(here, i)
		} else {
			away = append(away, i)
		}
	}
	team := game.Coral
	for _, i := range slices.Concat(here, away) {
		c.Players[i].Team, team = team, team.Other()
	}
	return nil
}

func toggle(set func(*State, bool)) func(call) error {
	return func(c call) error {
		if c.fields.On == nil {
			return refusal.Malformed.Because("%s needs on: true or false", c.move)
		}
		set(c.State, *c.fields.On)
		return nil
	}
}
