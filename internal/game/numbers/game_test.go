package numbers_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/numbers"
	"wavelength/internal/refusal"
)

// match is a game at a table whose first seat is host and first guesser.
type match struct {
	*numbers.Game
	t   *testing.T
	env numbers.Env
}

func envFor(seats string, seed uint64) numbers.Env {
	env := numbers.Env{Rand: rand.New(rand.NewPCG(seed, 1)), Categories: []string{"A fruit", "A film", "A job"}}
	for _, id := range strings.Fields(seats) {
		env.Seats = append(env.Seats, game.Seat{ID: id, Name: strings.ToUpper(id), Present: true})
	}
	env.Host = env.Seats[0].ID
	return env
}

func start(t *testing.T, highest int, seats string) *match {
	for seed := uint64(0); ; seed++ {
		env := envFor(seats, seed)
		if g := numbers.New(highest, 1, env); g.Round.Guesser == env.Host {
			return &match{g, t, env}
		}
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func is(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

func (m *match) check(move game.Move, want error, players ...string) {
	m.t.Helper()
	for _, player := range players {
		is(m.t, m.Check(move, player, m.env.Table), want)
	}
}

func (m *match) do(move game.Move, player string, apply func() error) {
	m.t.Helper()
	m.check(move, nil, player)
	is(m.t, apply(), nil)
	m.Settle(m.env)
}

func (m *match) propose(player string, number int) {
	m.t.Helper()
	m.do(numbers.Propose, player, func() error { return m.Propose(player, number) })
}

func (m *match) agree(players ...string) {
	m.t.Helper()
	for _, player := range players {
		m.do(numbers.Agree, player, func() error { return m.Agree(player, m.Round.Secret) })
	}
}

func (m *match) settleOn(number int) {
	m.t.Helper()
	others := m.Waiting(m.env.Table)
	m.propose(others[0], number)
	m.agree(others[1:]...)
}

func (m *match) ask(player, category string) {
	m.t.Helper()
	m.do(numbers.Ask, m.Round.Guesser, func() error { return m.Ask(player, category, m.env.Table) })
}

func (m *match) answerAndPick(player string, number int) {
	m.t.Helper()
	m.do(game.Clue, player, func() error { m.GiveClue("Mango"); return nil })
	m.do(numbers.Pick, m.Round.Guesser, func() error { return m.Pick(number, m.env) })
}

func (m *match) try(player string, number int) {
	m.t.Helper()
	m.ask(player, fmt.Sprint("Category ", number))
	m.answerAndPick(player, number)
}

// findIn plays a round that takes so many clues, and goes on to the next.
func (m *match) findIn(clues int) {
	m.t.Helper()
	m.settleOn(clues)
	for number := 1; number <= clues; number++ {
		m.try(m.view("").Askable[0], number)
	}
	m.next()
}

func (m *match) next() {
	m.t.Helper()
	m.do(game.Next, m.env.Host, func() error { m.Next(m.env.Table); return nil })
}

func (m *match) setPresent(here bool, players ...string) {
	for i, s := range m.env.Seats {
		if slices.Contains(players, s.ID) {
			m.env.Seats[i].Present = here
		}
	}
	m.Settle(m.env)
}

func (m *match) view(viewer string) numbers.NumberRound { return m.View(viewer, m.env.Table) }

func TestTwoPlayersAreEnoughAndTheFirstGuesserIsRandom(t *testing.T) {
	is(t, numbers.Ready(envFor("a", 0).Table), refusal.NeedTwoPlayers)
	equal(t, "with two", numbers.Ready(envFor("a b", 0).Table), nil)
	first := map[string]bool{}
	for seed := range uint64(50) {
		env := envFor("a b c d", seed)
		env.Seats[3].Present = false
		first[numbers.New(10, 1, env).Round.Guesser] = true
	}
	equal(t, "first guessers", first, map[string]bool{"a": true, "b": true, "c": true})
}

func TestAnyOfTheOthersProposesAndAllOfThemConfirm(t *testing.T) {
	m := start(t, 10, "a b c d")
	m.check(numbers.Agree, refusal.NotYourTurn, "b")
	m.propose("b", 3)
	m.check(numbers.Propose, refusal.NotYourTurn, "a")
	m.check(numbers.Agree, refusal.NotYourTurn, "a")
	m.agree("c")
	m.propose("d", 8)
	equal(t, "waiting after a new proposal", m.Waiting(m.env.Table), []string{"b", "c"})
	is(t, m.Agree("b", 3), refusal.ProposalChanged)
	m.agree("b", "b", "c")
	equal(t, "phase", m.Phase, numbers.Asking)
	m.check(numbers.Propose, refusal.TooLate, "b")
}

func TestTheSecretIsFromOneToTheHostsChoice(t *testing.T) {
	for _, highest := range []int{10, 20} {
		m, rolled := start(t, highest, "a b"), map[int]bool{}
		is(t, m.Propose("b", 0), refusal.Malformed)
		is(t, m.Propose("b", highest+1), refusal.Malformed)
		for range 300 {
			m.do(numbers.Propose, "b", func() error { m.Roll(m.env); return nil })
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
		func() { m.GiveClue("") },
	} {
		step()
		equal(t, string(m.Phase), [3]int{m.view("a").Secret, m.view("").Secret, m.view("c").Secret}, [3]int{0, 0, 7})
	}
	is(t, m.Pick(7, m.env), nil)
	equal(t, "at the reveal", [2]int{m.view("a").Secret, m.view("").Secret}, [2]int{7, 7})
}

func TestTheGuesserAsksOnePlayerWhoseClueEarnsOneGuess(t *testing.T) {
	m := start(t, 10, "a b c")
	m.settleOn(7)
	m.check(numbers.Ask, refusal.NotYourTurn, "b")
	m.check(numbers.Pick, refusal.NotNow, "a")
	is(t, m.Ask("a", "A fruit", m.env.Table), refusal.CannotAskPlayer)
	is(t, m.Ask("nobody", "A fruit", m.env.Table), refusal.CannotAskPlayer)
	m.ask("b", "A fruit")
	m.check(game.Clue, refusal.NotYourTurn, "a", "c")
	m.answerAndPick("b", 6)
	m.check(numbers.Pick, refusal.NotNow, "a")
	equal(t, "trail", m.view("").Trail, []numbers.Step{{Player: "b", Name: "B", Category: "A fruit", Clue: "Mango", Answered: true, Pick: 6}})
	m.try("c", 7)
	equal(t, "found", m.view("").Found, true)
}

func TestAWrongGuessIsStruckOutAndItsCategoryIsUsedUp(t *testing.T) {
	m := start(t, 10, "a b")
	m.settleOn(7)
	equal(t, "suggestions", len(m.view("a").Suggestions), 3)
	m.ask("b", "a FRUIT")
	m.answerAndPick("b", 6)
	equal(t, "suggestions", slices.Sorted(slices.Values(m.view("a").Suggestions)), []string{"A film", "A job"})
	is(t, m.Ask("b", "A fruit", m.env.Table), refusal.CategoryUsed)
	m.ask("b", "A film")
	m.GiveClue("")
	is(t, m.Pick(6, m.env), refusal.AlreadyStruck)
	is(t, m.Pick(11, m.env), refusal.Malformed)
}

func TestNobodyIsAskedTwiceUntilAllHaveBeenNorTwiceInARow(t *testing.T) {
	m := start(t, 10, "a b c d")
	m.settleOn(10)
	for i, turn := range []struct{ askable, asked string }{
		{"b c d", "c"}, {"b d", "b"}, {"d", "d"}, {"b c", "b"}, {"c d", "d"}, {"c", "c"}, {"b d", "b"},
	} {
		equal(t, "askable", m.view("a").Askable, strings.Fields(turn.askable))
		m.try(turn.asked, i+1)
		is(t, m.Ask(turn.asked, "A job", m.env.Table), refusal.CannotAskPlayer)
	}
}

func TestTheGameEndsWhenEveryoneHasGuessedAndFewerCluesRankHigher(t *testing.T) {
	m := start(t, 10, "a b c d e")
	m.settleOn(5)
	m.check(numbers.GiveUp, refusal.NotYourTurn, "b")
	m.do(numbers.GiveUp, "a", func() error { m.GiveUp(m.env.Table); return nil })
	equal(t, "secret after giving up", m.view("a").Secret, 5)
	m.next()
	for _, clues := range []int{3, 1, 10, 3} {
		m.findIn(clues)
	}
	equal(t, "phase", m.Phase, game.Over)
	equal(t, "ranking", m.view("").Ranking, []numbers.Rank{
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
	m.setPresent(false, "d")
	m.ask("b", "A fruit")
	m.setPresent(false, "b")
	equal(t, "askable", m.view("a").Askable, []string{"c"})
	m.ask("c", "A fruit")
}

func TestWithNobodyPresentNothingCompletes(t *testing.T) {
	m := start(t, 10, "a b c")
	m.propose("b", 4)
	m.setPresent(false, "a", "b", "c")
	equal(t, "phase", m.Phase, numbers.Agreeing)
}

func TestAGuesserWhoIsAloneCannotAsk(t *testing.T) {
	m := start(t, 10, "a b")
	m.settleOn(4)
	m.setPresent(false, "b")
	m.check(numbers.Ask, refusal.NeedTwoPlayers, "a")
	is(t, m.Blocked(m.env.Table), refusal.NeedTwoPlayers)
}

func TestAnyoneMayPassAnAbsentGuesserWhoGetsANewSecretOnReturning(t *testing.T) {
	m := start(t, 10, "a b c")
	m.env.Host = "b"
	m.settleOn(4)
	m.check(game.Pass, refusal.NotHost, "c")
	m.setPresent(false, "a")
	m.do(game.Pass, "c", func() error { m.Pass(m.env.Table); return nil })
	m.setPresent(true, "a")
	m.findIn(1)
	m.findIn(1)
	equal(t, "round", m.Round, numbers.Round{Number: 4, Guesser: "a"})
}

func TestAGuesserWhomTheHostPassesHasHadTheirTurn(t *testing.T) {
	m := start(t, 10, "a b")
	m.do(game.Pass, "a", func() error { m.Pass(m.env.Table); return nil })
	m.findIn(1)
	equal(t, "phase", m.Phase, game.Over)
}

func TestARevealIsNotCalledTheLastWhileTheGameWaitsForASecondPlayer(t *testing.T) {
	m := start(t, 10, "a b")
	m.settleOn(4)
	m.try("b", 4)
	m.setPresent(false, "b")
	m.check(game.Next, refusal.NeedTwoPlayers, "a")
	equal(t, "last", m.view("a").Last, false)
	m.setPresent(true, "b")
	m.next()
	m.settleOn(4)
	m.try("a", 4)
	m.setPresent(false, "b")
	equal(t, "last", m.view("a").Last, true)
	m.next()
}

func TestAGameThatNewcomersKeepAliveForgetsThoseWhoLeft(t *testing.T) {
	m := start(t, 10, "a b")
	for i := range 500 {
		m.env.Seats = append(m.env.Seats, game.Seat{ID: fmt.Sprint("new", i), Present: true})
		gone := m.Round.Guesser
		m.findIn(1)
		m.env.Seats = slices.DeleteFunc(m.env.Seats, func(s game.Seat) bool { return s.ID == gone && gone != "a" })
	}
	if len(m.Results) > 200 || m.Results[0].Player != "a" {
		t.Errorf("%d results, of which the first is %+v", len(m.Results), m.Results[0])
	}
}
