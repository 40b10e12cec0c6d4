package shareddial

import (
	"cmp"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/refusal"
)

// The moves of these modes, beside those in packages game and desk.
const (
	Confirm game.Move = "confirm"
	Bet     game.Move = "bet"
	// Hunch is the waiting team's private needle.
	Hunch game.Move = "hunch"
)

// Check tells whether a seated player may make a move now.
func (g *Game) Check(move game.Move, player string, t game.Table) error {
	if !g.hasMove(move, t) {
		return refusal.NotNow
	}
	phases, who := g.whenAndWho(move, player, t)
	return cmp.Or(game.During(Phases, g.Phase, phases...), who)
}

func (g *Game) hasMove(move game.Move, t game.Table) bool {
	switch move {
	case Bet:
		return g.Rules.Mode == Teams
	case Hunch:
		return g.Rules.Mode == Teams && !t.OneDevice
	}
	return g.Rules.AtOnce || !desk.AtDesk(move, g.Phase)
}

// whenAndWho returns a move's phases, and whether the player may make it then.
func (g *Game) whenAndWho(move game.Move, player string, t game.Table) ([]game.Phase, error) {
	if desk.AtDesk(move, g.Phase) {
		return []game.Phase{desk.Writing}, g.Desks.Check(move, player)
	}
	switch r := &g.Round; move {
	case game.Drag, Confirm:
		return []game.Phase{desk.Guessing}, g.checkTeam(player, r.Team, t)
	case Hunch:
		return []game.Phase{desk.Guessing}, g.checkTeam(player, r.Team.Other(), t)
	case Bet:
		return []game.Phase{Betting}, g.checkTeam(player, r.Team.Other(), t)
	case game.StartTimer:
		return Phases[:slices.Index(Phases, game.Reveal)], r.Timer.CheckStart(g.Blocked(t), g.checkHurrier(player, t))
	case game.Void:
		return []game.Phase{desk.Guessing, Betting}, t.HostOnly(player)
	case game.End:
		return Phases[:len(Phases)-1], t.HostOnly(player)
	case game.Next:
		return []game.Phase{game.Reveal}, game.Unless(g.Blocked(t))
	default:
		return r.Check(move, player, t)
	}
}

func (g *Game) checkTeam(player string, team game.Team, t game.Table) error {
	return cmp.Or(g.Round.CheckGuesser(player, t), game.Only(team == game.Group || t.Seat(player).Team == team))
}

// checkHurrier lets the team that waits start a timer, or the host where none does or who sits out.
func (g *Game) checkHurrier(player string, t game.Table) error {
	switch {
	case g.Rules.Mode != Teams || t.OneDevice || player == t.Host && t.Seat(player).Out:
		return t.HostOnly(player)
	case g.Phase == Betting:
		return g.checkTeam(player, g.Round.Team, t)
	}
	return g.checkTeam(player, g.Round.Team.Other(), t)
}

// Blocked says why the next round cannot begin, if it cannot.
func (g *Game) Blocked(t game.Table) *refusal.Error {
	switch {
	case g.Phase == desk.Writing || g.Phase == desk.Choosing && g.Round.Psychic == "":
		return t.Short(g.Round.Team)
	case g.Phase == game.Reveal && g.Round.Then != NoTurn:
		return t.Short(g.nextTeam())
	}
	return nil
}

// BetweenRounds tells whether players may change teams without changing a round.
func (g *Game) BetweenRounds() bool { return g.revealed() || g.Round.Psychic == "" }

// Silenced tells whether a player knows a target that is still secret.
func (g *Game) Silenced(player string) bool { return g.targetIsSecret() && g.Round.Knows(player) }

// Returned keeps someone who saw a target from guessing it under a new id.
func (g *Game) Returned(was, now string, t game.Table) {
	g.Desks.Returned(was, now, t)
	if g.targetIsSecret() {
		g.Round.Returned(was, now, t)
	}
}

// targetIsSecret tells whether the psychic has seen the target and the others have not.
func (g *Game) targetIsSecret() bool {
	return !g.revealed() && (g.Phase != desk.Choosing || g.Rules.Mode == Party)
}

func (g *Game) revealed() bool { return g.Phase == game.Reveal || g.Phase == game.Over }

func (g *Game) guessers(t game.Table) []string { return t.Present(g.Round.Team, g.Round.Seen...) }

func (g *Game) bettors(t game.Table) []string {
	return t.Present(g.Round.Team.Other(), g.Round.Seen...)
}

// Waiting lists the players whom the round waits for.
func (g *Game) Waiting(t game.Table) []string {
	if g.Round.Held() {
		return []string{}
	}
	switch g.Phase {
	case desk.Writing:
		return g.Desks.Waiting(t)
	case desk.Choosing, desk.Cluing:
		return g.Round.Waiting(t)
	case desk.Guessing:
		return game.Without(g.guessers(t), g.Round.Confirmed)
	case Betting:
		return slices.DeleteFunc(g.bettors(t), func(id string) bool { return g.Round.Votes[id] != "" })
	}
	return []string{}
}
