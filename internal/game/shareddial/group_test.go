package shareddial_test

import (
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
)

func TestCoopAndPartyAreOneTeamOfTwoOrMoreWithARotatingPsychicAndNoBet(t *testing.T) {
	for _, mode := range []shareddial.Mode{shareddial.Coop, shareddial.Party} {
		is(t, shareddial.Ready(mode, envFor("c1", 0).Table), refusal.NeedTwoPlayers)
		equal(t, "with two", shareddial.Ready(mode, envFor("c1 t1", 0).Table), nil)
		m := start(t, rules(mode), "c1 t1 c2")
		for _, turn := range [][]string{{"c1", "t1", "c2"}, {"t1", "c1", "c2"}, {"c2", "c1", "t1"}, {"c1", "t1", "c2"}} {
			equal(t, "psychic", m.Round.Psychic, turn[0])
			m.toGuess(700)
			m.check(shareddial.Bet, refusal.NotNow, turn...)
			m.confirm(turn[1:]...)
			m.wantPhase(game.Reveal)
			m.next()
		}
	}
}

func TestWithoutAWaitingTeamTheHostStartsTheTimer(t *testing.T) {
	m := start(t, rules(shareddial.Coop), "c1 t1")
	m.toGuess(550)
	m.check(shareddial.StartTimer, refusal.NotHost, "t1")
	m.startTimer("c1", 45)
	m.wait(45 * time.Second)
	equal(t, "score", m.Scores[game.Group], 3)
}

func TestInCoopTheCentreScoresThreeAndAddsACard(t *testing.T) {
	for wedge, want := range map[int][2]int{4: {3, 7}, 3: {3, 6}, 2: {2, 6}, 0: {0, 6}} {
		m := start(t, rules(shareddial.Coop), "c1 t1")
		equal(t, "stack", m.CardsLeft, 7)
		m.score(wedge, false)
		equal(t, "score and stack", [2]int{m.Scores[game.Group], m.CardsLeft}, want)
		equal(t, "bullseye", m.view("").Bullseye, wedge == 4)
		equal(t, "centre", m.view("").Centre, 3)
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
		m.wantPhase(game.Over)
		equal(t, "score", m.Scores[game.Group], c.score)
		equal(t, "winner", m.Winner, c.winner)
	}
}

func TestAPassedOrVoidRoundCostsCoopNoCard(t *testing.T) {
	m := start(t, rules(shareddial.Coop), "c1 t1")
	m.redeal(game.Pass, "c1")
	m.toGuess(0)
	m.redeal(shareddial.Void, "c1")
	equal(t, "stack", m.CardsLeft, 7)
}

func TestCoopHasNineRatings(t *testing.T) {
	for rating, band := range [][2]int{{0, 3}, {4, 6}, {7, 9}, {10, 12}, {13, 15}, {16, 18}, {19, 21}, {22, 24}, {25, 300}} {
		equal(t, "ratings of a band's ends", [2]int{shareddial.Rating(band[0]), shareddial.Rating(band[1])}, [2]int{rating, rating})
	}
}

func TestInPartyThePsychicSeesTheTargetWhileChoosingAndIsSilentFromThen(t *testing.T) {
	m := start(t, rules(shareddial.Party), "c1 t1")
	equal(t, "the psychic's target", *m.view("c1").Target, m.Round.Target)
	equal(t, "the guesser's target", m.view("t1").Target, nil)
	equal(t, "silenced", m.Silenced("c1"), true)
}

func TestPartyGoesOnUntilTheHostEndsItAndRemembersItsLatestRounds(t *testing.T) {
	m := start(t, rules(shareddial.Party), "c1 t1")
	for round := range 100 {
		m.score([]int{4, 3, 2, 0}[round%4], false)
		m.next()
	}
	equal(t, "total and rounds", [2]int{m.Scores[game.Group], m.Played}, [2]int{225, 100})
	equal(t, "history", [2]int{len(m.History), m.History[len(m.History)-1].Turn}, [2]int{shareddial.MaxHistory, 100})
	m.do(game.End, "c1", func() error { m.End(); return nil })
	m.wantPhase(game.Over)
}
