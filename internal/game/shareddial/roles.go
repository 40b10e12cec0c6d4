package shareddial

import (
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

// The moves of these modes, beside those in package game.
const (
	Choose  game.Move = "choose"
	Confirm game.Move = "confirm"
	Bet     game.Move = "bet"
	Void    game.Move = "void"
)

// Check tells whether a seated player may make a move now.
func (g *Game) Check(move game.Move, player string, t game.Table) error {
	var phases []game.Phase
	var who error
	switch r := &g.Round; move {
	case Choose:
		phases, who = []game.Phase{Choosing}, game.Only(player == r.Psychic)
	case game.Clue:
		phases, who = []game.Phase{Cluing}, game.Only(player == r.Psychic)
	case game.Drag, Confirm:
		phases, who = []game.Phase{Guessing}, g.checkTeam(player, r.Team, t)
	case Bet:
		if g.Rules.Mode != Teams {
			return refusal.NotNow
		}
		phases, who = []game.Phase{Betting}, g.checkTeam(player, r.Team.Other(), t)
	case game.StartTimer:
		phases, who = []game.Phase{Guessing, Betting}, g.checkTimer(player, t)
	case game.Pass:
		phases, who = []game.Phase{Choosing, Cluing}, g.checkPass(player, t)
	case Void:
		phases, who = []game.Phase{Guessing, Betting}, t.HostOnly(player)
	case game.End:
		phases, who = []game.Phase{Choosing, Cluing, Guessing, Betting, game.Reveal}, t.HostOnly(player)
	case game.Next:
		phases, who = []game.Phase{game.Reveal}, game.Unless(g.Blocked(t))
	default:
		return refusal.NotNow
	}
	if err := game.During(Phases, g.Phase, phases...); err != nil {
		return err
	}
	return who
}

func (g *Game) checkTeam(player string, team game.Team, t game.Table) error {
	if slices.Contains(g.Round.Seen, player) {
		return refusal.Silent
	}
	if t.Seat(player).Out {
		return refusal.SittingOut
	}
	return game.Only(team == game.Group || t.Seat(player).Team == team)
}

func (g *Game) checkTimer(player string, t game.Table) error {
	switch {
	case g.Round.Timer.Runs():
		return refusal.TooLate
	case g.Rules.Mode != Teams || t.OneDevice:
		return t.HostOnly(player)
	case g.Phase == Guessing:
		return g.checkTeam(player, g.Round.Team.Other(), t)
	}
	return g.checkTeam(player, g.Round.Team, t)
}

func (g *Game) checkPass(player string, t game.Table) error {
	switch {
	case g.Round.Psychic == "":
		return refusal.NotNow
	case !t.Seat(g.Round.Psychic).Present:
		return nil
	}
	return t.HostOnly(player)
}

// Blocked says why the next round cannot begin, if it cannot.
func (g *Game) Blocked(t game.Table) *refusal.Error {
	switch {
	case g.Phase == Choosing && g.Round.Psychic == "":
		return t.Short(g.Round.Team)
	case g.Phase == game.Reveal && g.Round.Then != NoTurn:
		return t.Short(g.nextTeam())
	}
	return nil
}

// BetweenRounds tells whether players may change teams without changing a round.
func (g *Game) BetweenRounds() bool { return g.revealed() || g.Round.Psychic == "" }

// Silenced tells whether a player knows a target that is still secret.
func (g *Game) Silenced(player string) bool {
	return g.targetShown() && !g.revealed() && slices.Contains(g.Round.Seen, player)
}

// Returned keeps someone who saw the target from guessing it under a new id.
func (g *Game) Returned(was, now string, _ game.Table) {
	if g.Silenced(was) && !g.Silenced(now) {
		g.Round.Seen = append(g.Round.Seen, now)
	}
}

func (g *Game) targetShown() bool { return g.Phase != Choosing || g.Rules.Mode == Party }

func (g *Game) revealed() bool { return g.Phase == game.Reveal || g.Phase == game.Over }

func (g *Game) guessers(t game.Table) []string { return t.Present(g.Round.Team, g.Round.Seen...) }

func (g *Game) bettors(t game.Table) []string {
	return t.Present(g.Round.Team.Other(), g.Round.Seen...)
}

// Waiting lists the players whom the round waits for.
func (g *Game) Waiting(t game.Table) []string {
	switch g.Phase {
	case Choosing, Cluing:
		if t.Has(g.Round.Psychic) {
			return []string{g.Round.Psychic}
		}
	case Guessing:
		return game.Without(g.guessers(t), g.Round.Confirmed)
	case Betting:
		return slices.DeleteFunc(g.bettors(t), func(id string) bool { return g.Round.Votes[id] != "" })
	}
	return []string{}
}
