package shareddial

import (
	"cmp"
	"maps"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
)

// absentBetSeconds is how long a bet stays open when its whole team is away:
// long enough to wake a phone.
const absentBetSeconds = 10

// Settle completes whatever no longer has anyone to wait for, and keeps the pace.
func (g *Game) Settle(env game.Env) {
	g.Desks.FollowSeats(env.Table)
	g.followSeats(env.Table)
	if len(env.Present(game.Group)) == 0 {
		return
	}
	switch timeUp := g.Round.Timer.Up(env.Now); {
	case g.Round.Abandoned(g.Phase, g.Rules.Rules, env):
		g.redeal(env)
	case g.Round.Held():
		if timeUp {
			g.reveal(env.Table)
		}
	case g.Phase == desk.Writing && g.Desks.Finish(&g.Round.Timer, g.Psychics, env):
		g.playClue(env)
	case g.Phase == desk.Choosing && g.Round.Psychic == "":
		g.deal(env)
	case g.Phase == desk.Guessing && (timeUp || g.agreed(env.Table)):
		g.lock(env)
	case g.Phase == game.Reveal && timeUp && g.Blocked(env.Table) == nil:
		g.next(env)
	}
	if g.Phase == Betting && !g.Round.Held() {
		g.settleBet(env)
	}
	g.Rules.Pace.Keep(&g.Round.Timer, g.briskSeconds(env.Table), env.Now)
}

func (g *Game) briskSeconds(t game.Table) int {
	switch {
	case g.Phase == game.Over || g.Blocked(t) != nil:
		return 0
	case g.Phase == desk.Writing:
		return g.Desks.BriskSeconds(t)
	case g.Phase == desk.Guessing:
		return game.SecondsToGuessTogether
	case g.Phase == Betting:
		return game.SecondsToBet
	case g.Phase == game.Reveal:
		return game.SecondsToReveal
	}
	return game.SecondsToWrite
}

// followSeats drops the confirmations, votes and hunches of those who left.
func (g *Game) followSeats(t game.Table) {
	if g.revealed() {
		return
	}
	r := &g.Round
	r.PsychicName = cmp.Or(t.Seat(r.Psychic).Name, r.PsychicName)
	r.Confirmed = slices.DeleteFunc(r.Confirmed, func(id string) bool { return !t.Has(id) })
	r.Hunches = r.Hunches.Without(func(id string) bool { return !t.Has(id) })
	maps.DeleteFunc(r.Votes, func(id string, _ Side) bool { return !t.Has(id) })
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

func (g *Game) lock(env game.Env) {
	g.Round.Timer = game.Timer{}
	if g.Rules.Mode == Teams {
		g.Phase = Betting
		return
	}
	g.close(env)
}

// close ends the players' part of the round.
func (g *Game) close(env game.Env) {
	if !g.Round.Hold(env) {
		g.reveal(env.Table)
	}
}

func (g *Game) settleBet(env game.Env) {
	r, bettors := &g.Round, g.bettors(env.Table)
	switch ahead, backers := g.leadingSide(bettors); {
	case ahead != "" && (env.OneDevice || 2*backers > len(bettors)):
		r.Bet = ahead
		g.close(env)
	case g.Round.Timer.Up(env.Now):
		// A vote still counts when its phone has gone to sleep.
		r.Bet, _ = g.leadingSide(slices.Collect(maps.Keys(r.Votes)))
		g.close(env)
	case len(bettors) == 0 && !r.Timer.Runs():
		r.Timer = game.NewTimer(game.ForAbsent, absentBetSeconds, env.Now)
	case len(bettors) > 0 && r.Timer.Kind == game.ForAbsent:
		r.Timer = game.Timer{}
	}
}

// tied tells whether the bet is stuck: everyone has voted, and neither side leads.
func (g *Game) tied(t game.Table) bool {
	return g.Phase == Betting && !g.Round.Held() && len(g.bettors(t)) > 0 && len(g.Waiting(t)) == 0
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
