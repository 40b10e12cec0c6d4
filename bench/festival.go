//go:build linux

package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"wavelength/bench/load"
)

const (
	faults      = "errors and drops"
	slowAcks    = "99th percentile of acknowledgement, ms"
	peakMemory  = "peak memory, MB"
	restartTime = "from SIGTERM until everyone is back, s"
)

func (b *bench) festival(ctx context.Context) (*results, error) {
	title := fmt.Sprintf("A festival: %d players in %d rooms, on SQLite", b.players, b.players/load.Seats)
	var candidates []candidate
	for _, build := range b.builds() {
		candidates = append(candidates, candidate{build.name(), build.playAndRestart})
	}
	r, err := b.alternate(ctx, title, candidates...)
	if err != nil {
		return nil, err
	}
	r.never("festival: errors and drops", r.at(ours, faults))
	r.atMost("festival: 99% of moves acknowledged within, ms", 100, r.at(ours, slowAcks))
	if b.beside != "" {
		r.atMost("festival: the same, the other build = 1", 0.5, r.at(ours, slowAcks).over(r.at(otherBuild, slowAcks)))
	}
	r.under("festival: peak memory, MB", 300, r.at(ours, peakMemory))
	r.atMost("festival: everyone back after a restart, s", 15, r.at(ours, restartTime))
	return r, nil
}

func (b *bench) playAndRestart(ctx context.Context) ([]figure, error) {
	servers, err := b.startOnSQLite(ctx)
	if err != nil {
		return nil, err
	}
	defer servers.kill()
	var tally load.Tally
	games, err := seatGames(ctx, servers, b.players, &tally)
	defer closeAll(games)
	if err != nil {
		return nil, err
	}
	stop := b.play(ctx, games, &tally)
	seen := measureWindow(ctx, servers, &tally, b.round)
	stop()
	figures := playFigures(servers, seen)

	took, err := restart(ctx, servers[0], games, &tally)
	if err != nil {
		return nil, err
	}
	// A third of a round holds at least one saved move, wherever it begins.
	runInEach(ctx, games, &tally, func(_ context.Context, g *load.Game) error { return g.Skip(load.StepsPerRound / 3) })()
	return append(figures, figure{restartTime, took.Seconds()}, b.faultFigure(&tally)), ctx.Err()
}

// seatGames leaves the rooms spread evenly over the steps of a round.
func seatGames(ctx context.Context, servers fleet, players int, tally *load.Tally) ([]*load.Game, error) {
	return seatAll(ctx, players/load.Seats, func() (*load.Game, error) {
		g, err := load.SeatGame(servers.anyAddress(), tally)
		if err == nil {
			err = g.Skip(rand.IntN(load.StepsPerRound))
		}
		return g, err
	})
}

// play returns when the rooms have settled into their pace.
func (b *bench) play(ctx context.Context, games []*load.Game, tally *load.Tally) (stop func()) {
	stop = runInEach(ctx, games, tally, func(ctx context.Context, g *load.Game) error { return g.Play(ctx, b.round) })
	pause(ctx, b.round/load.StepsPerRound)
	return stop
}

func playFigures(servers fleet, seen window) []figure {
	return []figure{
		{"moves acknowledged a second", seen.perSecond(len(seen.acks))},
		{"dial moves delivered a second", seen.perSecond(len(seen.dials))},
		{"median acknowledgement, ms", in(seen.acks.Quantile(0.5), time.Millisecond)},
		{slowAcks, in(seen.acks.Quantile(0.99), time.Millisecond)},
		{"99th percentile of dial delay, ms", in(seen.dials.Quantile(0.99), time.Millisecond)},
		{"server CPU, cores", in(seen.cpu, seen.length)},
		{peakMemory, sum(servers, (*process).peakResident) / megabyte},
	}
}

func (b *bench) faultFigure(tally *load.Tally) figure {
	count, first := tally.Faults()
	if first != nil {
		fmt.Fprintln(b.progress, "  the first fault:", first)
	}
	return figure{faults, float64(count)}
}

func restart(ctx context.Context, server *process, games []*load.Game, tally *load.Tally) (time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, 2*timeout)
	defer cancel()
	var rejoins []func(context.Context) error
	for _, g := range games {
		rejoins = append(rejoins, g.ExpectRestart())
	}
	began := time.Now()
	wait := runInEach(ctx, rejoins, tally, func(_ context.Context, rejoin func(context.Context) error) error { return rejoin(ctx) })
	err := server.restart(ctx)
	if err != nil {
		cancel()
	}
	wait()
	return time.Since(began), err
}
