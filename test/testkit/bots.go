package testkit

import (
	"context"
	"sync"
	"testing"
	"time"
)

// Modes lists the ways to play.
var Modes = []string{"teams", "coop", "party", "numbers", "rivals", "ownPace"}

// Bots play game after game in any number of rooms. Each reconnects to a random
// one of the servers, and on each new socket looks for its acknowledged moves.
type Bots struct {
	Ledger *Ledger

	t       testing.TB
	servers []Server
	pace    time.Duration
	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup
}

// NewBots returns bots that each look at their view once a pace.
func NewBots(t testing.TB, pace time.Duration, servers ...Server) *Bots {
	b := &Bots{Ledger: newLedger(), t: t, servers: servers, pace: pace}
	b.ctx, b.stop = context.WithCancel(context.Background())
	t.Cleanup(b.Stop)
	return b
}

// AddRoom opens a room on a server and sets bots playing in it. Teams plays to 5.
func (b *Bots) AddRoom(server Server, mode string, players int) []Seat {
	b.t.Helper()
	seats := server.Room(b.t, players)
	host := server.Connect(b.t, seats[0])
	host.Act("settings", Fields{"settings": Fields{"mode": mode, "goal": 5}})
	host.Close()
	b.Play(seats...)
	return seats
}

// Play sets a bot playing in each seat.
func (b *Bots) Play(seats ...Seat) {
	for _, seat := range seats {
		b.Ledger.open(seat.Code)
		b.running.Go(func() { (&bot{Bots: b, seat: seat}).run(b.ctx) })
	}
}

// AwaitMoves waits until every room has had that many more moves acknowledged.
func (b *Bots) AwaitMoves(more int) {
	b.t.Helper()
	b.await("moves in every room", more, func(r Tally) int { return r.Moves })
}

// AwaitGames waits until every room has finished that many more games.
func (b *Bots) AwaitGames(more int) {
	b.t.Helper()
	b.await("games in every room", more, func(r Tally) int { return r.Games })
}

func (b *Bots) await(what string, more int, count func(Tally) int) {
	b.t.Helper()
	before := b.Ledger.Rooms()
	Eventually(b.t, what, func() bool {
		Must(b.t, b.Ledger.Err())
		for code, now := range b.Ledger.Rooms() {
			if count(now) < count(before[code])+more {
				return false
			}
		}
		return true
	})
}

// Stop ends all play and closes the bots' sockets.
func (b *Bots) Stop() {
	b.stop()
	b.running.Wait()
}
