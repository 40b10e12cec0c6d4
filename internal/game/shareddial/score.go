package shareddial

import (
	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
)

// Co-op's stack, and the score that wins it.
const (
	coopStack = 7
	CoopWin   = 16
)

// centreValue is what the centre wedge scores.
func (g *Game) centreValue() int {
	if g.Rules.Mode == Coop {
		return 3
	}
	return dial.Bullseye
}

// ScoreGuess returns what a needle scores.
func (g *Game) ScoreGuess(needle int) int {
	return min(dial.Wedge(needle, g.Round.Target), g.centreValue())
}

// TakesGuesses tells whether watchers may guess now.
func (g *Game) TakesGuesses() bool { return g.Phase == desk.Guessing || g.Phase == Betting }

// Target is for the reveal.
func (g *Game) Target() int { return g.Round.Target }

// Rating places a Co-op score in one of nine bands, from 0 (0–3 points) to 8 (25 and up).
func Rating(score int) int { return min(max(score-1, 0)/3, 8) }

func (g *Game) reveal(t game.Table) {
	r := &g.Round
	bullseye := dial.Wedge(r.Dial, r.Target) == dial.Bullseye
	r.Points = g.ScoreGuess(r.Dial)
	g.Scores[r.Team] += r.Points
	r.Then = PlainTurn
	switch g.Rules.Mode {
	case Teams:
		if !bullseye && r.Bet.holds(r.Target, r.Dial) {
			r.BetPoint = 1
			g.Scores[r.Team.Other()]++
		}
		r.Then = g.turnAfter(bullseye)
	case Coop:
		if !bullseye {
			g.CardsLeft--
		}
		if g.CardsLeft == 0 {
			r.Then = NoTurn
		}
	}
	g.Played++
	g.Phase, r.Timer = game.Reveal, game.Timer{}
	g.record(t)
}

// turnAfter decides what follows a scored round of Teams.
func (g *Game) turnAfter(bullseye bool) Turn {
	own, other := g.Scores[g.Round.Team], g.Scores[g.Round.Team.Other()]
	if max(own, other) < g.Rules.Goal {
		if bullseye && own < other {
			return CatchUpTurn
		}
		return PlainTurn
	}
	if g.SuddenTurns > 1 {
		g.SuddenTurns--
		return SuddenTurn
	}
	if own != other {
		return NoTurn
	}
	g.SuddenTurns = 2
	if g.Rules.SuddenDeath == FirstLead {
		g.SuddenTurns = 1
	}
	return SuddenTurn
}

func (g *Game) nextTeam() game.Team {
	if g.Rules.Mode != Teams || g.Round.Then == CatchUpTurn {
		return g.Round.Team
	}
	return g.Round.Team.Other()
}

// endedEarly tells whether the host cut the game short. Party has no other end.
func (g *Game) endedEarly() bool {
	return g.Phase == game.Over && g.Rules.Mode != Party && g.Round.Then != NoTurn
}

func (g *Game) winner() game.Team {
	switch lead := g.Scores[game.Coral] - g.Scores[game.Teal]; {
	case g.endedEarly():
	case g.Rules.Mode == Coop && g.Scores[game.Group] >= CoopWin:
		return game.Group
	case lead > 0:
		return game.Coral
	case lead < 0:
		return game.Teal
	}
	return ""
}
