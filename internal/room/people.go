package room

import "wavelength/internal/refusal"

// subject is the seat that a player changes: their own, or on one device the one that they name.
func (c call) subject() (*Player, error) {
	named := c.fields.Player
	switch {
	case named == "" || named == c.actor:
		return c.player(c.actor), nil
	case !c.OneDevice:
		return nil, refusal.NotYourTurn
	case c.player(named) == nil:
		return nil, refusal.UnknownPlayer
	}
	return c.player(named), nil
}

func rename(c call) error {
	p, err := c.subject()
	if err == nil {
		p.Name, err = c.distinctName(c.fields.Name, p.ID)
	}
	return err
}

func sitOut(c call) error {
	p, err := c.subject()
	if err == nil {
		p.Out, err = c.switchedOn()
	}
	return err
}

func leave(c call) error {
	token := c.player(c.actor).TokenHash
	c.unseat(false, func(p Player) bool { return p.TokenHash == token })
	return nil
}
