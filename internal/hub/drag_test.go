package hub_test

import (
	"runtime"
	"testing"
	"time"

	"wavelength/internal/refusal"
	"wavelength/test/testkit"
)

func TestADragReachesEveryoneElseAndIsSavedAtRest(t *testing.T) {
	play(t, 3, func(n *night) {
		psychic, guessers, _ := n.toGuess("coop")
		tv, saves := n.watch(""), n.disk.saves.Load()
		for pos := 1; pos <= 100; pos++ {
			guessers[0].drag(pos)
			n.pass(20 * time.Millisecond)
		}
		for _, p := range []*phone{psychic, guessers[1], tv} {
			testkit.Equal(n, "positions", len(p.got("dial")), 100)
			testkit.Equal(n, "by", p.last("dial").By, guessers[0].ticket.PlayerID)
		}
		testkit.Equal(n, "echoes", len(guessers[0].got("dial")), 0)
		testkit.Equal(n, "saves during the drag", n.disk.saves.Load(), saves)
		n.pass(time.Second)
		testkit.Equal(n, "saves at rest", n.disk.saves.Load(), saves+1)
		testkit.Equal(n, "saved dial", n.storedRound().Dial, 100)
	})
}

func TestOnlyAGuessersDragForThisRoundAndOnTheDialCounts(t *testing.T) {
	play(t, 4, func(n *night) {
		psychic, guessers, others := n.toGuess("teams")
		psychic.drag(1)
		others[0].drag(2)
		n.watch("").drag(3)
		guessers[0].drag(-1)
		guessers[0].drag(1001)
		guessers[0].Drag(2, 4, false)
		n.pass(time.Second)
		testkit.Equal(n, "positions", len(others[1].got("dial")), 0)
		testkit.Equal(n, "saved dial", n.storedRound().Dial, 500)
	})
}

func TestTheDialStaysWithTheFingerThatIsMovingIt(t *testing.T) {
	play(t, 3, func(n *night) {
		psychic, guessers, _ := n.toGuess("coop")
		for pos := range 10 {
			guessers[0].drag(pos)
			n.pass(50 * time.Millisecond)
			guessers[1].drag(900)
			testkit.Equal(n, "needle", psychic.needle(), pos)
		}
		guessers[0].drag(42)
		n.pass(time.Second)
		for _, p := range n.players {
			testkit.Equal(n, "needle at rest", p.needle(), 42)
		}
	})
}

func TestATapJustAfterAFriendLetsGoIsMadeAndEveryNeedleAgrees(t *testing.T) {
	play(t, 3, func(n *night) {
		_, guessers, _ := n.toGuess("coop")
		guessers[0].drag(300)
		guessers[1].drag(700)
		n.pass(time.Second)
		for _, p := range n.players {
			testkit.Equal(n, "needle", p.needle(), 700)
		}
	})
}

func TestTheLastOfTooManyPositionsArrives(t *testing.T) {
	play(t, 2, func(n *night) {
		psychic, guessers, _ := n.toGuess("coop")
		for pos := range 1000 {
			guessers[0].Drag(1, pos, pos > 0)
		}
		n.pass(time.Second)
		testkit.Equal(n, "positions", len(psychic.got("dial")), 2)
		testkit.Equal(n, "needle", psychic.needle(), 999)
	})
}

func TestABusyNodeSkipsPositionsButNotTheLast(t *testing.T) {
	play(t, 3, func(n *night) {
		psychic, guessers, _ := n.toGuess("coop")
		// A tenth of a second's budget, for two friends at a time.
		allowed := 750 * runtime.GOMAXPROCS(0) / 2
		testkit.Equal(n, "busy at first", n.hub.Busy(), false)
		for range 2 * allowed {
			guessers[0].drag(1)
		}
		guessers[0].drag(42)
		testkit.Equal(n, "positions", len(psychic.got("dial")), allowed)
		n.pass(200 * time.Millisecond)
		testkit.Equal(n, "needle", psychic.needle(), 42)
		testkit.Equal(n, "busy", n.hub.Busy(), true)
		n.pass(time.Minute)
		testkit.Equal(n, "busy a minute later", n.hub.Busy(), false)
	})
}

func TestAConfirmationFollowsItsOwnParkedMove(t *testing.T) {
	play(t, 3, func(n *night) {
		_, guessers, _ := n.toGuess("coop")
		guessers[0].drag(300)
		guessers[1].drag(700)
		guessers[1].act("confirm", fields{"pos": 700})
		refused(n, guessers[0].try("confirm", fields{"pos": 300}), refusal.DialMoved)
	})
}

func TestAParkedMoveDoesNotMoveALockedDial(t *testing.T) {
	play(t, 3, func(n *night) {
		n.players[0].act("settings", fields{"settings": fields{"lockIn": "any"}})
		psychic, guessers, _ := n.toGuess("coop")
		guessers[0].drag(300)
		guessers[1].drag(700)
		guessers[0].act("confirm", fields{"pos": 300})
		n.pass(time.Second)
		testkit.Equal(n, "phase", psychic.state().Phase, "reveal")
		testkit.Equal(n, "needle", psychic.needle(), 300)
	})
}

func TestADragThatClearsConfirmationsIsSavedAtOnceOrUndone(t *testing.T) {
	play(t, 3, func(n *night) {
		psychic, guessers, _ := n.toGuess("coop")
		guessers[0].act("confirm", fields{"pos": 500})
		n.disk.failSaves.Store(true)
		states := len(guessers[1].got("state"))
		guessers[1].drag(600)
		testkit.Equal(n, "states that put the needle back", len(guessers[1].got("state")), states+1)
		testkit.Equal(n, "needle", psychic.needle(), 500)

		n.disk.failSaves.Store(false)
		guessers[1].drag(600)
		testkit.Equal(n, "saved confirmations", len(n.storedRound().Confirmed), 0)
		testkit.Equal(n, "shown confirmations", len(psychic.state().Round.Confirmed), 0)
		testkit.Equal(n, "needle", psychic.needle(), 600)
	})
}

func TestShuttingDownKeepsTheVeryLastPosition(t *testing.T) {
	play(t, 3, func(n *night) {
		_, guessers, _ := n.toGuess("coop")
		guessers[0].drag(300)
		guessers[1].drag(700)
		n.restart(0)
		testkit.Equal(n, "saved dial", n.storedRound().Dial, 700)
	})
}
