package load

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"
)

// The habits of the page, in web/src/net.
const (
	pingEvery             = 4 * time.Second
	firstRetry, lastRetry = 250 * time.Millisecond, 4 * time.Second
)

// ping sends each player's pings until ctx ends.
func (g *Game) ping(ctx context.Context) {
	gap := pingEvery / Seats
	for turn, wait := 0, rand.N(gap); sleep(ctx, wait); turn, wait = turn+1, gap {
		_ = g.players[turn%Seats].send([]byte(`{"type":"ping"}`)) // the reader reports a lost socket
	}
}

// ExpectRestart must precede a restart of the server. The function that it
// returns reconnects each player once their socket closes, and returns when all
// have been shown the last acknowledged move.
func (g *Game) ExpectRestart() (rejoin func(context.Context) error) {
	g.parting.Store(true)
	return func(ctx context.Context) error {
		defer g.parting.Store(false)
		failures := make([]error, len(g.players))
		var all sync.WaitGroup
		for i, p := range g.players {
			all.Go(func() { failures[i] = g.reconnect(ctx, p) })
		}
		all.Wait()
		if err := errors.Join(failures...); err != nil {
			return err
		}
		return g.awaitRevision(g.acked.Load())
	}
}

func (g *Game) reconnect(ctx context.Context, p *player) error {
	select {
	case <-p.closed:
	case <-ctx.Done():
	}
	p.rev.Store(0)
	for wait := firstRetry; sleep(ctx, wait/2+rand.N(wait/2)); wait = min(2*wait, lastRetry) {
		if g.connect(p, g.from) == nil {
			return nil
		}
	}
	return fmt.Errorf("a player did not get back in: %w", ctx.Err())
}
