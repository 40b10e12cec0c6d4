package shareddial_test

import (
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/test/testkit/gametest"
)

func TestCoopAndPartyAreOneTeamOfTwoOrMoreWithARotatingPsychicAndNoBet(t *testing.T) {
	for _, mode := range []game.Mode{shareddial.Coop, shareddial.Party} {
		gametest.Is(t, ready(mode, gametest.NewEnv("c1", 0).Table), refusal.NeedTwoPlayers)
		gametest.Equal(t, "with two", ready(mode, gametest.NewEnv("c1 t1", 0).Table), nil)
		m := start(t, rules(mode), "c1 t1 c2")
		for _, turn := range [][]string{{"c1", "t1", "c2"}, {"t1", "c1", "c2"}, {"c2", "c1", "t1"}, {"c1", "t1", "c2"}} {
			gametest.Equal(t, "psychic", m.Round.Psychic, turn[0])
			m.toGuess(700)
			m.Expect(shareddial.Bet, refusal.NotNow, turn...)
			m.confirm(turn[1:]...)
			m.WantPhase(game.Reveal)
			m.next()
		}
	}
}

func TestWithoutAWaitingTeamTheHostStartsTheTimer(t *testing.T) {
	m := start(t, rules(shareddial.Coop), "c1 t1")
	m.toGuess(550)
	m.Expect(game.StartTimer, refusal.NotHost, "t1")
	m.startTimer("c1", 45)
	m.Wait(45 * time.Second)
	gametest.Equal(t, "score", m.Scores[game.Group], 3)
}

func TestInCoopTheCentreScoresThreeAndAddsACard(t *testing.T) {
	for wedge, want := range map[int][2]int{4: {3, 7}, 3: {3, 6}, 2: {2, 6}, 0: {0, 6}} {
		m := start(t, rules(shareddial.Coop), "c1 t1")
		gametest.Equal(t, "stack", m.CardsLeft, 7)
		m.score(wedge, false)
		gametest.Equal(t, "score and stack", [2]int{m.Scores[game.Group], m.CardsLeft}, want)
		gametest.Equal(t, "bullseye", m.view("").Bullseye, wedge == 4)
		gametest.Equal(t, "centre", m.view("").Centre, 3)
	}
}

func TestCoopEndsWhenTheStackIsEmptyAndSixteenWins(t *testing.T) {
	for _, c := range []struct {
		wedges []int
		score  int
		winner game.Team
	}{
		{[]int{3, 3, 3, 3, 3, 0, 0}, 15, ""},
		{[]int{3, 3, 2, 2, 2, 2, 2}, 16, game.Group},
		{[]int{0, 0, 0, 0, 0, 0, 4, 4, 0}, 6, ""},
	} {
		m := start(t, rules(shareddial.Coop), "c1 t1")
		for _, wedge := range c.wedges {
			m.score(wedge, false)
			m.next()
		}
		m.WantPhase(game.Over)
		gametest.Equal(t, "score", m.Scores[game.Group], c.score)
		gametest.Equal(t, "winner", m.Winner, c.winner)
	}
}

func TestAPassedOrVoidRoundCostsCoopNoCard(t *testing.T) {
	m := start(t, rules(shareddial.Coop), "c1 t1")
	m.Do(game.Pass, "c1", nil)
	m.toGuess(0)
	m.Do(game.Void, "c1", nil)
	gametest.Equal(t, "stack", m.CardsLeft, 7)
}

func TestCoopHasNineRatings(t *testing.T) {
	for rating, band := range [][2]int{{0, 3}, {4, 6}, {7, 9}, {10, 12}, {13, 15}, {16, 18}, {19, 21}, {22, 24}, {25, 300}} {
		gametest.Equal(t, "ratings of a band's ends", [2]int{shareddial.Rating(band[0]), shareddial.Rating(band[1])}, [2]int{rating, rating})
	}
}

func TestInPartyThePsychicSeesTheTargetWhileChoosingAndIsSilentFromThen(t *testing.T) {
	m := start(t, rules(shareddial.Party), "c1 t1")
	gametest.Equal(t, "the psychic's target", *m.view("c1").Target, m.Round.Target)
	gametest.Equal(t, "the guesser's target", m.view("t1").Target, nil)
	gametest.Equal(t, "silenced", m.Silenced("c1"), true)
}

func TestPartyGoesOnUntilTheHostEndsItAndRemembersItsLatestRounds(t *testing.T) {
	m := start(t, rules(shareddial.Party), "c1 t1")
	for round := range 100 {
		m.score([]int{4, 3, 2, 0}[round%4], false)
		m.next()
	}
	gametest.Equal(t, "total and rounds", [2]int{m.Scores[game.Group], m.Played}, [2]int{225, 100})
	gametest.Equal(t, "history", [2]int{len(m.History), m.History[len(m.History)-1].Turn}, [2]int{shareddial.MaxHistory, 100})
	m.byHost(game.End)
	m.WantPhase(game.Over)
}
