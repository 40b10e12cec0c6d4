package ownpace_test

import (
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
	"wavelength/internal/game/ownpace"
	"wavelength/internal/refusal"
	"wavelength/test/testkit/gametest"
)

type fields = gametest.Fields

type match struct {
	*ownpace.Game
	*gametest.Match
}

func start(t *testing.T, seats string) *match {
	env := gametest.NewEnv(seats, 1)
	g := ownpace.Kind.New(game.Setup{Mode: ownpace.OwnPace, FirstRound: 1}, env).(*ownpace.Game)
	g.Settle(env)
	return &match{g, gametest.NewMatch(t, g, env)}
}

func (m *match) view(viewer string) ownpace.View {
	return m.View(viewer, m.Env.Table, m.Env.Now).(ownpace.View)
}

// write gives a clue whose target is in the middle.
func (m *match) write(writer string) {
	m.T.Helper()
	id := m.view(writer).Desk.ID
	m.Do(desk.PickCard, writer, fields{"desk": id, "option": 0})
	m.Do(desk.Write, writer, fields{"desk": id, "text": "Sauna"})
	m.Clues[len(m.Clues)-1].Target = dial.Middle
}

func (m *match) guess(player string, off int) {
	m.T.Helper()
	m.Do(dial.Place, player, fields{"round": m.view(player).Round.Number, "pos": dial.Middle + off})
}

func TestAPlayerWritesWhileFewerThanThreeOfTheirCluesLackANeedle(t *testing.T) {
	m := start(t, "a")
	for left := 3; left > 0; left-- {
		gametest.Equal(t, "left", m.view("a").Desk.Left, left)
		m.write("a")
	}
	m.Expect(desk.PickCard, refusal.NothingToWrite, "a")
	m.Expect(dial.Place, refusal.NothingToGuess, "a")
	m.SetPresent(false, "a")
	m.Join("b")
	gametest.Equal(t, "pending", m.Pending("b"), 3)
	m.guess("b", 0)
	gametest.Equal(t, "left while away", m.view("a").Desk.Left, 1)
}

func TestCluesAreGuessedOldestFirstAndANeedleIsFinal(t *testing.T) {
	m := start(t, "a b c")
	m.write("a")
	m.write("b")
	m.write("a")
	gametest.Is(t, m.Try(dial.Place, "c", fields{"round": 2, "pos": 0}), refusal.NotNow)
	gametest.Is(t, m.Try(dial.Place, "c", fields{"pos": 0}), refusal.Malformed)
	m.guess("c", 0)
	gametest.Is(t, m.Try(dial.Place, "c", fields{"round": 1, "pos": 0}), refusal.TooLate)
	m.guess("b", 0)
	gametest.Equal(t, "next clues", []int{m.view("a").Round.Number, m.view("b").Round.Number, m.view("c").Round.Number}, []int{2, 3, 2})
}

func TestANeedleRevealsItsClueToItsOwnerAloneAndLaterNeedlesAppear(t *testing.T) {
	m := start(t, "a b c")
	m.write("a")
	m.guess("b", 30)
	sees := func(viewer string) []int {
		return []int{len(m.view(viewer).Results), len(m.Recap(viewer, m.Env.Table).(ownpace.Recap).Rounds)}
	}
	gametest.Equal(t, "who sees it", [][]int{sees("a"), sees("b"), sees("c"), sees("")}, [][]int{{1, 1}, {1, 1}, {0, 0}, {0, 0}})
	m.guess("c", 200)
	gametest.Equal(t, "needles", m.view("b").Results[0].Needles, map[string]dial.Needle{"b": {Pos: 530, Points: 3}, "c": {Pos: 700}})
	gametest.Equal(t, "averages", m.view("").Averages, game.Averages{
		"a": {Clues: 1, CluePoints: 1.5}, "b": {Guesses: 1, GuessPoints: 3}, "c": {Guesses: 1},
	})
	m.Do(game.End, "a", nil)
	gametest.Equal(t, "a watcher's recap at the end", sees(""), []int{0, 1})
}

func TestANewcomerGetsTheLatestTenAndTheGameKeepsTwoHundred(t *testing.T) {
	m := start(t, "a b")
	for range 210 {
		m.write("a")
		m.guess("b", 0)
	}
	m.Join("c")
	gametest.Equal(t, "kept, pending and first", []int{len(m.Clues), m.Pending("c"), m.view("c").Round.Number}, []int{200, 10, 201})
	gametest.Equal(t, "the newest result and the score", []int{m.view("b").Results[0].Number, m.view("").Scores["b"]}, []int{210, 840})
}

func TestSomeoneWhoSawATargetCannotGuessItUnderANewID(t *testing.T) {
	m := start(t, "a b")
	m.write("a")
	m.write("a")
	m.guess("b", 0)
	m.Returned("b", "z", m.Env.Table)
	m.Join("z")
	gametest.Equal(t, "pending and first", []int{m.Pending("z"), m.view("z").Round.Number}, []int{1, 2})
}
