package numbers

import (
	"cmp"
	"slices"

	"wavelength/internal/game"
)

// Settle completes whatever no longer has anyone to wait for, and keeps the pace.
func (g *Game) Settle(env game.Env) {
	r := &g.Round
	r.Agreed = slices.DeleteFunc(r.Agreed, func(id string) bool { return !env.Has(id) })
	switch {
	case len(env.Present(game.Group)) == 0:
		return
	case g.inTurn() && !env.TakesPart(r.Guesser) && (g.nextGuesser(env.Table) != "" || g.Phase != Agreeing):
		g.replaceGuesser(env.Table)
	case g.Phase == Agreeing && g.agreed(env.Table):
		g.askAgain(env)
	case g.Phase == Answering && !env.Seat(g.step().Player).Playing():
		g.withdraw(env)
	case r.Timer.Up(env.Now) && g.Blocked(env.Table) == nil:
		g.runOutOfTime(env)
	}
	g.Pace.Keep(&r.Timer, g.briskSeconds(env.Table), env.Now)
}

func (g *Game) agreed(t game.Table) bool {
	others := g.others(t)
	missing := len(game.Without(others, g.Round.Agreed))
	return g.Round.Secret != 0 && len(others) > 0 && (missing == 0 || t.OneDevice && missing < len(others))
}

// replaceGuesser goes on without a guesser who left. If nobody else has a turn
// to come, the game waits with a new round for them, so that it never ends unannounced.
func (g *Game) replaceGuesser(t game.Table) {
	g.carryClues(t)
	g.begin(cmp.Or(g.nextGuesser(t), g.Round.Guesser))
}

func (g *Game) runOutOfTime(env game.Env) {
	switch {
	case g.Phase == game.Reveal:
		g.next(env.Table)
	case !env.Seat(g.Round.Guesser).Playing():
		g.pass(env.Table)
	case g.Phase == Asking:
		g.finishPassed(env.Table)
	case g.Phase == Agreeing && g.Round.Secret == 0:
		g.roll(env)
		g.askAgain(env)
	default:
		// The proposed number stands, an open question is taken back, or a guess is lost.
		g.withdraw(env)
	}
}

func (g *Game) briskSeconds(t game.Table) int {
	switch {
	case g.Phase == game.Over || g.Blocked(t) != nil:
		return 0
	case g.Phase == Asking || g.Phase == Answering:
		return game.SecondsToWrite
	case g.Phase == game.Reveal:
		return game.SecondsToReveal
	}
	return game.SecondsToGuess
}
