package shareddial_test

import (
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/dial"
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
		Turn: 1, Team: coral, Player: "c1", By: "c2", Psychic: "Renamed", Card: card, Clue: "Sauna", Dial: 640, Target: 700,
		Points: 3, Bet: shareddial.Right, BetPoint: 1, Scores: map[game.Team]int{coral: 3, teal: 2}, Needles: map[string]dial.Needle{},
	})
}

func TestEveryGuesserOfASharedDialAndItsPsychicGetTheWedgeInTheirAverage(t *testing.T) {
	m := start(t, rules(shareddial.Coop), "c1 c2 c3")
	m.score(4, false)
	m.next()
	m.SetPresent(false, "c3")
	m.score(2, false)
	gametest.Equal(t, "averages", m.Recap("", m.Env.Table).(shareddial.Recap).Averages, game.Averages{
		"c1": {Guesses: 1, GuessPoints: 2, Clues: 1, CluePoints: 4},
		"c2": {Guesses: 1, GuessPoints: 4, Clues: 1, CluePoints: 2},
		"c3": {Guesses: 1, GuessPoints: 4},
	})
}
