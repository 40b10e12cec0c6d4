package room_test

import (
	"maps"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/room"
)

type sharedDialDriver struct{}

func init() { drivers[shareddial.Kind] = sharedDialDriver{} }

func (p *party) dial() *shareddial.Game { return p.Game.(*shareddial.Game) }

func (p *party) dialView() shareddial.View { return p.view("").Game.(shareddial.View) }

func (sharedDialDriver) phases(mode game.Mode) []game.Phase {
	if mode == shareddial.Teams {
		return []game.Phase{desk.Choosing, desk.Cluing, desk.Guessing, shareddial.Betting, game.Reveal}
	}
	return []game.Phase{desk.Choosing, desk.Cluing, desk.Guessing, game.Reveal}
}

func (sharedDialDriver) plan(p *party, v room.View) (string, action) {
	state, present := v.Game.(shareddial.View), p.playing()
	r := state.Round
	switch {
	case p.Settings.Mode == shareddial.Party && p.endlessRounds > 0 && state.Played >= p.endlessRounds:
		return v.Host, move(game.End)
	case v.Blocked != nil:
		team := r.Team
		if v.Phase == game.Reveal && r.Then != shareddial.CatchUpTurn {
			team = team.Other()
		}
		others := p.seated(func(s room.Player) bool { return s.Playing() && s.Team != team })
		return v.Host, action{Type: room.MovePlayer, Player: p.anyOf(others), Team: team}
	}
	if player, a, ok := p.planPsychic(v, r.RoundView, &p.dial().Desks); ok {
		return player, a
	}
	switch {
	case v.Phase == game.Reveal:
		return p.anyOf(present), move(game.Next)
	case len(v.Waiting) == 0 && r.Timer != nil:
		return "", action{}
	case len(v.Waiting) == 0 && v.Phase == desk.Guessing:
		return v.Host, move(game.Void)
	case v.Phase == desk.Guessing:
		if r.Dial == dial.Middle {
			p.aim(v.Waiting[0])
		}
		return p.anyOf(v.Waiting), action{Type: shareddial.Confirm, Pos: new(p.dial().Round.Dial)}
	}
	// Each round has one side that all the bettors take in the end.
	side := []shareddial.Side{shareddial.Left, shareddial.Right}[r.Dial%2]
	dissenters := p.seated(func(s room.Player) bool { return s.Playing() && r.Votes[s.ID] != "" && r.Votes[s.ID] != side })
	undecided := slices.Concat(v.Waiting, dissenters)
	if len(undecided) == 0 {
		p.t.Fatalf("the bet waits for nobody: %+v", r)
	}
	return undecided[0], action{Type: shareddial.Bet, Side: side}
}

func (p *party) aim(guesser string) {
	if p.Dragger(p.seat(guesser).TokenHash) == "" {
		p.t.Fatalf("the round waits for %s, who may not move the dial", guesser)
	}
	p.dial().Drag(guesser, p.near(p.dial().Round.Target))
}

func (sharedDialDriver) fill(p *party, sender string, a *action) {
	a.Pos = new(p.dial().Round.Dial)
	p.fillDesk(a, sender, &p.dial().Desks)
}

func (sharedDialDriver) secrets(p *party) []secret {
	of, revealed := func(g game.Game) *shareddial.Game { return g.(*shareddial.Game) }, p.dial().Round.Then != ""
	return slices.Concat(
		p.roundSecrets(func(g game.Game) *desk.Round { return &of(g).Round.Round }, revealed, p.Settings.Mode == shareddial.Party),
		p.deskSecrets(func(g game.Game) *desk.Desks { return &of(g).Desks }),
		p.needleSecrets(func(g game.Game) *dial.Needles { return &of(g).Round.Hunches }, revealed),
	)
}

func (d sharedDialDriver) audit(n *night, before *room.State) {
	g, r := n.dial(), n.dial().Round
	d.auditScores(n, before.Game.(*shareddial.Game))
	if g.Silenced(r.Psychic) {
		n.noteKnower(r.Psychic)
	}
	if before.Phase() == desk.Guessing || before.Phase() == shareddial.Betting {
		n.checkNoKnowerAmong(slices.AppendSeq(slices.Clone(r.Confirmed), maps.Keys(r.Votes)))
		n.checkNoKnowerAmong(slices.Collect(maps.Keys(r.Hunches)))
	}
	if g.Phase == game.Over && g.Rules.Mode == shareddial.Teams {
		if won := g.Scores[g.Winner]; won < g.Rules.Goal || won <= g.Scores[g.Winner.Other()] {
			n.t.Fatalf("%q won with %v", g.Winner, g.Scores)
		}
	}
}

// auditScores allows one change of score in a round: at its reveal, by what the rules say.
func (sharedDialDriver) auditScores(n *night, before *shareddial.Game) {
	want, r := before.Scores, n.dial().Round
	if n.Phase() == game.Reveal && before.Phase != game.Reveal {
		n.noteScored(r.Number)
		points := wedge(r.Dial, r.Target)
		want = maps.Clone(want)
		if points < 4 && r.Bet != "" && (r.Bet == shareddial.Left) == (r.Target < r.Dial) {
			want[r.Team.Other()]++
		}
		if n.Settings.Mode == shareddial.Coop {
			points = min(points, 3)
		}
		want[r.Team] += points
	}
	if !maps.Equal(n.dial().Scores, want) {
		n.t.Fatalf("the scores went from %v to %v, not %v, in %+v", before.Scores, n.dial().Scores, want, r)
	}
}
