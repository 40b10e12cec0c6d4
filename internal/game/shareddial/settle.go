package shareddial

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"wavelength/internal/game"
)

// absentBetSeconds is how long a bet stays open when its whole team is away:
// enough to wake a phone, too short to jam the game.
const absentBetSeconds = 10

// Settle completes whatever no longer has anyone to wait for. It runs after
// every move, every change of who is present, and at the Deadline.
func (g *Game) Settle(env Env) {
	g.followSeats(env.Table)
	if len(env.Present(game.Group)) == 0 {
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

// followSeats keeps a round true to the table: whoever left takes their say with them.
func (g *Game) followSeats(t game.Table) {
	if g.revealed() {
		return
	}
	r := &g.Round
	r.PsychicName = cmp.Or(t.Seat(r.Psychic).Name, r.PsychicName)
	r.Confirmed = slices.DeleteFunc(r.Confirmed, func(id string) bool { return !t.Has(id) })
	maps.DeleteFunc(r.Votes, func(id string, _ Side) bool { return !t.Has(id) })
}

// Deadline is when Settle next has work, or the zero time.
func (g *Game) Deadline() time.Time { return g.Round.Timer.Ends }

func (g *Game) timeUp(now time.Time) bool {
	return g.Round.Timer.Seconds > 0 && !now.Before(g.Round.Timer.Ends)
}

// needed is how many confirmations lock the dial.
func (g *Game) needed(t game.Table) int {
	switch guessers := len(g.guessers(t)); {
	case t.OneDevice || g.Rules.LockIn == LockAny || guessers == 0:
		return 1
	case g.Rules.LockIn == LockMost:
		return guessers/2 + 1
	default:
		return guessers
	}
}

func (g *Game) agreed(t game.Table) bool {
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
	switch ahead, backers := g.leadingSide(bettors); {
	case ahead != "" && (env.OneDevice || 2*backers > len(bettors)):
		r.Bet, r.Timer = ahead, Timer{}
		g.reveal()
	case g.timeUp(env.Now):
		// A vote still counts when its phone has gone to sleep.
		r.Bet, _ = g.leadingSide(slices.Collect(maps.Keys(r.Votes)))
		r.Timer = Timer{}
		g.reveal()
	case len(bettors) == 0 && r.Timer.Seconds == 0:
		r.Timer = timerOf(absentBetSeconds, env.Now)
	case len(bettors) > 0 && r.Timer.Seconds == absentBetSeconds:
		r.Timer = Timer{}
	}
}

// leadingSide returns the side that more of the voters back, or none on a tie.
func (g *Game) leadingSide(voters []string) (side Side, backers int) {
	votes := map[Side]int{}
	for _, id := range voters {
		votes[g.Round.Votes[id]]++
	}
	switch {
	case votes[Left] > votes[Right]:
		return Left, votes[Left]
	case votes[Right] > votes[Left]:
		return Right, votes[Right]
	}
	return "", 0
}
