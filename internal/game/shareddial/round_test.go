package shareddial_test

import (
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/test/testkit/gametest"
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
	gametest.Equal(t, "points", dial.Wedge(1000, 0)+dial.Wedge(0, 1000)+dial.Wedge(995, 5), 0)
}

func TestTheTargetCanBeAnywhereFrom0To1000(t *testing.T) {
	m, seen := teams(t), map[int]bool{}
	for range 12000 {
		m.byHost(game.Pass)
		seen[m.Round.Target] = true
	}
	if len(seen) != 1001 || !seen[0] || !seen[1000] {
		t.Errorf("%d places were drawn; 0: %t, 1000: %t", len(seen), seen[0], seen[1000])
	}
}

func TestTheDialStartsEachRoundAt500(t *testing.T) {
	m := teams(t)
	gametest.Equal(t, "dial", m.Round.Dial, 500)
	m.toReveal(10, 20, shareddial.Left)
	m.next()
	gametest.Equal(t, "dial", m.Round.Dial, 500)
}

func TestThePsychicAlonePicksOneOfTwoSpectra(t *testing.T) {
	m := teams(t)
	options := m.view("c1").Options
	if len(options) != 2 || options[0] == options[1] || m.view("c2").Options != nil || m.view("").Options != nil {
		t.Fatalf("the psychic sees %v, a guesser %v", options, m.view("c2").Options)
	}
	m.Expect(desk.Choose, refusal.NotYourTurn, "c2", "t1")
	gametest.Is(t, m.Try(desk.Choose, "c1", fields{"option": 2}), refusal.Malformed)
	gametest.Is(t, m.Try(desk.Choose, "c1", fields{"option": -1}), refusal.Malformed)
	gametest.Is(t, m.Try(desk.Choose, "c1", fields{"option": 1}), nil)
	gametest.Equal(t, "card", *m.view("t1").Card, options[1])
	m.Expect(desk.Choose, refusal.TooLate, "c1")
	m.Expect(game.Clue, refusal.NotYourTurn, "c2", "t1")
}

func TestOnlyThePsychicSeesTheTargetFromTheChoiceUntilTheReveal(t *testing.T) {
	m := teams(t)
	seenBy := func() (viewers string) {
		for _, viewer := range []string{"c1", "c2", "t1", ""} {
			if target := m.view(viewer).Target; target != nil {
				gametest.Equal(t, "target", *target, 0)
				viewers += "<" + viewer + ">"
			}
		}
		return viewers
	}
	m.Round.Target = 0
	gametest.Equal(t, "while choosing", seenBy(), "")
	m.choose()
	gametest.Equal(t, "before the clue", seenBy(), "<c1>")
	m.Do(game.Clue, "c1", fields{"spoken": true})
	gametest.Equal(t, "in the guess", seenBy(), "<c1>")
	m.confirm("c2")
	gametest.Equal(t, "in the bet", seenBy(), "<c1>")
	m.vote(shareddial.Left, "t1", "t2")
	gametest.Equal(t, "at the reveal", seenBy(), "<c1><c2><t1><>")
}

func TestOnlyThePsychicsTeammatesMoveAndConfirmTheDial(t *testing.T) {
	for _, move := range []game.Move{game.Drag, shareddial.Confirm} {
		m := teams(t)
		m.Expect(move, refusal.NotNow, "c2")
		m.toGuess(700)
		m.Expect(move, refusal.Silent, "c1")
		m.Expect(move, refusal.NotYourTurn, "t1")
		m.Expect(move, nil, "c2")
		m.confirm("c2")
		m.Expect(move, refusal.TooLate, "c2")
	}
}

func TestTheDialLocksWhenAllMostOrAnyHaveConfirmed(t *testing.T) {
	for lockIn, needed := range map[shareddial.LockIn]int{shareddial.LockAll: 4, shareddial.LockMost: 3, shareddial.LockAny: 1} {
		m := bigTeams(t)
		m.Rules.LockIn = lockIn
		m.toGuess(700)
		gametest.Equal(t, "needed", m.view("").Needed, needed)
		for _, guesser := range []string{"c2", "c3", "c4", "c5"}[:needed] {
			m.WantPhase(desk.Guessing)
			m.confirm(guesser)
		}
		m.WantPhase(shareddial.Betting)
	}
}

func TestConfirmingTwiceCountsOnce(t *testing.T) {
	m := bigTeams(t)
	m.toGuess(700)
	m.confirm("c2", "c2", "c3", "c4")
	gametest.Equal(t, "confirmed", m.view("").Confirmed, []string{"c2", "c3", "c4"})
}

func TestAMoveClearsAllConfirmations(t *testing.T) {
	m := bigTeams(t)
	m.toGuess(700)
	m.confirm("c2", "c3", "c4")
	m.drag(500)
	gametest.Equal(t, "after a touch that moved nothing", m.Waiting(m.Env.Table), []string{"c5"})
	m.drag(501)
	gametest.Equal(t, "after a move", m.Waiting(m.Env.Table), []string{"c2", "c3", "c4", "c5"})
}

func TestAConfirmationOfAnotherPositionIsStale(t *testing.T) {
	m := teams(t)
	m.toGuess(700)
	gametest.Is(t, m.Try(shareddial.Confirm, "c2", fields{"pos": 499}), refusal.DialMoved)
	gametest.Is(t, m.Try(shareddial.Confirm, "c2", fields{"pos": 1001}), refusal.Malformed)
	gametest.Equal(t, "code", refusal.DialMoved.Code, "stale")
}

func TestTheBetLocksWhenMoreThanHalfBackOneSideAndVotesCanChange(t *testing.T) {
	m := bigTeams(t)
	m.toLock(700, 500)
	m.Expect(shareddial.Bet, refusal.NotYourTurn, "c2")
	m.Expect(shareddial.Bet, refusal.Silent, "c1")
	gametest.Is(t, m.Try(shareddial.Bet, "t1", fields{"side": "up"}), refusal.Malformed)
	m.vote(shareddial.Left, "t1", "t2")
	m.vote(shareddial.Right, "t3", "t4")
	m.WantPhase(shareddial.Betting)
	m.vote(shareddial.Right, "t1")
	gametest.Equal(t, "bet", m.view("").Bet, shareddial.Right)
	m.Expect(shareddial.Bet, refusal.TooLate, "t2")
	m.Expect(game.Next, nil, "c1", "c2", "t4")
}

func TestNobodyIsOnAClockByDefault(t *testing.T) {
	m := teams(t)
	m.toGuess(700)
	m.Wait(24 * time.Hour)
	m.confirm("c2")
	m.Wait(24 * time.Hour)
	m.WantPhase(shareddial.Betting)
	gametest.Equal(t, "deadline", m.Timer().Ends, time.Time{})
}

func TestTheWaitingTeamsTimerLocksTheDialWhereItStands(t *testing.T) {
	for _, seconds := range []int{30, 45, 60} {
		m := teams(t)
		m.toGuess(700)
		m.Expect(game.StartTimer, refusal.NotYourTurn, "c2")
		gametest.Is(t, m.Try(game.StartTimer, "t1", fields{"seconds": 10}), refusal.Malformed)
		m.startTimer("t1", seconds)
		m.Expect(game.StartTimer, refusal.TooLate, "t2")
		m.drag(640)
		m.Wait(time.Duration(seconds)*time.Second - time.Millisecond)
		gametest.Equal(t, "countdown", *m.view("").Timer, game.Countdown{Seconds: seconds, LeftMs: 1, Kind: game.ByHand})
		m.Wait(time.Millisecond)
		m.WantPhase(shareddial.Betting)
		gametest.Equal(t, "dial", m.Round.Dial, 640)
		gametest.Equal(t, "the bet's deadline", m.Timer().Ends, time.Time{})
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
		m.Expect(game.StartTimer, refusal.NotYourTurn, "t1")
		m.Expect(game.StartTimer, refusal.Silent, "c1")
		m.startTimer("c2", 30)
		m.vote(shareddial.Left, c.left...)
		m.vote(shareddial.Right, c.right...)
		m.SetPresent(false, c.away...)
		m.Wait(30 * time.Second)
		m.WantPhase(game.Reveal)
		gametest.Equal(t, "bet", m.Round.Bet, c.bet)
		gametest.Equal(t, "point won", m.Round.BetPoint == 1, c.bet == shareddial.Right)
	}
}

func TestATimerEndsWithWhatItTimed(t *testing.T) {
	for name, finish := range map[string]func(*match){
		"lock": func(m *match) { m.confirm("c2") },
		"void": func(m *match) { m.Do(game.Void, "c1", nil) },
		"end":  func(m *match) { m.byHost(game.End) },
	} {
		m := teams(t)
		m.toGuess(700)
		m.startTimer("t1", 30)
		finish(m)
		gametest.Equal(t, "deadline after "+name, m.Timer().Ends, time.Time{})
	}
}

func TestAVoidRoundScoresNothingAndTheSameTeamGetsANewCardAndTarget(t *testing.T) {
	m := teams(t)
	m.Expect(game.Void, refusal.NotNow, "c1")
	m.toLock(500, 500)
	voided := m.Round
	m.Expect(game.Void, refusal.NotHost, "t1", "c2")
	m.Do(game.Void, "c1", nil)
	m.wantScores(0, 1)
	m.WantPhase(desk.Choosing)
	r := m.Round
	if r.Team != coral || r.Number != 2 || r.Psychic != "c2" || r.Target == 500 || r.Options[0] == voided.Card || r.Options[1] == voided.Card || m.Played != 0 {
		t.Errorf("after the void: %+v", r)
	}
	m.score(4, false)
	m.Expect(game.Void, refusal.TooLate, "c1")
}

func TestEndingAGameInMidRoundScoresAndRevealsNothing(t *testing.T) {
	m := teams(t)
	m.toLock(500, 500)
	m.Expect(game.End, refusal.NotHost, "c2")
	m.byHost(game.End)
	m.wantScores(0, 1)
	gametest.Equal(t, "target", m.view("c2").Target, nil)
	gametest.Equal(t, "winner on the starting point alone", m.Winner, "")
}
