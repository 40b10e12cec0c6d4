package numbers_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/numbers"
	"wavelength/internal/refusal"
	"wavelength/test/testkit/gametest"
)

type fields = gametest.Fields

// match is a game at a table whose first seat is host and first guesser.
type match struct {
	*numbers.Game
	*gametest.Match
}

func start(t *testing.T, highest int, seats string) *match {
	for seed := uint64(0); ; seed++ {
		env := gametest.NewEnv(seats, seed)
		if g := numbers.New(highest, 1, env); g.Round.Guesser == env.Host {
			return &match{g, gametest.NewMatch(t, g, env)}
		}
	}
}

func (m *match) propose(player string, number int) {
	m.T.Helper()
	m.Do(numbers.Propose, player, fields{"number": number})
}

func (m *match) agree(players ...string) {
	m.T.Helper()
	for _, player := range players {
		m.Do(numbers.Agree, player, fields{"number": m.Round.Secret})
	}
}

func (m *match) settleOn(number int) {
	m.T.Helper()
	others := m.Waiting(m.Env.Table)
	m.propose(others[0], number)
	m.agree(others[1:]...)
}

func (m *match) ask(player, category string) {
	m.T.Helper()
	m.Do(numbers.Ask, m.Round.Guesser, fields{"player": player, "category": category})
}

func (m *match) answerAndPick(player string, number int) {
	m.T.Helper()
	m.Do(game.Clue, player, fields{"text": "Mango"})
	m.Do(numbers.Pick, m.Round.Guesser, fields{"number": number})
}

func (m *match) try(player string, number int) {
	m.T.Helper()
	m.ask(player, fmt.Sprint("Category ", number))
	m.answerAndPick(player, number)
}

// findIn plays a round that takes so many clues, and goes on to the next.
func (m *match) findIn(clues int) {
	m.T.Helper()
	m.settleOn(clues)
	for number := 1; number <= clues; number++ {
		m.try(m.view("").Askable[0], number)
	}
	m.next()
}

func (m *match) next() {
	m.T.Helper()
	m.Do(game.Next, m.Env.Host, nil)
}

func (m *match) view(viewer string) numbers.NumberRound {
	return m.View(viewer, m.Env.Table, m.Env.Now).(numbers.View).Round
}

func TestTwoPlayersAreEnoughAndTheFirstGuesserIsRandom(t *testing.T) {
	gametest.Is(t, numbers.Kind.Modes[0].Ready(gametest.NewEnv("a", 0).Table), refusal.NeedTwoPlayers)
	gametest.Equal(t, "with two", numbers.Kind.Modes[0].Ready(gametest.NewEnv("a b", 0).Table), nil)
	first := map[string]bool{}
	for seed := range uint64(50) {
		env := gametest.NewEnv("a b c d", seed)
		env.Seats[3].Present = false
		first[numbers.New(10, 1, env).Round.Guesser] = true
	}
	gametest.Equal(t, "first guessers", first, map[string]bool{"a": true, "b": true, "c": true})
}

func TestAnyOfTheOthersProposesAndAllOfThemConfirm(t *testing.T) {
	m := start(t, 10, "a b c d")
	m.Expect(numbers.Agree, refusal.NotYourTurn, "b")
	m.propose("b", 3)
	m.Expect(numbers.Propose, refusal.NotYourTurn, "a")
	m.Expect(numbers.Agree, refusal.NotYourTurn, "a")
	m.agree("c")
	m.propose("d", 8)
	gametest.Equal(t, "waiting after a new proposal", m.Waiting(m.Env.Table), []string{"b", "c"})
	gametest.Is(t, m.Try(numbers.Agree, "b", fields{"number": 3}), refusal.ProposalChanged)
	m.agree("b", "b", "c")
	gametest.Equal(t, "phase", m.Phase, numbers.Asking)
	m.Expect(numbers.Propose, refusal.TooLate, "b")
}

func TestTheSecretIsFromOneToTheHostsChoice(t *testing.T) {
	for _, highest := range []int{10, 20} {
		m, rolled := start(t, highest, "a b"), map[int]bool{}
		gametest.Is(t, m.Try(numbers.Propose, "b", fields{"number": 0}), refusal.Malformed)
		gametest.Is(t, m.Try(numbers.Propose, "b", fields{"number": highest + 1}), refusal.Malformed)
		for range 300 {
			m.Do(numbers.Propose, "b", fields{"roll": true})
			rolled[m.Round.Secret] = true
		}
		if len(rolled) != highest || !rolled[1] || !rolled[highest] {
			t.Errorf("rolled %v", rolled)
		}
		m.settleOn(highest)
	}
}

func TestNeitherTheGuesserNorAWatcherSeesTheSecretBeforeTheReveal(t *testing.T) {
	m := start(t, 10, "a b c")
	for _, step := range []func(){
		func() { m.propose("b", 7) },
		func() { m.agree("c") },
		func() { m.ask("b", "A fruit") },
		func() { m.Do(game.Clue, "b", fields{"spoken": true}) },
	} {
		step()
		gametest.Equal(t, string(m.Phase), [3]int{m.view("a").Secret, m.view("").Secret, m.view("c").Secret}, [3]int{0, 0, 7})
	}
	gametest.Is(t, m.Try(numbers.Pick, "a", fields{"number": 7}), nil)
	gametest.Equal(t, "at the reveal", [2]int{m.view("a").Secret, m.view("").Secret}, [2]int{7, 7})
}

func TestTheGuesserAsksOnePlayerWhoseClueEarnsOneGuess(t *testing.T) {
	m := start(t, 10, "a b c")
	m.settleOn(7)
	m.Expect(numbers.Ask, refusal.NotYourTurn, "b")
	m.Expect(numbers.Pick, refusal.NotNow, "a")
	gametest.Is(t, m.Try(numbers.Ask, "a", fields{"player": "a", "category": "A fruit"}), refusal.CannotAskPlayer)
	gametest.Is(t, m.Try(numbers.Ask, "a", fields{"player": "nobody", "category": "A fruit"}), refusal.CannotAskPlayer)
	m.ask("b", "A fruit")
	m.Expect(game.Clue, refusal.NotYourTurn, "a", "c")
	m.answerAndPick("b", 6)
	m.Expect(numbers.Pick, refusal.NotNow, "a")
	gametest.Equal(t, "trail", m.view("").Trail, []numbers.Step{{Player: "b", Name: "B", Category: "A fruit", Clue: "Mango", Answered: true, Pick: 6}})
	m.try("c", 7)
	gametest.Equal(t, "found", m.view("").Found, true)
}

func TestAWrongGuessIsStruckOutAndItsCategoryIsUsedUp(t *testing.T) {
	m := start(t, 10, "a b")
	m.settleOn(7)
	gametest.Equal(t, "suggestions", len(m.view("a").Suggestions), 3)
	m.ask("b", "a FRUIT")
	m.answerAndPick("b", 6)
	gametest.Equal(t, "suggestions", slices.Sorted(slices.Values(m.view("a").Suggestions)), []string{"A film", "A job"})
	gametest.Is(t, m.Try(numbers.Ask, "a", fields{"player": "b", "category": "A fruit"}), refusal.CategoryUsed)
	m.ask("b", "A film")
	m.Do(game.Clue, "b", fields{"spoken": true})
	gametest.Is(t, m.Try(numbers.Pick, "a", fields{"number": 6}), refusal.AlreadyStruck)
	gametest.Is(t, m.Try(numbers.Pick, "a", fields{"number": 11}), refusal.Malformed)
}

func TestNobodyIsAskedTwiceUntilAllHaveBeenNorTwiceInARow(t *testing.T) {
	m := start(t, 10, "a b c d")
	m.settleOn(10)
	for i, turn := range []struct{ askable, asked string }{
		{"b c d", "c"}, {"b d", "b"}, {"d", "d"}, {"b c", "b"}, {"c d", "d"}, {"c", "c"}, {"b d", "b"},
	} {
		gametest.Equal(t, "askable", m.view("a").Askable, strings.Fields(turn.askable))
		m.try(turn.asked, i+1)
		gametest.Is(t, m.Try(numbers.Ask, "a", fields{"player": turn.asked, "category": "A job"}), refusal.CannotAskPlayer)
	}
}

func TestTheGameEndsWhenEveryoneHasGuessedAndFewerCluesRankHigher(t *testing.T) {
	m := start(t, 10, "a b c d e")
	m.settleOn(5)
	m.Expect(numbers.GiveUp, refusal.NotYourTurn, "b")
	m.Do(numbers.GiveUp, "a", nil)
	gametest.Equal(t, "secret after giving up", m.view("a").Secret, 5)
	m.next()
	for _, clues := range []int{3, 1, 10, 3} {
		m.findIn(clues)
	}
	gametest.Equal(t, "phase", m.Phase, game.Over)
	gametest.Equal(t, "ranking", m.view("").Ranking, []numbers.Rank{
		{Place: 1, Player: "c", Name: "C", Clues: 1, Found: true},
		{Place: 2, Player: "b", Name: "B", Clues: 3, Found: true},
		{Place: 2, Player: "e", Name: "E", Clues: 3, Found: true},
		{Place: 4, Player: "d", Name: "D", Clues: 10, Found: true},
		{Place: 5, Player: "a", Name: "A"},
	})
}

func TestNeitherAnAgreementNorAQuestionWaitsForAPlayerWhoIsAway(t *testing.T) {
	m := start(t, 10, "a b c d")
	m.propose("b", 4)
	m.agree("c")
	m.SetPresent(false, "d")
	m.ask("b", "A fruit")
	m.SetPresent(false, "b")
	gametest.Equal(t, "askable", m.view("a").Askable, []string{"c"})
	m.ask("c", "A fruit")
}

func TestWithNobodyPresentNothingCompletes(t *testing.T) {
	m := start(t, 10, "a b c")
	m.propose("b", 4)
	m.SetPresent(false, "a", "b", "c")
	gametest.Equal(t, "phase", m.Phase, numbers.Agreeing)
}

func TestAGuesserWhoIsAloneCannotAsk(t *testing.T) {
	m := start(t, 10, "a b")
	m.settleOn(4)
	m.SetPresent(false, "b")
	m.Expect(numbers.Ask, refusal.NeedTwoPlayers, "a")
	gametest.Is(t, m.Blocked(m.Env.Table), refusal.NeedTwoPlayers)
}

func TestAnyoneMayPassAnAbsentGuesserWhoGetsANewSecretOnReturning(t *testing.T) {
	m := start(t, 10, "a b c")
	m.Env.Host = "b"
	m.settleOn(4)
	m.Expect(game.Pass, refusal.NotHost, "c")
	m.SetPresent(false, "a")
	m.Do(game.Pass, "c", nil)
	m.SetPresent(true, "a")
	m.findIn(1)
	m.findIn(1)
	gametest.Equal(t, "round", m.Round, numbers.Round{Number: 4, Guesser: "a"})
}

func TestAGuesserWhomTheHostPassesHasHadTheirTurn(t *testing.T) {
	m := start(t, 10, "a b")
	m.Do(game.Pass, "a", nil)
	m.findIn(1)
	gametest.Equal(t, "phase", m.Phase, game.Over)
}

func TestARevealIsNotCalledTheLastWhileTheGameWaitsForASecondPlayer(t *testing.T) {
	m := start(t, 10, "a b")
	m.settleOn(4)
	m.try("b", 4)
	m.SetPresent(false, "b")
	m.Expect(game.Next, refusal.NeedTwoPlayers, "a")
	gametest.Equal(t, "last", m.view("a").Last, false)
	m.SetPresent(true, "b")
	m.next()
	m.settleOn(4)
	m.try("a", 4)
	m.SetPresent(false, "b")
	gametest.Equal(t, "last", m.view("a").Last, true)
	m.next()
}

func TestAGameThatNewcomersKeepAliveForgetsThoseWhoLeft(t *testing.T) {
	m := start(t, 10, "a b")
	for i := range 500 {
		m.Env.Seats = append(m.Env.Seats, game.Seat{ID: fmt.Sprint("new", i), Present: true})
		gone := m.Round.Guesser
		m.findIn(1)
		m.Env.Seats = slices.DeleteFunc(m.Env.Seats, func(s game.Seat) bool { return s.ID == gone && gone != "a" })
	}
	if len(m.Results) > 200 || m.Results[0].Player != "a" {
		t.Errorf("%d results, of which the first is %+v", len(m.Results), m.Results[0])
	}
}

func TestTwoPlayersWhoProposeTheSameNumberHaveBothAgreed(t *testing.T) {
	m := start(t, 10, "a b c")
	m.propose("b", 7)
	m.propose("c", 7)
	m.WantPhase(numbers.Asking)
}

func TestCluesFromATurnThatWasCutShortStillCount(t *testing.T) {
	for name, goAndReturn := range map[string]func(*match){
		"passed": func(m *match) { m.SetPresent(false, "a"); m.Do(game.Pass, "b", nil); m.SetPresent(true, "a") },
		"left":   func(m *match) { m.Leave("a"); m.Join("a") },
	} {
		m := start(t, 10, "a b c")
		m.settleOn(9)
		for number := 1; number <= 3; number++ {
			m.try(m.view("").Askable[0], number)
		}
		goAndReturn(m)
		m.findIn(2)
		m.findIn(2)
		gametest.Equal(t, name+": the new turn", []any{m.Round.Guesser, m.Round.Secret, m.view("").Earlier, m.Format()}, []any{"a", 0, 3, 2})
		m.findIn(1)
		gametest.Equal(t, name, m.view("").Ranking[2], numbers.Rank{Place: 3, Player: "a", Name: "A", Clues: 4, Found: true})
	}
}

func TestTheLastGuesserLeavingDoesNotEndTheGameUnannounced(t *testing.T) {
	m := start(t, 10, "a b c")
	m.findIn(1)
	m.findIn(1)
	m.settleOn(5)
	m.Leave("c")
	gametest.Equal(t, "the wait", []any{m.Phase, m.Round.Secret, m.view("a").Unplayed}, []any{numbers.Agreeing, 0, []string{"c"}})
	m.Do(game.Pass, "b", nil)
	gametest.Equal(t, "the end", []any{m.Phase, m.view("a").Unplayed}, []any{game.Over, []string{"c"}})
}

func TestSomeoneWithoutATurnIsAnnouncedThenListedAndNotRanked(t *testing.T) {
	m := start(t, 10, "a b c")
	m.SetPresent(false, "c")
	gametest.Equal(t, "with a turn to come", m.view("").Unplayed, nil)
	m.findIn(1)
	m.settleOn(1)
	m.try("a", 1)
	gametest.Equal(t, "at the last reveal", []any{m.view("").Last, m.view("").Unplayed}, []any{true, []string{"c"}})
	m.next()
	gametest.Equal(t, "at the end", []any{len(m.view("").Ranking), m.view("").Unplayed, m.EndedEarly}, []any{2, []string{"c"}, false})
}

func TestNobodyIsPlacedWhenAllGaveUp(t *testing.T) {
	m := start(t, 10, "a b")
	for range 2 {
		m.settleOn(5)
		m.Do(numbers.GiveUp, m.Round.Guesser, nil)
		m.next()
	}
	gametest.Equal(t, "ranking", m.view("").Ranking, []numbers.Rank{{Player: "a", Name: "A"}, {Player: "b", Name: "B"}})
}

func TestAGameEndedWithTurnsToComeIsEarly(t *testing.T) {
	m := start(t, 10, "a b c")
	m.findIn(1)
	m.Do(game.End, "a", nil)
	gametest.Equal(t, "early and unplayed", []any{m.EndedEarly, m.view("").Unplayed}, []any{true, []string{"b", "c"}})
}

func TestTheGuesserTakesBackAnUnansweredQuestion(t *testing.T) {
	m := start(t, 10, "a b c")
	m.settleOn(5)
	m.ask("b", "A fruit")
	m.Expect(numbers.Withdraw, refusal.NotYourTurn, "b", "c")
	m.Do(numbers.Withdraw, "a", nil)
	gametest.Equal(t, "trail and askable", []any{len(m.view("").Trail), m.view("").Askable}, []any{0, []string{"b", "c"}})
	m.ask("b", "A film")
	gametest.Is(t, m.Try(game.Clue, "b", fields{"text": "Mango", "category": "A fruit"}), refusal.TooLate)
	m.Do(game.Clue, "b", fields{"text": "Jaws", "category": "A film"})
	m.Expect(numbers.Withdraw, refusal.TooLate, "a")
}

func TestEveryBriskStepMovesOnByItself(t *testing.T) {
	m := start(t, 10, "a b c")
	m.Pace = game.Brisk
	m.Wait(0)
	m.Wait(25 * time.Second)
	gametest.Equal(t, "a rolled number", []any{m.Phase, m.Round.Secret > 0}, []any{numbers.Asking, true})
	m.ask("b", "A fruit")
	m.Wait(60 * time.Second)
	gametest.Equal(t, "an unanswered question", []any{m.Phase, len(m.Round.Trail)}, []any{numbers.Asking, 0})
	m.ask("c", "A fruit")
	m.Do(game.Clue, "c", fields{"text": "Mango"})
	m.Wait(25 * time.Second)
	gametest.Equal(t, "a lost guess", []any{m.Phase, len(m.Round.Trail)}, []any{numbers.Asking, 1})
	m.Wait(60 * time.Second)
	gametest.Equal(t, "a passed guesser", []any{m.Phase, m.Results[0].Passed}, []any{game.Reveal, true})
	m.Wait(8 * time.Second)
	gametest.Equal(t, "the next guesser", m.Round.Guesser, "b")
}
