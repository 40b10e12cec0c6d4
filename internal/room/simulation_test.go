package room_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/modes"
)

// inGame names the seed in a failure, from which the game can be played again.
type inGame struct {
	*testing.T
	seed uint64
}

func (g inGame) Fatalf(format string, args ...any) {
	g.Helper()
	g.T.Fatalf("seed %d: %s", g.seed, fmt.Sprintf(format, args...))
}

var games = flag.Int("games", 10000, "how many games the simulation plays, over all modes")

func TestSimulatedGamesFullOfMishapsNeverJamScoreTwiceOrLeak(t *testing.T) {
	gamesPerMode := uint64((*games + len(modes.All.Modes()) - 1) / len(modes.All.Modes()))
	if testing.Short() {
		gamesPerMode = 100
	}
	for _, mode := range modes.All.Modes() {
		t.Run(string(mode), func(t *testing.T) {
			t.Parallel()
			met, changes := map[coincidence]int{}, int64(0)
			for seed := range gamesPerMode {
				n := newNight(inGame{t, seed}, mode, seed)
				n.playOut(met)
				changes += n.Rev
			}
			total, phases := 0, driverOf(t, mode).phases(mode)
			for _, count := range met {
				total += count
			}
			for at := range met {
				if !slices.Contains(phases, at.phase) {
					phases = append(phases, at.phase)
				}
			}
			for _, phase := range phases {
				for _, m := range mishaps {
					if met[coincidence{phase, m.name}] == 0 {
						t.Errorf("no game met %q in %s", m.name, phase)
					}
				}
			}
			t.Logf("%d games, %d changes, %d mishaps", gamesPerMode, changes, total)
		})
	}
}

type coincidence struct {
	phase  game.Phase
	mishap string
}

// playOut mixes mishaps, single moves and calm spells until the game is over.
func (n *night) playOut(met map[coincidence]int) {
	const mostTurns = 2000
	for turns := 0; !n.over(); turns++ {
		switch luck, phase := n.dice.IntN(20), n.Phase(); {
		case turns == mostTurns:
			n.t.Fatalf("the game does not end: %s", inJSON(n.view("")))
		case luck < 6:
			met[coincidence{phase, n.mishap()}]++
		case luck < 7:
			n.calm()
		default:
			n.advance()
		}
	}
}
