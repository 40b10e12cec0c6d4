package rivals_test

import (
	"fmt"
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
	"wavelength/internal/game/rivals"
	"wavelength/internal/refusal"
	"wavelength/test/testkit/gametest"
)

type fields = gametest.Fields

type match struct {
	*rivals.Game
	*gametest.Match
}

func start(t *testing.T, seats string, choices game.Choices) *match {
	env := gametest.NewEnv(seats, 1)
	g := rivals.Kind.New(game.Setup{Mode: rivals.Rivals, Choices: choices, FirstRound: 1}, env).(*rivals.Game)
	g.Settle(env)
	return &match{g, gametest.NewMatch(t, g, env)}
}

func atOnce(each int) game.Choices { return game.Choices{"writing": desk.AtOnce, "cluesEach": each} }

func (m *match) view(viewer string) rivals.View {
	return m.View(viewer, m.Env.Table, m.Env.Now).(rivals.View)
}

func (m *match) write(writers ...string) {
	m.T.Helper()
	for _, id := range writers {
		m.Do(desk.PickCard, id, fields{"desk": m.view(id).Desk.ID, "option": 0})
		m.Do(desk.Write, id, fields{"desk": m.view(id).Desk.ID, "text": "Clue of " + id})
	}
}

// giveClue plays a psychic's turn, with the target in the middle.
func (m *match) giveClue() {
	m.T.Helper()
	m.Round.Target = dial.Middle
	m.Do(desk.Choose, m.Round.Psychic, fields{"option": 0})
	m.Do(game.Clue, m.Round.Psychic, fields{"spoken": true})
}

// miss has those awaited place their needles so far right of the middle.
func (m *match) miss(by ...int) {
	m.T.Helper()
	for i, id := range m.Waiting(m.Env.Table)[:len(by)] {
		m.Do(dial.Place, id, fields{"pos": dial.Middle + by[i]})
	}
}

func (m *match) next() { m.Do(game.Next, "a", nil) }

func TestGuessersScoreTheirWedgeAndThePsychicTwiceTheAverageRoundedHalfUp(t *testing.T) {
	for points, misses := range map[int][]int{8: {0, 0, 22, 22}, 5: {0, 23, 67, 111}, 2: {30, 200, 200, 200}, 1: {100, 200, 200, 200}, 0: {200, 200, 200, 200}} {
		m := start(t, "a b c d e", nil)
		m.giveClue()
		m.miss(misses...)
		v := m.view("")
		gametest.Equal(t, "the psychic's points", [2]int{*v.Round.Points, v.Scores["a"]}, [2]int{points, points})
		first := dial.Needle{Pos: dial.Middle + misses[0], Points: dial.Wedge(misses[0], 0)}
		gametest.Equal(t, "the first needle and its score", []any{v.Round.Needles["b"], v.Scores["b"]}, []any{first, first.Points})
	}
}

func TestWhenALimitLeavesCluesUnplayedPsychicsScoreThePlainAverage(t *testing.T) {
	for _, writing := range []desk.WritingStyle{desk.InTurn, desk.AtOnce} {
		m := start(t, "a b c", game.Choices{"writing": writing, "maxRounds": 8})
		for m.Phase == desk.Writing {
			m.write("a", "b", "c")
		}
		for m.Phase != game.Over {
			if m.Round.Target = dial.Middle; writing == desk.InTurn {
				m.giveClue()
			}
			gametest.Equal(t, "rounds", m.view("").Rounds, 8)
			m.miss(0, 30)
			gametest.Equal(t, "points and last", []any{m.Round.Points, m.view("").Round.Last}, []any{4, m.Played == 8})
			m.next()
		}
		gametest.Equal(t, "played and early", []any{m.Played, m.view("").Early}, []any{8, false})
	}
}

func TestANeedleIsPrivateAndCanBePlacedAgainUntilTheRoundCloses(t *testing.T) {
	m := start(t, "a b c", nil)
	m.Expect(dial.Place, refusal.NotNow, "b")
	m.giveClue()
	m.Expect(dial.Place, refusal.Silent, "a")
	gametest.Is(t, m.Try(dial.Place, "b", fields{"pos": 1001}), refusal.Malformed)
	gametest.Is(t, m.Try(dial.Place, "b", fields{"pos": 1, "player": "c"}), refusal.NotYourTurn)
	m.Do(dial.Place, "b", fields{"pos": 0})
	m.Do(dial.Place, "b", fields{"pos": 510})
	gametest.Equal(t, "its owner's view", m.view("b").Round.NeedlesView, dial.NeedlesView{Placed: []string{"b"}, Own: new(510)})
	gametest.Equal(t, "the psychic's view", m.view("a").Round.NeedlesView, dial.NeedlesView{Placed: []string{"b"}})
	m.SetPresent(false, "c")
	gametest.Equal(t, "scores", m.view("").Scores["b"], 4)
	m.Expect(dial.Place, refusal.TooLate, "b")
}

func TestNoNeedleNoPoints(t *testing.T) {
	m := start(t, "a b c", nil)
	m.giveClue()
	m.Do(game.StartTimer, "a", fields{"seconds": 30})
	m.Wait(30 * time.Second)
	m.WantPhase(game.Reveal)
	gametest.Equal(t, "scores", m.view("").Scores, map[string]int{"a": 0, "b": 0, "c": 0})
}

func TestATieGoesToTheSmallerAverageDistanceAndIsOtherwiseShared(t *testing.T) {
	m := start(t, "a b c d e", nil)
	m.giveClue()
	m.miss(40, 30, -30, 200)
	gametest.Equal(t, "at the reveal", m.view("").Ranking, []rivals.Standing{
		{Place: 1, Before: 1, Player: "a", Name: "A", Points: 5},
		{Place: 2, Before: 1, Player: "c", Name: "C", Points: 3},
		{Place: 2, Before: 1, Player: "d", Name: "D", Points: 3},
		{Place: 4, Before: 1, Player: "b", Name: "B", Points: 3},
		{Place: 5, Before: 1, Player: "e", Name: "E"},
	})
	m.Do(game.End, "a", nil)
	gametest.Equal(t, "early", m.view("").Early, true)
}

func TestAWriterPicksASideThenSeesTheTargetAndMayRedrawOnce(t *testing.T) {
	m := start(t, "a b c", atOnce(2))
	first, target := m.view("a").Desk, m.Desks.Open[0].Target
	gametest.Equal(t, "left, target and a watcher's desk", []any{first.Left, first.Target == nil, m.view("").Desk == nil}, []any{2, true, true})
	m.Expect(desk.Write, refusal.NotNow, "a")
	m.Do(desk.Redraw, "a", fields{"desk": first.ID})
	m.Expect(desk.Redraw, refusal.AlreadyRedrawn, "a")
	gametest.Is(t, m.Try(desk.PickCard, "a", fields{"desk": first.ID, "option": 0}), refusal.TooLate)
	second := m.view("a").Desk
	m.Do(desk.PickCard, "a", fields{"desk": second.ID, "option": 1})
	picked := m.view("a").Desk
	gametest.Equal(t, "new card, same target", []any{second.Options[0] != first.Options[0], *picked.Card, *picked.Target}, []any{true, second.Options[1], target})
	m.Expect(desk.PickCard, refusal.TooLate, "a")
	gametest.Is(t, m.Try(desk.Write, "a", fields{"desk": second.ID, "spoken": true}), refusal.EmptyText)
	m.Do(desk.Write, "a", fields{"desk": second.ID, "text": "Sauna"})
	m.Expect(desk.Redraw, nil, "a")
	m.write("a")
	m.Expect(desk.PickCard, refusal.NothingToWrite, "a")
	gametest.Equal(t, "still writing", m.Waiting(m.Env.Table), []string{"b", "c"})
}

func TestWhenTheTimeIsUpUnwrittenCluesAreDroppedAndWithNoneTheStepStartsAgain(t *testing.T) {
	choices := atOnce(2)
	choices["pace"] = game.Brisk
	m := start(t, "a b c", choices)
	first := m.view("a").Desk.ID
	m.Wait(120 * time.Second)
	gametest.Equal(t, "a new desk and clock", []any{m.view("a").Desk.ID != first, m.view("").Round.Timer.LeftMs}, []any{true, int64(120000)})
	m.write("b")
	m.Wait(120 * time.Second)
	v := m.view("a")
	gametest.Equal(t, "the one round", []any{m.Phase, v.Round.Clue, v.Rounds, v.Desk == nil}, []any{desk.Guessing, "Clue of b", 1, true})
}

func TestAClueIsPlayedWhenItsWriterIsAwayOrHasLeftButNotOnceTheyAreRemoved(t *testing.T) {
	for removedIn := range 3 {
		m, played := start(t, "a b c d e", atOnce(1)), map[string]bool{}
		m.write("a", "b", "c", "d", "e")
		m.SetPresent(false, "c")
		m.Leave("d")
		for round := 0; m.Phase != game.Over; round++ {
			if round == removedIn {
				m.Remove("e")
			}
			played[m.view("").Round.PsychicName] = true
			if round >= removedIn && m.Round.Psychic == "e" {
				t.Fatal("a removed player's clue is played")
			}
			m.miss(make([]int, len(m.Waiting(m.Env.Table)))...)
			m.next()
		}
		delete(played, "E")
		gametest.Equal(t, "psychics", played, map[string]bool{"A": true, "B": true, "C": true, "D": true})
	}
}

func TestSomeoneWhoSawATargetAtADeskCannotGuessItUnderANewID(t *testing.T) {
	m := start(t, "a b c", atOnce(1))
	m.write("a")
	m.Leave("a")
	m.Returned("a", "z", m.Env.Table)
	m.Join("z")
	m.write("b", "c", "z")
	for m.Round.Psychic != "a" {
		m.Env.Host = "b"
		m.Do(game.Void, "b", nil)
	}
	m.Expect(dial.Place, refusal.Silent, "z")
}

func TestInTurnsEveryoneGivesTheirCluesAndAnOutageDoesNotEndTheGame(t *testing.T) {
	m, order := start(t, "a b c", game.Choices{"cluesEach": 2}), ""
	for m.Phase != game.Over {
		order += m.Round.Psychic
		m.giveClue()
		m.miss(0, 0)
		if len(order) == 4 {
			m.SetPresent(false, "b", "c")
			m.Expect(game.Next, refusal.NeedTwoPlayers, "a")
			m.SetPresent(true, "b", "c")
		}
		m.next()
	}
	gametest.Equal(t, "psychics", order, "abcabc")
}

func TestEachPaceHasItsSeconds(t *testing.T) {
	for pace, want := range map[game.Pace]string{game.Brisk: "60 25 8", game.Relaxed: "120 50 16"} {
		m := start(t, "a b c", game.Choices{"pace": pace})
		clue := m.Round.Timer.Seconds
		m.giveClue()
		guess := m.Round.Timer.Seconds
		m.miss(0, 0)
		gametest.Equal(t, string(pace), fmt.Sprint(clue, guess, m.Round.Timer.Seconds), want)
		m.Wait(16 * time.Second)
		gametest.Equal(t, "the next psychic", m.Round.Psychic, "b")
		m.Wait(120 * time.Second)
		gametest.Equal(t, "the psychic after one ran out of time", m.Round.Psychic, "c")
	}
}
