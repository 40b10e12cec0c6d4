package shareddial_test

import (
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/test/testkit/gametest"
)

func TestTeamsNeedsTwoPresentPlayersOnEachSide(t *testing.T) {
	for _, seats := range []string{"c1 c2 c3 t1", "c1 t1 t2"} {
		gametest.Is(t, ready(shareddial.Teams, gametest.NewEnv(seats, 0).Table), refusal.NeedTwoPerTeam)
	}
	four := gametest.NewEnv("c1 c2 t1 t2", 0).Table
	gametest.Equal(t, "with four", ready(shareddial.Teams, four), nil)
	four.Seats[3].Present = false
	gametest.Is(t, ready(shareddial.Teams, four), refusal.NeedTwoPerTeam)
}

func TestARandomTeamStartsAndTheOtherHasOnePoint(t *testing.T) {
	starts := map[game.Team]int{}
	for seed := range uint64(100) {
		g := shareddial.New(rules(shareddial.Teams), 1, game.Memory{}, gametest.NewEnv("c1 c2 t1 t2", seed))
		gametest.Equal(t, "scores", g.Scores, map[game.Team]int{g.Round.Team: 0, g.Round.Team.Other(): 1})
		starts[g.Round.Team]++
	}
	if starts[coral] < 35 || starts[teal] < 35 {
		t.Errorf("starts in 100 games: %v", starts)
	}
}

func TestACorrectBetScoresOneUnlessTheDialScoredFour(t *testing.T) {
	for _, c := range []struct {
		name         string
		target, dial int
		side         shareddial.Side
		coral, teal  int
	}{
		{"right of a three", 523, 500, shareddial.Right, 3, 2},
		{"left of a two", 390, 500, shareddial.Left, 2, 2},
		{"a miss of the target at 1000", 1000, 0, shareddial.Right, 0, 2},
		{"a miss of the target at 0", 0, 1000, shareddial.Left, 0, 2},
		{"the wrong side", 523, 500, shareddial.Left, 3, 1},
		{"the correct side of a four", 522, 500, shareddial.Right, 4, 1},
		{"dead centre", 500, 500, shareddial.Left, 4, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := teams(t)
			m.toReveal(c.target, c.dial, c.side)
			m.wantScores(c.coral, c.teal)
			gametest.Equal(t, "shown", [2]int{*m.view("").Points, *m.view("").BetPoint}, [2]int{c.coral, c.teal - 1})
		})
	}
}

func TestTeamsAlternateAndEveryoneIsPsychicOnceBeforeAnyoneIsTwice(t *testing.T) {
	m := start(t, rules(shareddial.Teams), "c1 c2 c3 t1 t2")
	for i, psychic := range []string{"c1", "t1", "c2", "t2", "c3", "t1", "c1", "t2", "c2"} {
		gametest.Equal(t, "psychic", m.Round.Psychic, psychic)
		gametest.Equal(t, "round", m.Round.Number, i+1)
		m.score(0, false)
		m.next()
	}
}

func TestATeamThatScoredFourAndIsStillBehindGoesAgainWithItsNextPsychic(t *testing.T) {
	m := teams(t)
	m.setScores(0, 9)
	for _, psychic := range []string{"c2", "c1"} {
		m.score(4, false)
		m.next()
		gametest.Equal(t, "psychic", m.Round.Psychic, psychic)
		gametest.Equal(t, "kind", m.Round.Kind, shareddial.CatchUpTurn)
	}
}

func TestThereIsNoCatchUpWhenLevelOrAheadOrAfterAThree(t *testing.T) {
	for _, c := range []struct{ tealScore, wedge int }{{4, 4}, {3, 4}, {9, 3}} {
		m := teams(t)
		m.setScores(0, c.tealScore)
		m.score(c.wedge, false)
		m.next()
		gametest.Equal(t, "team", m.Round.Team, teal)
	}
}

func TestTheGameEndsAfterTheRevealOfTheRoundThatReachesTheGoal(t *testing.T) {
	for _, goal := range []int{5, 10, 15, 20} {
		m := teams(t)
		m.Rules.Goal = goal
		m.setScores(goal-3, 1)
		m.score(2, false)
		m.next()
		m.score(0, false)
		m.next()
		m.WantPhase(desk.Choosing)
		m.setScores(goal-2, 1)
		m.score(2, false)
		m.WantPhase(game.Reveal)
		gametest.Equal(t, "winner at the reveal", m.Winner, "")
		m.next()
		m.WantPhase(game.Over)
		gametest.Equal(t, "winner", m.Winner, coral)
		m.Expect(game.Next, refusal.TooLate, "c1")
	}
}

func TestWedgeAndBetBothCountAndTheHigherScoreWins(t *testing.T) {
	m := teams(t)
	m.setScores(8, 9)
	m.score(3, true)
	m.next()
	m.wantScores(11, 10)
	gametest.Equal(t, "winner", m.Winner, coral)
}

func TestATeamCanWinOnItsBet(t *testing.T) {
	m := teams(t)
	m.setScores(6, 9)
	m.score(3, true)
	m.next()
	gametest.Equal(t, "winner", m.Winner, teal)
}

func TestATieBelowTheGoalIsNoSuddenDeath(t *testing.T) {
	m := teams(t)
	m.setScores(7, 9)
	m.score(2, false)
	gametest.Equal(t, "then", m.Round.Then, shareddial.PlainTurn)
}

// tied reaches 10–10 on Coral's turn.
func tied(t *testing.T, kind shareddial.SuddenDeath) *match {
	m := teams(t)
	m.Rules.SuddenDeath = kind
	m.setScores(8, 9)
	m.score(2, true)
	m.next()
	return m
}

func (m *match) suddenTurn(team game.Team, wedge int, rightBet bool) {
	m.T.Helper()
	m.WantPhase(desk.Choosing)
	gametest.Equal(m.T, "kind", m.Round.Kind, shareddial.SuddenTurn)
	gametest.Equal(m.T, "team", m.Round.Team, team)
	m.score(wedge, rightBet)
	m.next()
}

func TestInSuddenDeathEachTeamTakesATurnAndTheOneThatJustBetGoesFirst(t *testing.T) {
	m := tied(t, shareddial.TurnEach)
	m.suddenTurn(teal, 3, false)
	m.suddenTurn(coral, 4, false)
	gametest.Equal(t, "winner", m.Winner, coral)
}

func TestSuddenDeathCountsBetsAndRepeatsOnATie(t *testing.T) {
	m := tied(t, shareddial.TurnEach)
	m.suddenTurn(teal, 3, true)
	m.suddenTurn(coral, 2, false)
	m.wantScores(13, 13)
	m.suddenTurn(teal, 0, true)
	m.suddenTurn(coral, 0, false)
	gametest.Equal(t, "winner", m.Winner, coral)
}

func TestAVoidRoundDoesNotUseUpATurnOfSuddenDeath(t *testing.T) {
	m := tied(t, shareddial.TurnEach)
	m.toGuess(500)
	m.Do(game.Void, "c1", nil)
	m.suddenTurn(teal, 2, false)
	m.suddenTurn(coral, 0, false)
	gametest.Equal(t, "winner", m.Winner, teal)
}

func TestFirstLeadEndsAfterTheFirstRoundThatLeavesATeamAhead(t *testing.T) {
	m := tied(t, shareddial.FirstLead)
	m.suddenTurn(teal, 0, false)
	m.suddenTurn(coral, 0, false)
	m.suddenTurn(teal, 0, true)
	gametest.Equal(t, "winner", m.Winner, coral)
}

func TestAGameEndedEarlyHasNoWinnerOrRating(t *testing.T) {
	for _, mode := range []game.Mode{shareddial.Teams, shareddial.Coop, shareddial.Party} {
		m := start(t, rules(mode), "c1 c2 t1 t2")
		m.score(4, true)
		m.byHost(game.End)
		v := m.state("")
		gametest.Equal(t, string(mode), []any{v.Early, v.Winner, v.Rating == nil}, []any{mode != shareddial.Party, game.Team(""), true})
	}
}

func TestEndingAtTheLastRevealIsNotEarly(t *testing.T) {
	m := teams(t)
	m.setScores(9, 1)
	m.score(2, false)
	m.byHost(game.End)
	gametest.Equal(t, "early and winner", []any{m.state("").Early, m.state("").Winner}, []any{false, coral})
}

func TestATiedBetSaysSo(t *testing.T) {
	m := teams(t)
	m.toLock(700, 500)
	m.vote(shareddial.Left, "t1")
	gametest.Equal(t, "with a vote to come", m.view("").Tied, false)
	m.vote(shareddial.Right, "t2")
	gametest.Equal(t, "with a vote each way", m.view("").Tied, true)
	m.SetPresent(false, "t1", "t2")
	gametest.Equal(t, "with the bettors away", m.view("").Tied, false)
}
