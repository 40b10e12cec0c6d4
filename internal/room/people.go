package room

import "wavelength/internal/refusal"

// subject is the seat that a player changes: their own, or on one device the one that they name.
// The host may also name whom to rename.
func (c call) subject() (*Player, error) {
	named := c.fields.Player
	switch {
	case named == "" || named == c.actor:
		return c.player(c.actor), nil
	case !c.OneDevice && (c.move != Rename || !c.hosts()):
		return nil, refusal.NotYourTurn
	case c.player(named) == nil:
		return nil, refusal.UnknownPlayer
	}
	return c.player(named), nil
}

func rename(c call) error {
	p, err := c.subject()
	if err != nil {
		return err
	}
	if p.Name, err = c.distinctName(c.fields.Name, p.ID); p.ID != c.actor {
		c.renameInChat(p.ID, p.Name)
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
