package room_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"wavelength/internal/game"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/room"
	"wavelength/internal/wire"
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
	for _, mode := range room.Modes {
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

func TestGamesEndAndScoresNeverFall(t *testing.T) {
	var current *night
	var last map[game.Team]int
	throughoutRandomGames(t, func(n *night) {
		v := n.view("")
		for team, score := range v.Scores {
			if n == current && score < last[team] {
				n.t.Fatalf("the scores fell from %v to %v", last, v.Scores)
			}
		}
		current, last = n, v.Scores
		if v.Phase == game.Over && v.Settings.Mode == shareddial.Teams {
			if won := v.Scores[v.Winner]; won < v.Settings.Goal || won <= v.Scores[v.Winner.Other()] {
				n.t.Fatalf("%q won with %v", v.Winner, v.Scores)
			}
		}
	})
}

// sentTo is every byte that a pass can get from a room.
func sentTo(s *room.State, pass room.Pass, env room.Env) string {
	return string(wire.EncodeState(s.View(pass, env), 0)) + inJSON([]any{s.Recap(), s.Door(), s.Judge(0)})
}

func TestChangingTheSecretChangesNoOtherViewersBytes(t *testing.T) {
	throughoutRandomGames(t, func(n *night) {
		other := n.Clone()
		switch {
		case n.Dial != nil:
			other.Dial.Round.Target = (n.Dial.Round.Target + 1 + n.dice.IntN(1000)) % 1001
		case n.Numbers != nil && n.Numbers.Round.Secret != 0:
			other.Numbers.Round.Secret = 1 + (n.Numbers.Round.Secret+n.dice.IntN(9))%10
		default:
			return
		}
		for _, id := range append(n.everyone(), "") {
			pass := n.seat(id).Pass
			same := sentTo(n.State, pass, n.env) == sentTo(other, pass, n.env)
			if viewer := n.Actor(pass); same == n.mayKnow(viewer) {
				n.t.Fatalf("%q may know: %t, in %s", viewer, n.mayKnow(viewer), sentTo(n.State, pass, n.env))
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
						_ = c.try(id, c.wellFormed(can[c.dice.IntN(len(can))]))
					}
				}
			}
			_, _ = c.tryJoin(c.anyOf(names), "")
			return &c
		}
		original, sibling := snapshot(n.party), fork()
		siblingBefore := snapshot(sibling)
		fork()
		equal(n.t, "the original", snapshot(n.party), original)
		equal(n.t, "an earlier clone", snapshot(sibling), siblingBefore)
	})
}

// Chat and history are shared between clones, and only ever added to.
func TestTwoClonesAddToChatAndHistoryApart(t *testing.T) {
	p := playing(t, 2, `{"mode":"party"}`)
	fork := func(said string) *party {
		c := *p
		c.playTo(game.Reveal)
		c.do("p1", room.Action{Type: room.Say, Text: said})
		return &c
	}
	for range 10 {
		kept := fork("kept")
		before := sentTo(kept.State, "", p.env)
		fork("thrown away")
		equal(t, "the first clone", sentTo(kept.State, "", p.env), before)
		p = kept
		p.step()
	}
}

func TestARoomIsTheSameAfterSavingAndReading(t *testing.T) {
	throughoutRandomGames(t, func(n *night) {
		state, _ := n.saved()
		pass := room.Pass("")
		if len(n.Players) > 0 {
			pass = n.seat(n.anyOf(n.everyone())).Pass
		}
		shown := sentTo(n.State, pass, n.env)
		n.restart()
		again, _ := n.saved()
		equal(n.t, "saved again", string(again), string(state))
		equal(n.t, "shown", sentTo(n.State, pass, n.env), shown)
	})
}

func TestCanListsExactlyTheMovesThatAreAccepted(t *testing.T) {
	throughoutRandomGames(t, func(n *night) {
		pass := n.seat(n.anyOf(append(n.present(), ""))).Pass
		can, env := n.View(pass, n.env).Can, n.env
		env.Rand = rand.New(rand.NewPCG(1, 1))
		for _, m := range allMoves {
			a, listed := n.stamped(n.wellFormed(m)), slices.Contains(can, m)
			nothingToActOn := (m == room.Approve || m == room.Deny) && a.Claim == "" || m == room.EditCard && a.Card == nil
			err := n.Clone().Apply(pass, a, env)
			accepted := err == nil
			if m == shareddial.Drag || m == room.React {
				accepted = n.Sender(pass, m) != ""
			}
			if accepted != (listed && !nothingToActOn) {
				n.t.Fatalf("%s by %q in %s: listed %t, answer %v", m, n.Actor(pass), n.Phase(), listed, err)
			}
		}
	})
}
