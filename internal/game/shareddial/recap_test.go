package shareddial_test

import (
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/shareddial"
	"wavelength/test/testkit/gametest"
)

func TestTheRecapKeepsEachRevealedRoundWithTheScoreAtTheTime(t *testing.T) {
	m := teams(t)
	m.Env.Seats[0].Name = "Renamed"
	m.toReveal(700, 640, shareddial.Right)
	card := m.Round.Card
	m.next()
	m.score(4, false)
	m.next()
	m.toGuess(1)
	gametest.Equal(t, "rounds", len(m.History), 2)
	gametest.Equal(t, "first round", m.History[0], shareddial.PastRound{
		Turn: 1, Team: coral, Psychic: "Renamed", Card: card, Clue: "Sauna", Dial: 640, Target: 700,
		Points: 3, Bet: shareddial.Right, BetPoint: 1, Scores: map[game.Team]int{coral: 3, teal: 2},
	})
}

func TestAwardsAreWorkedOutFromThePlay(t *testing.T) {
	for name, c := range map[string]struct {
		misses []int
		awards []shareddial.Award
	}{
		"no rounds": {nil, []shareddial.Award{}},
		"one hit":   {[]int{30}, []shareddial.Award{{Kind: shareddial.BestClue, Psychic: "C1", Turn: 1, Off: 30}}},
		"one miss":  {[]int{300}, []shareddial.Award{{Kind: shareddial.WildestMiss, Psychic: "C1", Turn: 1, Off: 300}}},
		"all three": {[]int{2, 40, 400, 60}, []shareddial.Award{
			{Kind: shareddial.BestClue, Psychic: "C1", Turn: 1, Off: 2},
			{Kind: shareddial.WildestMiss, Psychic: "C1", Turn: 3, Off: 400},
			{Kind: shareddial.MostInTune, Psychic: "C2", Off: 50},
		}},
	} {
		m := start(t, rules(shareddial.Party), "c1 c2")
		for _, off := range c.misses {
			m.toReveal(500+off, 500, "")
			m.next()
		}
		gametest.Equal(t, name, m.Awards(), c.awards)
	}
}
