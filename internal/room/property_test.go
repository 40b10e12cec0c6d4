package room_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"wavelength/internal/game"
	"wavelength/internal/game/modes"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

// TestMain makes the property tests repeatable. The command line's -rapid flags still win.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "12", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// throughoutRandomGames plays whole games in each mode, and calls check before
// each move or mishap, at the end, and back in the lobby.
func throughoutRandomGames(t *testing.T, check func(*night)) {
	for _, mode := range modes.All.Modes() {
		t.Run(string(mode), rapid.MakeCheck(func(t *rapid.T) {
			n := newNight(t, mode, rapid.Uint64().Draw(t, "seed"))
			troubled := rapid.SliceOfN(rapid.Bool(), 10, 60).Draw(t, "mishaps")
			for turn := 0; !n.over(); turn++ {
				check(n)
				switch {
				case turn > 1000:
					t.Fatalf("the game does not end")
				case turn < len(troubled) && troubled[turn]:
					n.mishap()
				default:
					n.advance()
				}
			}
			check(n)
			n.observe = nil
			n.do(n.Host, move(room.ToLobby))
			check(n)
		}))
	}
}

func TestChangingASecretChangesNoOtherViewersBytes(t *testing.T) {
	throughoutRandomGames(t, func(n *night) {
		if n.Game == nil {
			return
		}
		for _, s := range n.driver().secrets(n.party) {
			for _, id := range append(n.everyone(), "") {
				n.checkSecret(s, id, sentTo)
			}
		}
	})
}

func TestAChangeToACloneNeverTouchesTheOriginal(t *testing.T) {
	throughoutRandomGames(t, func(n *night) {
		// A sibling shows writes into the spare capacity of a list that clones share.
		snapshot := func(p *party) string { state, cards := p.saved(); return string(state) + string(cards) }
		fork := func() *party {
			c := *n.party
			c.observe, c.actions = nil, 1e6+n.dice.IntN(1e6)
			for range 3 {
				if ids := c.present(); len(ids) > 0 {
					id := c.anyOf(ids)
					if can := c.view(id).Can; len(can) > 0 {
						_ = c.try(id, c.wellFormedBy(id, can[c.dice.IntN(len(can))]))
					}
				}
			}
			_, _ = c.tryJoin(c.anyOf(names), "")
			return &c
		}
		original, sibling := snapshot(n.party), fork()
		siblingBefore := snapshot(sibling)
		fork()
		gametest.Equal(n.t, "the original", snapshot(n.party), original)
		gametest.Equal(n.t, "an earlier clone", snapshot(sibling), siblingBefore)
	})
}

// Chat and history are shared between clones, and only ever added to.
func TestTwoClonesAddToChatAndHistoryApart(t *testing.T) {
	p := playing(t, 2, `{"mode":"party"}`)
	fork := func(said string) *party {
		c := *p
		c.playTo(game.Reveal)
		c.do("p1", action{Type: room.Say, Text: said})
		return &c
	}
	for range 10 {
		kept := fork("kept")
		before := sentTo(kept.State, "", p.env)
		fork("thrown away")
		gametest.Equal(t, "the first clone", sentTo(kept.State, "", p.env), before)
		p = kept
		p.step()
	}
}

func TestARoomIsTheSameAfterSavingAndReading(t *testing.T) {
	throughoutRandomGames(t, func(n *night) {
		state, _ := n.saved()
		token := room.TokenHash("")
		if len(n.Players) > 0 {
			token = n.seat(n.anyOf(n.everyone())).TokenHash
		}
		shown := sentTo(n.State, token, n.env)
		n.restart()
		again, _ := n.saved()
		gametest.Equal(n.t, "saved again", string(again), string(state))
		gametest.Equal(n.t, "shown", sentTo(n.State, token, n.env), shown)
	})
}

func TestCanListsExactlyTheMovesThatAreAccepted(t *testing.T) {
	throughoutRandomGames(t, func(n *night) {
		sender := n.anyOf(append(n.present(), ""))
		token := n.seat(sender).TokenHash
		can, env := n.View(token, n.env).Can, n.env
		env.Rand = rand.New(rand.NewPCG(1, 1))
		for _, m := range allMoves {
			a, listed := n.stamped(n.wellFormedBy(sender, m)), slices.Contains(can, m)
			nothingToActOn := (m == room.Approve || m == room.Deny) && a.Claim == "" || (m == room.EditCard || m == room.RetireCard) && a.Card == nil
			err := n.Clone().Apply(token, a.decoded(), env)
			accepted := err == nil
			switch m {
			case game.Drag:
				accepted = n.Dragger(token) != ""
			case room.React:
				accepted = n.Reactor(token) != ""
			}
			if accepted != (listed && !nothingToActOn) {
				n.t.Fatalf("%s by %q in %s: listed %t, answer %v", m, n.Actor(token), n.Phase(), listed, err)
			}
		}
	})
}
