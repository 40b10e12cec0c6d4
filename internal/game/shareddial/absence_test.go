package shareddial_test

import (
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/test/testkit/gametest"
)

var waysToGo = map[string]func(*match, string){
	"away": func(m *match, player string) { m.SetPresent(false, player) },
	"left": (*match).Leave,
}

func TestAConfirmationOrVoteThatOnlyAnAbsenteeWasMissingCompletes(t *testing.T) {
	for _, goes := range waysToGo {
		m := bigTeams(t)
		m.toGuess(700)
		m.confirm("c2", "c3", "c4")
		goes(m, "c5")
		m.vote(shareddial.Left, "t1", "t2")
		goes(m, "t4")
		m.WantPhase(game.Reveal)
	}
}

func TestAnAbsenteesConfirmationIsNeitherCountedNorShown(t *testing.T) {
	for _, goes := range waysToGo {
		m := bigTeams(t)
		m.toGuess(700)
		m.confirm("c2", "c3", "c4")
		goes(m, "c2")
		gametest.Equal(t, "confirmed", m.view("").Confirmed, []string{"c3", "c4"})
		gametest.Equal(t, "needed", m.view("").Needed, 3)
	}
}

func TestWhoeverLeavesTakesTheirVoteWithThem(t *testing.T) {
	m := bigTeams(t)
	m.toLock(700, 500)
	m.vote(shareddial.Right, "t1")
	m.Leave("t1")
	gametest.Equal(t, "votes", len(m.view("").Votes), 0)
}

func TestWithNobodyPresentNothingCompletes(t *testing.T) {
	m, everyone := start(t, rules(shareddial.Coop), "c1 c2 c3"), []string{"c1", "c2", "c3"}
	m.toGuess(700)
	m.confirm("c2")
	m.startTimer("c1", 30)
	m.SetPresent(false, everyone...)
	m.Wait(time.Hour)
	m.WantPhase(desk.Guessing)
}

func TestTheDialDoesNotLockItselfWhenEveryGuesserIsAway(t *testing.T) {
	m := teams(t)
	m.toGuess(700)
	m.SetPresent(false, "c2")
	m.WantPhase(desk.Guessing)
	m.Expect(game.StartTimer, nil, "t1")
	m.Expect(game.Void, nil, "c1")
}

func TestWhenTheWholeBettingTeamIsAwayTheBetClosesAfterTenSeconds(t *testing.T) {
	m := teams(t)
	m.toLock(550, 500)
	m.SetPresent(false, "t1", "t2")
	m.Wait(9 * time.Second)
	m.SetPresent(true, "t1")
	gametest.Equal(t, "timer once someone is back", m.view("").Timer, nil)
	m.SetPresent(false, "t1")
	m.Wait(9 * time.Second)
	m.WantPhase(shareddial.Betting)
	m.Wait(time.Second)
	m.wantScores(3, 1)
}

func TestAnyoneMayPassTheTurnOfAPsychicWhoIsAwayAndOneWhoLeavesIsPassedAtOnce(t *testing.T) {
	for way, goes := range waysToGo {
		m := bigTeams(t)
		m.Env.Host = "t1"
		m.choose()
		passed := m.Round
		m.Expect(game.Pass, refusal.NotHost, "c1", "c2", "t2")
		m.Expect(game.Pass, nil, "t1")
		goes(m, "c1")
		if way == "away" {
			m.Do(game.Pass, "t2", nil)
		}
		if r := m.Round; r.Psychic != "c2" || r.Number != 2 || r.Target == passed.Target || r.Options == passed.Options {
			t.Errorf("after the pass: %+v", r)
		}
	}
}

func TestAfterTheClueTheRoundGoesOnWithoutThePsychic(t *testing.T) {
	m := teams(t)
	m.toGuess(500)
	m.Leave("c1")
	m.Expect(game.Pass, refusal.TooLate, "c2")
	m.confirm("c2")
	m.vote(shareddial.Left, "t1", "t2")
	m.wantScores(4, 1)
	gametest.Equal(t, "psychic in the recap", m.History[0].Psychic, "C1")
}

func TestTheRotationSkipsWhoIsAwayAndMakesItUpToThem(t *testing.T) {
	m := start(t, rules(shareddial.Party), "c1 c2 c3")
	m.SetPresent(false, "c2")
	for _, psychic := range []string{"c3", "c2", "c1"} {
		m.score(0, false)
		m.next()
		gametest.Equal(t, "psychic", m.Round.Psychic, psychic)
		m.SetPresent(true, "c2")
	}
}

func TestATeamWithFewerThanTwoPresentCannotBeginARound(t *testing.T) {
	m := teams(t)
	m.score(2, false)
	m.SetPresent(false, "t2")
	m.Expect(game.Next, refusal.NeedTwoPerTeam, "c1", "t1")
	gametest.Is(t, m.Blocked(m.Env.Table), refusal.NeedTwoPerTeam)
	m.SetPresent(true, "t2")
	m.next()
}

func TestAPassThatLeavesATeamShortWaitsWithoutAPsychic(t *testing.T) {
	m := teams(t)
	m.SetPresent(false, "c1")
	m.Do(game.Pass, "t1", nil)
	gametest.Equal(t, "psychic", m.Round.Psychic, "")
	gametest.Is(t, m.Blocked(m.Env.Table), refusal.NeedTwoPerTeam)
	gametest.Equal(t, "teams may change", m.BetweenRounds(), true)
	m.Expect(game.Pass, refusal.NotNow, "t1")
	m.SetPresent(true, "c1")
	gametest.Equal(t, "psychic", m.Round.Psychic, "c2")
}

func TestAShortTeamDoesNotHoldUpTheResult(t *testing.T) {
	m := teams(t)
	m.setScores(9, 1)
	m.score(2, false)
	m.SetPresent(false, "c2", "t1", "t2")
	m.next()
	gametest.Equal(t, "winner", m.Winner, coral)
}
