package hub_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus/testutil"

	"wavelength/internal/hub"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/store"
	"wavelength/internal/wire"
	"wavelength/test/testkit"
)

func (n *night) inMemory() int { return int(testutil.ToFloat64(n.hub.Metrics.Rooms)) }

func (n *night) sweep(keep time.Duration) (stop func()) {
	ctx, stop := context.WithCancel(n.Context())
	n.hub.Keep = store.Keep{Unplayed: keep, Played: keep}
	go n.hub.Sweep(ctx)
	return stop
}

func TestATimerCountsOnThroughAReloadAndStandsStillThroughARestart(t *testing.T) {
	play(t, 4, func(n *night) {
		_, guessers, others := n.toGuess("teams")
		others[0].act("timer", fields{"seconds": 30})
		guessers[0].drag(700)
		n.pass(10 * time.Second)
		testkit.Equal(n, "left after a reload", n.connect(guessers[0].ticket).state().Round.Timer.LeftMs, 20000)

		n.restart(28 * time.Second)
		back := n.connect(guessers[0].ticket)
		testkit.Equal(n, "left after a restart", back.state().Round.Timer.LeftMs, 20000)
		n.pass(20*time.Second - time.Millisecond)
		testkit.Equal(n, "phase just before", back.state().Phase, "guess")
		n.pass(time.Millisecond)
		testkit.Equal(n, "phase", back.state().Phase, "bet")
		testkit.Equal(n, "locked dial", back.state().Round.Dial, 700)
	})
}

func TestAfterACrashATimerGoesOnFromItsLastSave(t *testing.T) {
	play(t, 2, func(n *night) {
		n.toGuess("coop")
		n.players[0].act("timer", fields{"seconds": 30})
		n.pass(7 * time.Second)
		n.hub.DropRooms()
		n.restart(time.Hour)
		tv := n.watch("")
		n.pass(5 * time.Second)
		testkit.Equal(n, "stopped, for a watcher", strings.Contains(tv.state().Raw, `"clockStopped":true`), true)
		testkit.Equal(n, "left", n.connect(n.players[1].ticket).state().Round.Timer.LeftMs, 24000)
	})
}

func TestATimerStandsStillWithNoPlayerConnectedAndThenHasTenSecondsAtLeast(t *testing.T) {
	for ran, left := range map[time.Duration]int{6 * time.Second: 24000, 28 * time.Second: 10000} {
		t.Run(ran.String(), func(t *testing.T) {
			play(t, 2, func(n *night) {
				n.toGuess("coop")
				n.players[0].act("timer", fields{"seconds": 30})
				n.pass(ran)
				n.players[0].drop()
				n.players[1].drop()
				n.pass(45 * time.Second)
				testkit.Equal(n, "left", n.connect(n.players[1].ticket).state().Round.Timer.LeftMs, left)
			})
		})
	}
}

func TestATimerGoesBackToWhenTheWiFiFailed(t *testing.T) {
	play(t, 2, func(n *night) {
		n.toGuess("coop")
		n.players[0].act("timer", fields{"seconds": 30})
		n.pass(15 * time.Second)
		n.players[0].setSilent(time.Now())
		n.players[1].setSilent(time.Now())
		n.pass(18 * time.Second)
		n.players[1].setSilent(time.Time{})
		n.pass(time.Second)
		back := n.players[1].state()
		testkit.Equal(n, "phase", back.Phase, "guess")
		testkit.Equal(n, "left", back.Round.Timer.LeftMs, 15000)
	})
}

func TestATimerDoesNotReachIntoARematch(t *testing.T) {
	play(t, 2, func(n *night) {
		n.toGuess("coop")
		n.players[0].act("timer", fields{"seconds": 30})
		n.players[0].act("end", nil)
		n.toGuess("coop")
		n.pass(time.Hour)
		testkit.Equal(n, "phase", n.players[0].state().Phase, "guess")
	})
}

func TestAQuietRoomSavesNothing(t *testing.T) {
	play(t, 4, func(n *night) {
		n.toGuess("teams")
		before := n.disk.saves.Load()
		n.pass(24 * time.Hour)
		testkit.Equal(n, "saves", n.disk.saves.Load(), before)
	})
}

func TestAnIdleRoomLeavesMemoryAndComesBackWhole(t *testing.T) {
	play(t, 2, func(n *night) {
		_, guessers, _ := n.toGuess("coop")
		guessers[0].drag(123)
		tv := n.watch("")
		n.players[0].drop()
		n.players[1].drop()
		n.pass(time.Hour)
		testkit.Equal(n, "rooms while a TV watches", n.inMemory(), 1)
		tv.drop()
		n.pass(hub.IdleInMemory - time.Millisecond)
		testkit.Equal(n, "rooms just before", n.inMemory(), 1)
		n.pass(time.Millisecond)
		testkit.Equal(n, "rooms", n.inMemory(), 0)
		testkit.Equal(n, "dial", n.connect(guessers[0].ticket).needle(), 123)
	})
}

func TestAWrongCodeLeavesNothingInMemory(t *testing.T) {
	play(t, 0, func(n *night) {
		refused(n, n.hub.Read("AAAA", func(*room.State) {}), refusal.RoomNotFound)
		testkit.Equal(n, "rooms", n.inMemory(), 1)
	})
}

func TestARoomIsDeletedOnlyOnceNobodyHasUsedItForTheTimeToKeep(t *testing.T) {
	play(t, 1, func(n *night) {
		const keep = time.Hour
		defer n.sweep(keep)()
		n.pass(3 * keep)
		n.players[0].act("chat", fields{"text": "Still here"})
		n.players[0].drop()
		n.pass(keep - time.Minute)
		testkit.Equal(n, "the stored room", n.stored().Code, n.code)
		n.pass(keep / 5)
		refused(n, n.hub.Read(n.code, func(*room.State) {}), refusal.RoomNotFound)
	})
}

func TestADeletedRoomDoesNotLingerInMemory(t *testing.T) {
	play(t, 0, func(n *night) {
		defer n.sweep(2 * time.Second)()
		n.pass(3 * time.Second)
		refused(n, n.hub.Read(n.code, func(*room.State) {}), refusal.RoomNotFound)
	})
}

func TestAMoveThatPanicsIsRefusedOnceAndClosesNoSocket(t *testing.T) {
	play(t, 1, func(n *night) {
		refused(n, n.hub.Change(n.code, func(s *room.State, _ room.Env) error { s.Locked = true; panic("a bug") }), refusal.MoveFailed)
		testkit.Equal(n, "close code", n.players[0].closeCode(), 0)
		n.players[0].act("chat", fields{"text": "Still here"})
		testkit.Equal(n, "the half-made change", n.stored().Locked, false)
	})
}

func TestAPanicOutsideAMoveCostsARoomOnlyItsPlaceInMemory(t *testing.T) {
	play(t, 1, func(n *night) {
		refused(n, n.hub.Read(n.code, func(*room.State) { panic("a bug") }), refusal.Unavailable)
		testkit.Equal(n, "close code", n.players[0].closeCode(), wire.CloseRetry)
		n.connect(n.players[0].ticket).act("chat", fields{"text": "Back"})
	})
}
