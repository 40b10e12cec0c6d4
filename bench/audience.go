//go:build linux

package main

import (
	"context"
	"fmt"
	"time"

	"wavelength/bench/load"
)

const (
	medianAck = "median acknowledgement, µs"
	unscored  = "watchers without a result"
)

func (b *bench) audience(ctx context.Context) (*results, error) {
	const alone = "no watchers"
	watched := fmt.Sprintf("%d scoring watchers", b.watchers)
	r, err := b.alternate(ctx, "An audience: one room's moves, with and without scoring watchers",
		b.watchedGame(alone, 0), b.watchedGame(watched, b.watchers))
	if err != nil {
		return nil, err
	}
	r.atMost("median acknowledgement with "+watched+", without = 1", 1.5, r.at(watched, medianAck).over(r.at(alone, medianAck)))
	r.never("audience: "+unscored, r.at(watched, unscored))
	return r, nil
}

// watchedGame plays a round in each window. That is several times a real pace, so that a run holds enough moves.
func (b *bench) watchedGame(name string, watchers int) candidate {
	const rounds = 3
	return b.wavelength(name).candidate(func(ctx context.Context, servers fleet, tally *load.Tally) ([]figure, error) {
		games, err := seatGames(ctx, servers, load.Seats, tally)
		defer closeAll(games)
		if err != nil {
			return nil, err
		}
		audiences, err := seatAll(ctx, 1, func() (*load.Audience, error) { return games[0].AddAudience(watchers) })
		defer closeAll(audiences)
		if err != nil {
			return nil, err
		}
		defer runInEach(ctx, games, tally, func(ctx context.Context, g *load.Game) error { return g.Play(ctx, b.window) })()
		defer runInEach(ctx, audiences, tally, func(ctx context.Context, a *load.Audience) error { return a.Guess(ctx, b.window/3) })()
		seen := measureWindow(ctx, servers, tally, rounds*b.window)
		return []figure{
			{medianAck, in(seen.acks.Quantile(0.5), time.Microsecond)},
			{"slowest acknowledgement, µs", in(seen.acks.Quantile(1), time.Microsecond)},
			{"moves acknowledged", float64(len(seen.acks))},
			{"server CPU, cores", in(seen.cpu, seen.length)},
			{unscored, float64(audiences[0].Unscored())},
		}, nil
	})
}
