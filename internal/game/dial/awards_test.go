package dial_test

import (
	"testing"

	"wavelength/internal/game/dial"
	"wavelength/test/testkit/gametest"
)

var table = gametest.NewEnv("a b c", 0).Table

func TestPsychicsAwardsGoOnlyToCluesThatEarnedThem(t *testing.T) {
	for name, c := range map[string]struct {
		misses []int
		spoken bool
		awards []dial.Award
	}{
		"no rounds":  {},
		"one hit":    {misses: []int{30}, awards: []dial.Award{{Kind: dial.BestClue, Player: "a", Turn: 1, Off: 30}}},
		"said aloud": {misses: []int{30}, spoken: true},
		"all misses": {misses: []int{200, 300, 250, 111}, awards: []dial.Award{{Kind: dial.WildestMiss, Player: "b", Turn: 2, Off: 300}}},
		"all three": {misses: []int{2, 40, 400, 60}, awards: []dial.Award{
			{Kind: dial.BestClue, Player: "a", Turn: 1, Off: 2},
			{Kind: dial.WildestMiss, Player: "a", Turn: 3, Off: 400},
			{Kind: dial.MostInTune, Player: "b", Off: 50},
		}},
	} {
		var rounds []dial.Revealed
		for i, off := range c.misses {
			rounds = append(rounds, dial.Revealed{Turn: i + 1, Player: "ab"[i%2 : i%2+1], Off: off, Spoken: c.spoken})
		}
		gametest.Equal(t, name, dial.Summarise(rounds, nil, table).Awards, c.awards)
	}
}

func TestThePairMostInTuneIsFoundInBothDirections(t *testing.T) {
	rounds := []dial.Revealed{
		{Player: "a", Guessers: map[string]int{"b": 0, "c": 30}},
		{Player: "b", Guessers: map[string]int{"a": 300, "c": 90}},
		{Player: "c", Guessers: map[string]int{"a": 50, "b": 100}},
	}
	gametest.Equal(t, "awards", dial.Summarise(rounds, nil, table).GuesserAwards, []dial.Award{
		{Kind: dial.SharpestGuesser, Player: "b", Psychic: "B", Off: 50},
		{Kind: dial.ClosestPair, Player: "a", Psychic: "A", Partner: "c", Off: 40},
	})
	alone := []dial.Revealed{{Player: "a", Guessers: map[string]int{"b": 0}}, {Player: "b", Guessers: map[string]int{"a": 0}}}
	gametest.Equal(t, "awards for the only pair", dial.Summarise(alone, nil, table).GuesserAwards, nil)
}
