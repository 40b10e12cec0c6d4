package shareddial_test

import (
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
)

var waysToGo = map[string]func(*match, string){
	"away": func(m *match, player string) { m.setPresent(false, player) },
	"left": (*match).leave,
}

func TestAConfirmationOrVoteThatOnlyAnAbsenteeWasMissingCompletes(t *testing.T) {
	for _, goes := range waysToGo {
		m := bigTeams(t)
		m.toGuess(700)
		m.confirm("c2", "c3", "c4")
		goes(m, "c5")
		m.vote(shareddial.Left, "t1", "t2")
		goes(m, "t4")
		m.wantPhase(game.Reveal)
	}
}

func TestAnAbsenteesConfirmationIsNeitherCountedNorShown(t *testing.T) {
	for _, goes := range waysToGo {
		m := bigTeams(t)
		m.toGuess(700)
		m.confirm("c2", "c3", "c4")
		goes(m, "c2")
		equal(t, "confirmed", m.view("").Confirmed, []string{"c3", "c4"})
		equal(t, "needed", m.view("").Needed, 3)
	}
}

func TestWhoeverLeavesTakesTheirVoteWithThem(t *testing.T) {
	m := bigTeams(t)
	m.toLock(700, 500)
	m.vote(shareddial.Right, "t1")
	m.leave("t1")
	equal(t, "votes", len(m.view("").Votes), 0)
}

func TestWithNobodyPresentNothingCompletes(t *testing.T) {
	m, everyone := start(t, rules(shareddial.Coop), "c1 c2 c3"), []string{"c1", "c2", "c3"}
	m.toGuess(700)
	m.confirm("c2")
	m.startTimer("c1", 30)
	m.setPresent(false, everyone...)
	m.wait(time.Hour)
	m.wantPhase(shareddial.Guessing)
}

func TestTheDialDoesNotLockItselfWhenEveryGuesserIsAway(t *testing.T) {
	m := teams(t)
	m.toGuess(700)
	m.setPresent(false, "c2")
	m.wantPhase(shareddial.Guessing)
	m.check(shareddial.StartTimer, nil, "t1")
	m.check(shareddial.Void, nil, "c1")
}

func TestWhenTheWholeBettingTeamIsAwayTheBetClosesAfterTenSeconds(t *testing.T) {
	m := teams(t)
	m.toLock(550, 500)
	m.setPresent(false, "t1", "t2")
	m.wait(9 * time.Second)
	m.setPresent(true, "t1")
	equal(t, "timer once someone is back", m.view("").Timer, nil)
	m.setPresent(false, "t1")
	m.wait(9 * time.Second)
	m.wantPhase(shareddial.Betting)
	m.wait(time.Second)
	m.wantScores(3, 1)
}

func TestAnyoneMayPassTheTurnOfAPsychicWhoIsGoneBeforeTheClue(t *testing.T) {
	for _, goes := range waysToGo {
		m := bigTeams(t)
		m.env.Host = "t1"
		m.choose()
		passed := m.Round
		m.check(game.Pass, refusal.NotHost, "c1", "c2", "t2")
		m.check(game.Pass, nil, "t1")
		goes(m, "c1")
		m.redeal(game.Pass, "t2")
		if r := m.Round; r.Psychic != "c2" || r.Number != 2 || r.Target == passed.Target || r.Options == passed.Options {
			t.Errorf("after the pass: %+v", r)
		}
	}
}

func TestAfterTheClueTheRoundGoesOnWithoutThePsychic(t *testing.T) {
	m := teams(t)
	m.toGuess(500)
	m.leave("c1")
	m.check(game.Pass, refusal.TooLate, "c2")
	m.confirm("c2")
	m.vote(shareddial.Left, "t1", "t2")
	m.wantScores(4, 1)
	equal(t, "psychic in the recap", m.History[0].Psychic, "C1")
}

func TestTheRotationSkipsWhoIsAwayAndMakesItUpToThem(t *testing.T) {
	m := start(t, rules(shareddial.Party), "c1 c2 c3")
	m.setPresent(false, "c2")
	for _, psychic := range []string{"c3", "c2", "c1"} {
		m.score(0, false)
		m.next()
		equal(t, "psychic", m.Round.Psychic, psychic)
		m.setPresent(true, "c2")
	}
}

func TestATeamWithFewerThanTwoPresentCannotBeginARound(t *testing.T) {
	m := teams(t)
	m.score(2, false)
	m.setPresent(false, "t2")
	m.check(game.Next, refusal.NeedTwoPerTeam, "c1", "t1")
	is(t, m.Blocked(m.env.Table), refusal.NeedTwoPerTeam)
	m.setPresent(true, "t2")
	m.next()
}

func TestAPassThatLeavesATeamShortWaitsWithoutAPsychic(t *testing.T) {
	m := teams(t)
	m.setPresent(false, "c1")
	m.redeal(game.Pass, "t1")
	equal(t, "psychic", m.Round.Psychic, "")
	is(t, m.Blocked(m.env.Table), refusal.NeedTwoPerTeam)
	equal(t, "teams may change", m.BetweenRounds(), true)
	m.check(game.Pass, refusal.NotNow, "t1")
	m.setPresent(true, "c1")
	equal(t, "psychic", m.Round.Psychic, "c2")
}

func TestAShortTeamDoesNotHoldUpTheResult(t *testing.T) {
	m := teams(t)
	m.setScores(9, 1)
	m.score(2, false)
	m.setPresent(false, "c2", "t1", "t2")
	m.next()
	equal(t, "winner", m.Winner, coral)
}
