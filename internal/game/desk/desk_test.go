package desk_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/test/testkit/gametest"
)

func seats(n int) string {
	var ids []string
	for i := range n {
		ids = append(ids, fmt.Sprint("p", i))
	}
	return strings.Join(ids, " ")
}

func TestCluesEachGoesByTheSizeOfTheGroupUnlessTheHostChooses(t *testing.T) {
	for players, want := range map[int]int{2: 3, 3: 3, 4: 2, 5: 2, 6: 1, 100: 1} {
		table := gametest.NewEnv(seats(players), 0).Table
		gametest.Equal(t, "clues", [2]int{desk.Rules{}.Each(table), desk.Rules{CluesEach: 5}.Each(table)}, [2]int{want, 5})
	}
}

func left(d *desk.Desks, env game.Env) (counts []int) {
	for _, s := range env.Seats {
		if counts = append(counts, 0); d.Has(s.ID) {
			counts[len(counts)-1] = d.View(s.ID, env.Table).Left
		}
	}
	return counts
}

func TestAStackIsSharedOutEvenlyAndFirstToThoseWhoHaveWaited(t *testing.T) {
	for players, want := range map[int][]int{2: {3, 4}, 3: {2, 3, 2}, 9: {0, 1, 1, 1, 1, 1, 1, 1, 0}} {
		d, env := &desk.Desks{}, gametest.NewEnv(seats(players), 0)
		d.Begin(desk.Share{Stack: 7}, desk.Queue{"p0"}, env)
		gametest.Equal(t, "cards", left(d, env), want)
	}
}

func TestSomeoneWhoJoinsWritesToo(t *testing.T) {
	for share, want := range map[desk.Share][]int{{Each: 3}: {3, 3, 3}, {Stack: 7}: {3, 3, 1}, {Stack: 2}: {1, 1, 0}} {
		d, env := &desk.Desks{}, gametest.NewEnv("a b", 0)
		d.Begin(share, nil, env)
		env.Seats = append(env.Seats, gametest.Seat("c"))
		gametest.Equal(t, "finished", d.Finish(&game.Timer{}, nil, env), false)
		gametest.Equal(t, "cards", left(d, env), want)
	}
}

func TestNoTwoDesksHoldTheSameCard(t *testing.T) {
	d, env, held := &desk.Desks{}, gametest.NewEnv(seats(100), 0), map[string]bool{}
	d.Begin(desk.Share{Each: 1}, nil, env)
	for _, s := range env.Seats {
		for _, card := range d.View(s.ID, env.Table).Options {
			held[card.Key()] = true
		}
	}
	gametest.Equal(t, "different cards", len(held), 200)
}

func TestTheSameWriterComesTwiceRunningOnlyWhenThatCannotBeAvoided(t *testing.T) {
	for writers, unavoidable := range map[string]int{"aaabbb": 0, "aaabc": 0, "aaabbbccc": 0, "aaaaabbccd": 0, "aaaab": 2, "aa": 1} {
		orders := map[string]bool{}
		for seed := range uint64(100) {
			d, env, order := &desk.Desks{}, gametest.NewEnv("a", seed), " "
			for _, writer := range writers {
				d.Written = append(d.Written, desk.Clue{Writer: string(writer)})
			}
			repeats := 0
			for len(d.Written) > 0 {
				last := order[len(order)-1:]
				if order += d.Draw(last, env).Writer; strings.HasSuffix(order, last+last) {
					repeats++
				}
			}
			gametest.Equal(t, "repeats in"+order, repeats, unavoidable)
			orders[order] = true
		}
		gametest.Equal(t, writers+" is shuffled", len(orders) > 1, unavoidable == 0)
	}
}

func TestALimitKeepsTheCluesOfThoseLeastPlayed(t *testing.T) {
	d, env := &desk.Desks{}, gametest.NewEnv("a", 0)
	for _, writer := range "aaabbbccc" {
		d.Written = append(d.Written, desk.Clue{Writer: string(writer)})
	}
	gametest.Equal(t, "dropped within the limit", d.Keep(9, nil, env), false)
	gametest.Equal(t, "dropped", d.Keep(4, map[string]int{"a": 5, "b": 2}, env), true)
	var kept []string
	for _, clue := range d.Written {
		kept = append(kept, clue.Writer)
	}
	gametest.Equal(t, "kept", slices.Sorted(slices.Values(kept)), []string{"b", "c", "c", "c"})
}
