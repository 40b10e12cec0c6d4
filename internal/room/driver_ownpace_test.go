package room_test

import (
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
	"wavelength/internal/game/ownpace"
	"wavelength/internal/room"
)

type ownPaceDriver struct{}

func init() { drivers[ownpace.Kind] = ownPaceDriver{} }

func (p *party) ownPace() *ownpace.Game { return p.Game.(*ownpace.Game) }

func (p *party) ownPaceView(viewer string) ownpace.View { return p.view(viewer).Game.(ownpace.View) }

func (ownPaceDriver) phases(game.Mode) []game.Phase { return []game.Phase{ownpace.Open} }

func (ownPaceDriver) plan(p *party, v room.View) (string, action) {
	players := p.playing()
	p.dice.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	if g := p.ownPace(); g.Next-g.First < 2*p.endlessRounds {
		for _, id := range players {
			switch own := p.ownPaceView(id); {
			case own.Round != nil:
				return id, action{Type: dial.Place, Round: &own.Round.Number, Pos: new(p.dice.IntN(dial.MaxPosition + 1))}
			case own.Desk != nil:
				return id, p.atDesk(own.Desk)
			}
		}
	}
	// Nobody stands in, so the host must come by.
	p.setPresent(true, v.Host)
	return v.Host, move(game.End)
}

func (ownPaceDriver) fill(p *party, sender string, a *action) {
	if desks := &p.ownPace().Desks; slices.Contains(desk.Unnumbered, a.Type) && desks.Has(sender) {
		a.Desk = &desks.View(sender, game.Table{}).ID
	}
	if clues := p.Game.(*ownpace.Game).Clues; a.Type == game.Void && len(clues) > 0 {
		a.Round = new(clues[0].Number)
		return
	}
	if round := p.ownPaceView(sender).Round; a.Type == dial.Place && round != nil {
		a.Round = &round.Number
	}
}

func (ownPaceDriver) secrets(p *party) []secret {
	of := func(g game.Game) *ownpace.Game { return g.(*ownpace.Game) }
	secrets := p.deskSecrets(func(g game.Game) *desk.Desks { return &of(g).Desks })
	for i, c := range p.ownPace().Clues {
		// The recap of a finished game is public.
		if p.Phase() == game.Over && len(c.Needles) > 0 {
			continue
		}
		knownTo := func(viewer string) bool {
			_, guessed := c.Needles[viewer]
			return guessed || viewer == c.Writer
		}
		secrets = append(secrets, secret{"a clue's target", func(g game.Game) { of(g).Clues[i].Target = otherPosition(c.Target) }, knownTo})
		for _, needle := range p.needleSecrets(func(g game.Game) *dial.Needles { return &of(g).Clues[i].Needles }, false) {
			secrets = append(secrets, secret{needle.name, needle.change, knownTo})
		}
	}
	return secrets
}

// audit wants every needle final, on someone else's clue, and in its owner's sums.
func (ownPaceDriver) audit(n *night, before *room.State) {
	was, points := before.Game.(*ownpace.Game), map[string]int{}
	for _, c := range n.ownPace().Clues {
		var earlier dial.Needles
		if i := slices.IndexFunc(was.Clues, func(old ownpace.Clue) bool { return old.Number == c.Number }); i >= 0 {
			earlier = was.Clues[i].Needles
		}
		for id, pos := range c.Needles {
			points[id] += wedge(pos, c.Target)
			if first, placed := earlier[id]; placed && first != pos || id == c.Writer {
				n.t.Fatalf("%s's needle is not fair: %+v", id, c)
			} else if !placed {
				n.noteScored(-1 - len(n.scored))
			}
		}
	}
	for id, want := range points {
		if got := n.ownPace().Averages[id].GuessPoints; got != want {
			n.t.Fatalf("%s has %d points, not %d", id, got, want)
		}
	}
}
