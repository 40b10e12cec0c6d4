package shareddial_test

import (
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
)

func TestADialOnALineTakesTheHigherValue(t *testing.T) {
	for off, points := range map[int]int{0: 4, 22: 4, 23: 3, 66: 3, 67: 2, 110: 2, 111: 0, 500: 0} {
		for _, place := range [][2]int{{500, 500 - off}, {500, 500 + off}, {0, off}, {1000, 1000 - off}} {
			m := teams(t)
			m.toReveal(place[0], place[1], shareddial.Left)
			if m.Scores[coral] != points {
				t.Errorf("target %d, dial %d: scored %d, want %d", place[0], place[1], m.Scores[coral], points)
			}
		}
	}
}

func TestNothingWrapsRoundTheEnds(t *testing.T) {
	equal(t, "points", shareddial.Wedge(1000, 0)+shareddial.Wedge(0, 1000)+shareddial.Wedge(995, 5), 0)
}

func TestTheTargetCanBeAnywhereFrom0To1000(t *testing.T) {
	m, seen := teams(t), map[int]bool{}
	for range 12000 {
		m.Redeal(m.env)
		seen[m.Round.Target] = true
	}
	if len(seen) != 1001 || !seen[0] || !seen[1000] {
		t.Errorf("%d places were drawn; 0: %t, 1000: %t", len(seen), seen[0], seen[1000])
	}
}

func TestTheDialStartsEachRoundAt500(t *testing.T) {
	m := teams(t)
	equal(t, "dial", m.Round.Dial, 500)
	m.toReveal(10, 20, shareddial.Left)
	m.next()
	equal(t, "dial", m.Round.Dial, 500)
}

func TestThePsychicAlonePicksOneOfTwoSpectra(t *testing.T) {
	m := teams(t)
	options := m.view("c1").Options
	if len(options) != 2 || options[0] == options[1] || m.view("c2").Options != nil || m.view("").Options != nil {
		t.Fatalf("the psychic sees %v, a guesser %v", options, m.view("c2").Options)
	}
	m.check(shareddial.Choose, refusal.NotYourTurn, "c2", "t1")
	is(t, m.Choose(2, m.env), refusal.Malformed)
	is(t, m.Choose(-1, m.env), refusal.Malformed)
	is(t, m.Choose(1, m.env), nil)
	equal(t, "card", *m.view("t1").Card, options[1])
	m.check(shareddial.Choose, refusal.TooLate, "c1")
	m.check(game.Clue, refusal.NotYourTurn, "c2", "t1")
}

func TestOnlyThePsychicSeesTheTargetFromTheChoiceUntilTheReveal(t *testing.T) {
	m := teams(t)
	seenBy := func() (viewers string) {
		for _, viewer := range []string{"c1", "c2", "t1", ""} {
			if target := m.view(viewer).Target; target != nil {
				equal(t, "target", *target, 0)
				viewers += "<" + viewer + ">"
			}
		}
		return viewers
	}
	m.Round.Target = 0
	equal(t, "while choosing", seenBy(), "")
	m.choose()
	equal(t, "before the clue", seenBy(), "<c1>")
	m.GiveClue("")
	equal(t, "in the guess", seenBy(), "<c1>")
	m.confirm("c2")
	equal(t, "in the bet", seenBy(), "<c1>")
	m.vote(shareddial.Left, "t1", "t2")
	equal(t, "at the reveal", seenBy(), "<c1><c2><t1><>")
}

func TestOnlyThePsychicsTeammatesMoveAndConfirmTheDial(t *testing.T) {
	for _, move := range []game.Move{shareddial.Drag, shareddial.Confirm} {
		m := teams(t)
		m.check(move, refusal.NotNow, "c2")
		m.toGuess(700)
		m.check(move, refusal.Silent, "c1")
		m.check(move, refusal.NotYourTurn, "t1")
		m.check(move, nil, "c2")
		m.confirm("c2")
		m.check(move, refusal.TooLate, "c2")
	}
}

func TestTheDialLocksWhenAllMostOrAnyHaveConfirmed(t *testing.T) {
	for lockIn, needed := range map[shareddial.LockIn]int{shareddial.LockAll: 4, shareddial.LockMost: 3, shareddial.LockAny: 1} {
		m := bigTeams(t)
		m.Rules.LockIn = lockIn
		m.toGuess(700)
		equal(t, "needed", m.view("").Needed, needed)
		for _, guesser := range []string{"c2", "c3", "c4", "c5"}[:needed] {
			m.wantPhase(shareddial.Guessing)
			m.confirm(guesser)
		}
		m.wantPhase(shareddial.Betting)
	}
}

func TestConfirmingTwiceCountsOnce(t *testing.T) {
	m := bigTeams(t)
	m.toGuess(700)
	m.confirm("c2", "c2", "c3", "c4")
	equal(t, "confirmed", m.view("").Confirmed, []string{"c2", "c3", "c4"})
}

func TestAMoveClearsAllConfirmations(t *testing.T) {
	m := bigTeams(t)
	m.toGuess(700)
	m.confirm("c2", "c3", "c4")
	m.Drag(500)
	equal(t, "after a touch that moved nothing", m.Waiting(m.env.Table), []string{"c5"})
	m.Drag(501)
	equal(t, "after a move", m.Waiting(m.env.Table), []string{"c2", "c3", "c4", "c5"})
}

func TestAConfirmationOfAnotherPositionIsStale(t *testing.T) {
	m := teams(t)
	m.toGuess(700)
	is(t, m.Confirm("c2", 499), refusal.DialMoved)
	is(t, m.Confirm("c2", 1001), refusal.Malformed)
	equal(t, "code", refusal.DialMoved.Code, "stale")
}

func TestTheBetLocksWhenMoreThanHalfBackOneSideAndVotesCanChange(t *testing.T) {
	m := bigTeams(t)
	m.toLock(700, 500)
	m.check(shareddial.Bet, refusal.NotYourTurn, "c2")
	m.check(shareddial.Bet, refusal.Silent, "c1")
	is(t, m.Vote("t1", "up"), refusal.Malformed)
	m.vote(shareddial.Left, "t1", "t2")
	m.vote(shareddial.Right, "t3", "t4")
	m.wantPhase(shareddial.Betting)
	m.vote(shareddial.Right, "t1")
	equal(t, "bet", m.view("").Bet, shareddial.Right)
	m.check(shareddial.Bet, refusal.TooLate, "t2")
	m.check(game.Next, nil, "c1", "c2", "t4")
}

func TestNobodyIsOnAClockByDefault(t *testing.T) {
	m := teams(t)
	m.toGuess(700)
	m.wait(24 * time.Hour)
	m.confirm("c2")
	m.wait(24 * time.Hour)
	m.wantPhase(shareddial.Betting)
	equal(t, "deadline", m.Deadline(), time.Time{})
}

func TestTheWaitingTeamsTimerLocksTheDialWhereItStands(t *testing.T) {
	for _, seconds := range []int{30, 45, 60} {
		m := teams(t)
		m.check(shareddial.StartTimer, refusal.NotNow, "t1")
		m.toGuess(700)
		m.check(shareddial.StartTimer, refusal.NotYourTurn, "c2")
		is(t, m.StartTimer(10, m.env.Now), refusal.Malformed)
		m.startTimer("t1", seconds)
		m.check(shareddial.StartTimer, refusal.TooLate, "t2")
		m.Drag(640)
		m.wait(time.Duration(seconds)*time.Second - time.Millisecond)
		equal(t, "countdown", *m.view("").Timer, shareddial.Countdown{Seconds: seconds, LeftMs: 1})
		m.wait(time.Millisecond)
		m.wantPhase(shareddial.Betting)
		equal(t, "dial", m.Round.Dial, 640)
		equal(t, "the bet's deadline", m.Deadline(), time.Time{})
	}
}

func TestAtTheEndOfTheBetsTimerMoreVotesWinAndATieIsNoBet(t *testing.T) {
	for _, c := range []struct {
		left, right, away []string
		bet               shareddial.Side
	}{
		{right: []string{"t1"}, bet: shareddial.Right},
		{left: []string{"t1", "t2"}, right: []string{"t3"}, bet: shareddial.Left},
		{right: []string{"t1"}, away: []string{"t1"}, bet: shareddial.Right},
		{left: []string{"t1"}, right: []string{"t2"}},
		{},
	} {
		m := bigTeams(t)
		m.toLock(700, 500)
		m.check(shareddial.StartTimer, refusal.NotYourTurn, "t1")
		m.check(shareddial.StartTimer, refusal.Silent, "c1")
		m.startTimer("c2", 30)
		m.vote(shareddial.Left, c.left...)
		m.vote(shareddial.Right, c.right...)
		m.setPresent(false, c.away...)
		m.wait(30 * time.Second)
		m.wantPhase(game.Reveal)
		equal(t, "bet", m.Round.Bet, c.bet)
		equal(t, "point won", m.Round.BetPoint == 1, c.bet == shareddial.Right)
	}
}

func TestATimerEndsWithWhatItTimed(t *testing.T) {
	for name, finish := range map[string]func(*match){
		"lock": func(m *match) { m.confirm("c2") },
		"void": func(m *match) { m.redeal(shareddial.Void, "c1") },
		"end":  func(m *match) { m.End() },
	} {
		m := teams(t)
		m.toGuess(700)
		m.startTimer("t1", 30)
		finish(m)
		equal(t, "deadline after "+name, m.Deadline(), time.Time{})
	}
}

func TestAVoidRoundScoresNothingAndTheSameTeamGetsANewCardAndTarget(t *testing.T) {
	m := teams(t)
	m.check(shareddial.Void, refusal.NotNow, "c1")
	m.toLock(500, 500)
	voided := m.Round
	m.check(shareddial.Void, refusal.NotHost, "t1", "c2")
	m.redeal(shareddial.Void, "c1")
	m.wantScores(0, 1)
	m.wantPhase(shareddial.Choosing)
	r := m.Round
	if r.Team != coral || r.Number != 2 || r.Psychic != "c2" || r.Target == 500 || r.Options[0] == voided.Card || r.Options[1] == voided.Card || m.Played != 0 {
		t.Errorf("after the void: %+v", r)
	}
	m.score(4, false)
	m.check(shareddial.Void, refusal.TooLate, "c1")
}

func TestEndingAGameInMidRoundScoresAndRevealsNothing(t *testing.T) {
	m := teams(t)
	m.toLock(500, 500)
	m.check(game.End, refusal.NotHost, "c2")
	m.End()
	m.wantScores(0, 1)
	equal(t, "target", m.view("c2").Target, nil)
	equal(t, "winner on the starting point alone", m.Winner, "")
}
