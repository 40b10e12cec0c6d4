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
	// The run has several parts, and memory is read several times in each.
	churnParts, readingsPerPart = 5, 12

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

	r := newResults(fmt.Sprintf("Churn: %d rooms opened a second, in one run with %d readings a column", time.Second/openEvery, readingsPerPart))
	part := b.churnTime / churnParts
	for i := range churnParts * readingsPerPart {
		pause(ctx, part/readingsPerPart)
		tally.Clear()
		metrics, err := servers[0].metrics()
		if err != nil {
			return nil, err
		}
		column := fmt.Sprint("until ", time.Duration(i/readingsPerPart+1)*part)
		figures := []figure{
			{residentMemory, servers[0].resident() / megabyte},
			{goroutines, metrics["go_goroutines"]},
			{"rooms in memory", metrics["wavelength_rooms"]},
		}
		r.add(column, figures)
		b.note(column, figures)
	}
	stop()

	// The server fills up in the first part, so the last is compared with the second.
	for _, row := range []string{residentMemory, goroutines} {
		level := r.at(r.columns[churnParts-1], row).median() / r.at(r.columns[1], row).median()
		r.under(fmt.Sprintf("churn: %s: last fifth over second fifth", row), 1.1, series{level})
	}
	r.never("churn: errors and drops", series{b.faultFigure(&tally).value})
	return r, nil
}

func (b *bench) visit(ctx context.Context, servers fleet, tally *load.Tally) error {
	ctx, cancel := context.WithTimeout(ctx, b.round)
	defer cancel()
	g, err := load.SeatGame(servers.anyAddress(), tally)
	if err == nil {
		err = g.Play(ctx, b.round)
	}
	g.Close()
	return err
}
