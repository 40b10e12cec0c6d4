package room_test

import (
	"maps"
	"math"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
	"wavelength/internal/game/rivals"
	"wavelength/internal/room"
)

type rivalsDriver struct{}

func init() { drivers[rivals.Kind] = rivalsDriver{} }

func (p *party) rivals() *rivals.Game { return p.Game.(*rivals.Game) }

func (p *party) rivalsView(viewer string) rivals.View { return p.view(viewer).Game.(rivals.View) }

func (rivalsDriver) phases(game.Mode) []game.Phase {
	return []game.Phase{desk.Writing, desk.Guessing, game.Reveal}
}

func (rivalsDriver) plan(p *party, v room.View) (string, action) {
	r := v.Game.(rivals.View).Round
	if player, a, ok := p.planPsychic(v, r.RoundView, &p.rivals().Desks); ok {
		return player, a
	}
	switch {
	case v.Phase == game.Reveal:
		return p.anyOf(p.playing()), move(game.Next)
	case len(v.Waiting) == 0:
		return v.Host, move(game.Void)
	}
	return p.anyOf(v.Waiting), action{Type: dial.Place, Pos: new(p.near(p.rivals().Round.Target))}
}

func (rivalsDriver) fill(p *party, sender string, a *action) {
	if p.fillDesk(a, sender, &p.rivals().Desks); a.Type == dial.Place {
		a.Pos, a.Player = new(p.dice.IntN(dial.MaxPosition+1)), ""
	}
}

func (rivalsDriver) secrets(p *party) []secret {
	of, revealed := func(g game.Game) *rivals.Game { return g.(*rivals.Game) }, p.rivals().Round.Revealed
	return slices.Concat(
		p.roundSecrets(func(g game.Game) *desk.Round { return &of(g).Round.Round }, revealed, false),
		p.deskSecrets(func(g game.Game) *desk.Desks { return &of(g).Desks }),
		p.needleSecrets(func(g game.Game) *dial.Needles { return &of(g).Round.Needles }, revealed),
	)
}

func (rivalsDriver) audit(n *night, before *room.State) {
	g, was := n.rivals(), before.Game.(*rivals.Game)
	r, gained := g.Round, map[string]int{}
	if g.Phase == desk.Guessing {
		n.noteKnower(r.Psychic)
	}
	if was.Phase == desk.Guessing && was.Round.Number == r.Number {
		n.checkNoKnowerAmong(slices.Collect(maps.Keys(r.Needles)))
	}
	if g.Phase == game.Reveal && was.Phase != game.Reveal {
		n.noteScored(r.Number)
		sum := 0
		for id, pos := range r.Needles {
			gained[id] = wedge(pos, r.Target)
			sum += gained[id]
		}
		if len(r.Needles) > 0 {
			factor := map[bool]float64{false: 2, true: 1}[g.Limited]
			gained[r.Psychic] = int(math.Floor(factor*float64(sum)/float64(len(r.Needles)) + 0.5))
		}
	}
	for id, total := range g.Totals {
		if want := was.Totals[id].Points + gained[id]; total.Points != want {
			n.t.Fatalf("%s has %d points, not %d, after %+v", id, total.Points, want, r)
		}
	}
	if g.Played > g.MaxRounds {
		n.t.Fatalf("%d rounds were played, with a limit of %d", g.Played, g.MaxRounds)
	}
}
