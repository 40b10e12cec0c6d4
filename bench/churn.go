//go:build linux

package main

import (
	"context"
	"fmt"
	"sync"
	"time"

	"wavelength/bench/load"
)

const (
	// The run is cut into stretches, and memory read several times in each.
	churnStretches, readingsPerStretch = 5, 12

	residentMemory = "resident memory, MB"
	goroutines     = "goroutines"
)

// churn opens rooms at a steady rate. Each plays for a round, and then its phones go.
func (b *bench) churn(ctx context.Context) (*results, error) {
	const openEvery = 200 * time.Millisecond
	servers, err := b.startOnSQLite(ctx)
	if err != nil {
		return nil, err
	}
	defer servers.kill()
	var tally load.Tally
	var rooms sync.WaitGroup
	ctx, cancel := context.WithCancel(ctx)
	stop := func() { cancel(); rooms.Wait() }
	defer stop()
	rooms.Go(func() {
		for tick := time.Tick(openEvery); ctx.Err() == nil; <-tick {
			rooms.Go(func() { tally.Fault(b.visit(ctx, servers, &tally)) })
		}
	})

	r := newResults(fmt.Sprintf("Churn: %d rooms opened a second, in one run with %d readings a column", time.Second/openEvery, readingsPerStretch))
	stretch := b.churnTime / churnStretches
	for i := range churnStretches * readingsPerStretch {
		pause(ctx, stretch/readingsPerStretch)
		tally.Clear()
		metrics, err := servers[0].metrics()
		if err != nil {
			return nil, err
		}
		column := fmt.Sprint("until ", time.Duration(i/readingsPerStretch+1)*stretch)
		figures := []figure{
			{residentMemory, servers[0].resident() / megabyte},
			{goroutines, metrics["go_goroutines"]},
			{"rooms in memory", metrics["wavelength_rooms"]},
		}
		r.add(column, figures)
		b.note(column, figures)
	}
	stop()

	// The first stretch fills the server; the second is the level that must hold.
	for _, row := range []string{residentMemory, goroutines} {
		level := r.at(r.columns[churnStretches-1], row).median() / r.at(r.columns[1], row).median()
		r.under(fmt.Sprintf("churn: %s: last fifth over second fifth", row), 1.1, series{level})
	}
	r.never("churn: errors and drops", series{b.faultFigure(&tally).value})
	return r, nil
}

func (b *bench) visit(ctx context.Context, servers fleet, tally *load.Tally) error {
	ctx, cancel := context.WithTimeout(ctx, b.round)
	defer cancel()
	g, err := load.SeatGame(servers.anyDoor(), tally)
	if err == nil {
		err = g.Play(ctx, b.round)
	}
	g.Close()
	return err
}
