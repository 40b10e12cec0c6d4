package practice_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game/practice"
	"wavelength/internal/refusal"
)

func TestAGameIsFiveCluesOnFiveSpectraInEveryLanguage(t *testing.T) {
	library, err := deck.Load()
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for _, language := range deck.Languages {
		puzzles := library.Puzzles(language)
		for range 50 {
			questions, cards := practice.Deal(puzzles, nil, rng), map[deck.Card]bool{}
			for _, q := range questions {
				cards[q.Card] = true
				if p := puzzles[q.ID]; p.Card != q.Card || p.Clue != q.Clue {
					t.Fatalf("%s: question %+v is not puzzle %+v", language, q, p)
				}
			}
			if len(questions) != 5 || len(cards) != 5 {
				t.Fatalf("%s: dealt %+v", language, questions)
			}
		}
	}
}

func TestNoClueComesBackUntilAllHaveBeenSeen(t *testing.T) {
	puzzles, rng := make([]deck.Puzzle, 12), rand.New(rand.NewPCG(1, 1))
	for i := range puzzles {
		puzzles[i].Card.Left = strconv.Itoa(i)
	}
	var seen []int
	for range 3 {
		for _, q := range practice.Deal(puzzles, seen, rng) {
			seen = append(seen, q.ID)
		}
	}
	if first := slices.Compact(slices.Sorted(slices.Values(seen[:12]))); len(seen) != 15 || len(first) != 12 {
		t.Errorf("dealt %v", seen)
	}
}

func TestAGuessScoresLikeAnyRound(t *testing.T) {
	puzzles := []deck.Puzzle{{Target: 100}, {Target: 900}}
	for pos, points := range map[int]int{900: 4, 923: 3, 1000: 2, 100: 0} {
		if got, err := practice.Score(puzzles, 1, pos); err != nil || got != (practice.Answer{Target: 900, Points: points}) {
			t.Errorf("at %d: got %+v, %v; want %d points", pos, got, err, points)
		}
	}
	for _, bad := range [][2]int{{-1, 500}, {2, 500}, {0, -1}, {0, 1001}} {
		if _, err := practice.Score(puzzles, bad[0], bad[1]); !errors.Is(err, refusal.Malformed) {
			t.Errorf("id %d at %d: got %v", bad[0], bad[1], err)
		}
	}
}
