package hub_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/modes"
	"wavelength/internal/room"
	"wavelength/internal/wire"
	"wavelength/test/testkit"
	"wavelength/test/testkit/gametest"
)

// twins are two sockets of one viewer, of which only the first takes patches.
type twins struct {
	hello          wire.Greeting
	patched, whole *phone
}

func (n *night) connectTwins(hello wire.Greeting) *twins {
	whole, err := n.greet(n.code, hello)
	testkit.Must(n, err)
	pair := &twins{hello: hello, whole: whole}
	pair.hello.Deltas = true
	pair.patched, err = n.greet(n.code, pair.hello)
	testkit.Must(n, err)
	return pair
}

// lastingState leaves out the timer, whose time left differs between two states of one revision.
func (p *phone) lastingState() (state map[string]any) {
	testkit.Must(p.night, json.Unmarshal([]byte(p.state().Raw), &state))
	if round, ok := state["round"].(map[string]any); ok {
		delete(round, "timer")
	}
	return state
}

func TestPatchesAlwaysGiveTheWholeStateThroughSkipsAndReconnects(t *testing.T) {
	for seed, mode := range modes.All.Modes() {
		t.Run(string(mode), func(t *testing.T) {
			play(t, 0, func(n *night) {
				dice := rand.New(rand.NewPCG(uint64(seed), 1))
				var all []*twins
				for i := range 4 {
					all = append(all, n.connectTwins(wire.Greeting{Token: n.join(fmt.Sprint("Player ", i)).Token, Language: "es"}))
				}
				all = append(all, n.connectTwins(wire.Greeting{Watcher: "one"}), n.connectTwins(wire.Greeting{Watcher: "other"}))
				all[0].whole.act("settings", fields{"settings": fields{"mode": mode, "clueRules": "off"}})
				patches, phases := int64(0), map[string]bool{}
				for range 250 {
					pair := all[dice.IntN(len(all))]
					pair.patched.slow.Store(dice.IntN(6) == 0)
					if dice.IntN(20) == 0 {
						patches += pair.patched.patches.Load()
						pair.patched.drop()
						var err error
						pair.patched, err = n.greet(n.code, pair.hello)
						testkit.Must(n, err)
					}
					pair.whole.moveAtRandom(dice)
					n.pass(2 * time.Second)
					gametest.Equal(n, "the patched state", pair.patched.lastingState(), pair.whole.lastingState())
					phases[pair.whole.state().Phase] = true
				}
				if patches < 100 || !phases["reveal"] && !phases["open"] {
					n.Fatalf("only %d patches, in %v", patches, phases)
				}
			})
		})
	}
}

// moveAtRandom tries a move that the state offers, unless it would cut the game short.
func (p *phone) moveAtRandom(dice *rand.Rand) {
	state := p.state()
	p.Guess(state.Round.Number, dice.IntN(1000))
	can := game.Without(p.full().Can, append(game.Without(room.Moves(), []game.Move{room.Start, room.Say}), game.End, game.Pass, game.Void, game.StartTimer))
	if len(can) == 0 {
		return
	}
	var more struct {
		Desk  struct{ ID int }
		Round struct {
			Secret  int
			Askable []string
		}
	}
	testkit.Must(p.night, json.Unmarshal([]byte(state.Raw), &more))
	move := fields{
		"desk": more.Desk.ID, "option": 0, "text": fmt.Sprint("<é>", dice.Int()), "category": fmt.Sprint(dice.Int()),
		"pos": state.Round.Dial, "side": "left", "number": cmp.Or(more.Round.Secret, 1+dice.IntN(10)),
	}
	if len(more.Round.Askable) > 0 {
		move["player"] = more.Round.Askable[0]
	}
	_ = p.try(string(can[dice.IntN(len(can))]), move)
}

func TestALargeRoomSpacesItsStatesButShowsANewStepAtOnce(t *testing.T) {
	play(t, 60, func(n *night) {
		psychic, guessers, _ := n.toGuess("party")
		n.pass(time.Second)
		before := len(psychic.got("state"))
		for _, p := range guessers {
			p.act("confirm", fields{"pos": 500})
			n.pass(50 * time.Millisecond)
		}
		testkit.Equal(n, "phase", psychic.state().Phase, "reveal")
		testkit.Equal(n, "at most a state in 300 ms, and the reveal", len(psychic.got("state"))-before <= 12, true)
	})
}

func TestACrowdOfWatchersWaitsWithinAStepButABigScreenDoesNot(t *testing.T) {
	play(t, 4, func(n *night) {
		_, guessers, _ := n.toGuess("party")
		screen, err := n.greet(n.code, wire.Greeting{Screen: true})
		testkit.Must(n, err)
		var watcher *phone
		for i := range 500 {
			watcher = n.watch(fmt.Sprint(i))
		}
		n.pass(5 * time.Second)
		lacks := func(p *phone) int64 { return guessers[0].state().Rev - p.state().Rev }
		for range 2 {
			guessers[0].act("chat", fields{"text": "Left?"})
			n.pass(100 * time.Millisecond)
		}
		testkit.Equal(n, "moves that the screen lacks", lacks(screen), 0)
		testkit.Equal(n, "moves that a watcher lacks", lacks(watcher), 1)
		n.pass(time.Second)
		testkit.Equal(n, "a second later", lacks(watcher), 0)
		for _, p := range guessers {
			p.act("confirm", fields{"pos": 500})
		}
		n.pass(100 * time.Millisecond)
		testkit.Equal(n, "a watcher's phase", watcher.state().Phase, "reveal")
	})
}
