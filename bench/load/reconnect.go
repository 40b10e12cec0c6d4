//go:build linux

package load

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"
)

// The page's timings, from web/src/net/connection.ts.
const (
	checkEvery            = 500 * time.Millisecond
	quietTime             = 3 * time.Second
	answerTime            = 5 * time.Second
	firstRetry, lastRetry = 200 * time.Millisecond, 3 * time.Second
)

// ping ignores an error, because the poller reports a lost socket.
func (p *player) ping() { _ = p.send([]byte(`{"type":"ping"}`)) }

// keepPinging has each player ping a server that has been silent.
func (g *Game) keepPinging(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var pinging sync.WaitGroup
	pinging.Go(func() {
		for wait := rand.N(checkEvery); sleep(ctx, wait); wait = checkEvery {
			for _, p := range g.players {
				if time.Since(started)-time.Duration(p.heardAt.Load()) > quietTime {
					p.ping()
				}
			}
		}
	})
	return func() { cancel(); pinging.Wait() }
}

// ExpectRestart must precede a restart of the server. The function that it
// returns reconnects each player once their socket closes, and returns when all
// have been shown the last acknowledged move.
func (g *Game) ExpectRestart() (rejoin func(context.Context) error) {
	g.expectClose.Store(true)
	return func(ctx context.Context) error {
		defer g.expectClose.Store(false)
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
	for wait := firstRetry; sleep(ctx, wait/2+rand.N(wait/2)); wait = min(2*wait, lastRetry) {
		if g.connect(p, g.from, answerTime) == nil {
			return nil
		}
	}
	return fmt.Errorf("a player did not get back in: %w", ctx.Err())
}
