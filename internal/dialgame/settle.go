package dialgame

import (
	"time"

	"wavelength/internal/table"
)

// absentBetSeconds is how long a bet stays open when its whole team is away:
// enough to wake a phone, too short to jam the game.
const absentBetSeconds = 10

// Settle completes whatever no longer has anyone to wait for. It runs after
// every move, every change of who is present, and at the Deadline.
func (g *Game) Settle(env Env) {
	if len(env.Present(table.Group)) == 0 {
		return
	}
	if g.Phase == Choosing && g.Round.Psychic == "" {
		g.deal(env)
	}
	if g.Phase == Guessing && (g.agreed(env.Table) || g.timeUp(env.Now)) {
		g.lock()
	}
	if g.Phase == Betting {
		g.settleBet(env)
	}
}

// Deadline is when Settle next has work, or the zero time.
func (g *Game) Deadline() time.Time { return g.Round.Timer.Ends }

func (g *Game) timeUp(now time.Time) bool {
	return g.Round.Timer.Seconds > 0 && !now.Before(g.Round.Timer.Ends)
}

// needed is how many confirmations lock the dial.
func (g *Game) needed(t table.Table) int {
	switch guessers := len(g.guessers(t)); {
	case t.OneDevice || g.Rules.LockIn == LockAny || guessers == 0:
		return 1
	case g.Rules.LockIn == LockMost:
		return guessers/2 + 1
	default:
		return guessers
	}
}

func (g *Game) agreed(t table.Table) bool {
	return len(g.guessers(t))-len(g.Waiting(t)) >= g.needed(t)
}

func (g *Game) lock() {
	g.Round.Timer = Timer{}
	if g.Rules.Mode == Teams {
		g.Phase = Betting
		return
	}
	g.reveal()
}

func (g *Game) settleBet(env Env) {
	r, bettors := &g.Round, g.bettors(env.Table)
	votes := map[Side]int{}
	for _, id := range bettors {
		votes[r.Votes[id]]++
	}
	var ahead Side
	if votes[Left] > votes[Right] {
		ahead = Left
	} else if votes[Right] > votes[Left] {
		ahead = Right
	}
	carried := ahead != "" && (env.OneDevice || 2*votes[ahead] > len(bettors))
	switch {
	case carried || g.timeUp(env.Now):
		r.Bet, r.Timer = ahead, Timer{}
		g.reveal()
	case len(bettors) == 0 && r.Timer.Seconds == 0:
		r.Timer = timerOf(absentBetSeconds, env.Now)
	case len(bettors) > 0 && r.Timer.Seconds == absentBetSeconds:
		r.Timer = Timer{}
	}
}
