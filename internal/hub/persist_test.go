package hub_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/hub"
	"wavelength/internal/refusal"
	"wavelength/internal/wire"
	"wavelength/test/testkit"
)

var hello = fields{"id": "hello", "text": "Hello"}

func TestAMoveIsStoredAndShownBeforeItsAck(t *testing.T) {
	// So many that broadcasts are paced.
	play(t, 20, func(n *night) {
		host := n.players[0]
		host.act("chat", hello)
		ack := host.last("state ack")
		testkit.Equal(n, "last message", ack.Type, "ack")
		testkit.Equal(n, "shown", host.state().Rev, ack.Rev)
		testkit.Equal(n, "stored", n.stored().Rev, ack.Rev)
		n.pass(100 * time.Millisecond)
		for _, p := range n.players {
			testkit.Equal(n, "everyone's rev", p.state().Rev, ack.Rev)
		}
	})
}

func TestAHundredConfirmingAtOnceCostAFewStatesEach(t *testing.T) {
	play(t, 100, func(n *night) {
		psychic, guessers, _ := n.toGuess("party")
		n.pass(time.Second)
		before := len(psychic.got("state"))
		var all sync.WaitGroup
		for _, p := range guessers {
			all.Go(func() { _ = p.try("confirm", fields{"pos": 500}) })
		}
		all.Wait()
		n.pass(time.Second)
		testkit.Equal(n, "phase", psychic.state().Phase, "reveal")
		testkit.Equal(n, "states", len(psychic.got("state"))-before, 2)
	})
}

func TestAFailedSaveChangesNothingAndTheSameIDWorksLater(t *testing.T) {
	play(t, 2, func(n *night) {
		host, before := n.players[0], n.players[1].state()
		n.disk.failSaves.Store(true)
		refused(n, host.try("chat", hello), refusal.NotSaved)
		n.pass(time.Minute)
		testkit.Equal(n, "the other's view", n.players[1].state().Raw, before.Raw)
		n.disk.failSaves.Store(false)
		host.act("chat", hello)
		testkit.Equal(n, "rev", host.last("ack").Rev, before.Rev+1)
	})
}

func TestASaveThatLandedUnansweredIsAcknowledged(t *testing.T) {
	play(t, 2, func(n *night) {
		n.disk.loseAnswers.Store(true)
		n.players[0].act("chat", hello)
		testkit.Equal(n, "lines", len(n.players[1].state().Chat), 1)
	})
}

func TestASaveOfUnknownOutcomeIsShownOnceKnownAndNeverMadeTwice(t *testing.T) {
	play(t, 2, func(n *night) {
		host, guest := n.players[0], n.players[1]
		n.disk.loseAnswers.Store(true)
		n.disk.failOpens.Store(true)
		refused(n, host.try("chat", hello), refusal.NotSaved)
		n.disk.loseAnswers.Store(false)
		refused(n, guest.try("chat", hello), refusal.NotSaved)
		n.pass(5 * time.Second)
		testkit.Equal(n, "lines while unsure", len(guest.state().Chat), 0)

		n.disk.failOpens.Store(false)
		n.pass(time.Second)
		testkit.Equal(n, "lines once sure", len(guest.state().Chat), 1)
		host.act("chat", hello)
		testkit.Equal(n, "lines after a repeat", len(n.stored().Chat), 1)
	})
}

func TestWhatTimeChangedIsSavedOnceTheDiskIsMended(t *testing.T) {
	play(t, 3, func(n *night) {
		psychic, guessers, _ := n.toGuess("coop")
		n.players[0].act("timer", fields{"seconds": 30})
		n.disk.failSaves.Store(true)
		saves := n.disk.saves.Load()
		guessers[0].drag(250)
		guessers[1].drop()
		n.pass(time.Minute)
		testkit.Equal(n, "phase", psychic.state().Phase, "guess")
		if tries := n.disk.saves.Load() - saves; tries > 2*60 {
			n.Fatalf("%d tries in a minute", tries)
		}
		n.disk.failSaves.Store(false)
		n.pass(time.Second)
		testkit.Equal(n, "phase", psychic.state().Phase, "reveal")
		testkit.Equal(n, "dial", n.storedRound().Dial, 250)
		testkit.Equal(n, "present", psychic.sees(guessers[1]), false)
	})
}

func TestAFailingDiskDoesNotFloodTheLog(t *testing.T) {
	play(t, 1, func(n *night) {
		n.disk.failSaves.Store(true)
		for range 100 {
			refused(n, n.players[0].try("chat", hello), refusal.NotSaved)
		}
		testkit.Equal(n, "lines", n.logged.Load(), 10)
	})
}

func TestAFencedRoomSendsItsSocketsElsewhere(t *testing.T) {
	play(t, 2, func(n *night) {
		tv := n.watch("")
		n.disk.fenced.Store(true)
		refused(n, n.players[0].try("chat", hello), refusal.Unavailable)
		for _, p := range append(n.players, tv) {
			testkit.Equal(n, "close code", p.closeCode(), wire.CloseRetry)
		}
		testkit.Equal(n, "rooms", n.inMemory(), 0)
	})
}

func TestARoomThatCannotBeLoadedIsUnavailableNotMissing(t *testing.T) {
	play(t, 0, func(n *night) {
		n.pass(hub.IdleInMemory)
		n.disk.failOpens.Store(true)
		_, err := n.hub.Attach(n.code, wire.Greeting{Token: ""}, &phone{night: n})
		refused(n, err, refusal.Unavailable)
		n.disk.failOpens.Store(false)
		testkit.Equal(n, "phase", n.watch("").state().Phase, "lobby")
	})
}

func TestALargeRoomSavesLittleMoreThanItsChangesAndOpensWhole(t *testing.T) {
	play(t, 1, func(n *night) {
		host, long := n.players[0], strings.Repeat("寒", 70)
		// The second hundred are saved with the room, and make it about 45 KB.
		for batch := range 2 {
			var cards []deck.Card
			for i := range 100 {
				cards = append(cards, deck.Card{Left: fmt.Sprint(batch, i, long), Right: long})
			}
			host.act("addCards", fields{"cards": cards})
		}
		const moves = 70
		before := n.disk.written.Load()
		for i := range moves {
			n.disk.loseAnswers.Store(i%3 == 0)
			host.act("chat", fields{"text": fmt.Sprint(i, "<&>", long, long)})
		}
		want, _ := n.snapshot().Encode()
		if each := (n.disk.written.Load() - before) / moves; each > int64(len(want)/5) {
			n.Fatalf("a move wrote %d bytes of a room of %d", each, len(want))
		}
		n.restart(0)
		got, _ := n.snapshot().Encode()
		testkit.Equal(n, "the room after a restart", string(got), string(want))
	})
}
