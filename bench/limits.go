//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"wavelength/bench/load"
	"wavelength/test/testkit/pgtest"
)

// A trial's server is killed when it passes either cap.
const (
	memoryCap = 1000 * megabyte
	timeCap   = time.Minute
)

// trial is one way to strain a fresh server that has its default rates.
type trial struct {
	name     string
	postgres bool
	run      func(*strain) error
	// under has a limit for each figure that it names. A limit of 0 means none in any run.
	under []figure
}

// strain is one run of a trial.
type strain struct {
	ctx    context.Context
	server *process
	// crowd is the address that strains the server.
	crowd   *load.Network
	percent int
	figures []figure
}

// scaled is the size of a crowd in this run.
func (s *strain) scaled(count int) int { return max(2, count*s.percent/100) }

func (s *strain) network() *load.Network { return load.NewNetwork(s.ctx, s.server.addr) }

func (s *strain) note(name string, value float64) { s.figures = append(s.figures, figure{name, value}) }

// timed notes how long f takes, in milliseconds.
func (s *strain) timed(name string, f func() error) error {
	began := time.Now()
	err := f()
	s.note(name, in(time.Since(began), time.Millisecond))
	return err
}

// atOnce runs f that many times, all at once.
func atOnce(count int, f func(i int) error) error {
	var all sync.WaitGroup
	errs := make([]error, count)
	for i := range count {
		all.Go(func() { errs[i] = f(i) })
	}
	all.Wait()
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) limits(ctx context.Context) (*results, error) {
	db, err := pgtest.New()
	if err != nil {
		return nil, err
	}
	defer db.Close()
	all := newResults(fmt.Sprintf("Limits: each trial on a fresh server, at %d%% of its size", b.strain))
	for _, t := range trials {
		if !strings.Contains(t.name, b.trial) {
			continue
		}
		start := b.startOnSQLite
		if t.postgres {
			start = b.startOnPostgres(db, 1)
		}
		r, err := b.alternate(ctx, t.name, candidate{ours, func(ctx context.Context) ([]figure, error) { return b.try(ctx, start, t) }})
		if err != nil {
			fmt.Fprintln(b.progress, "  failed:", err)
			all.never(t.name+": failures", series{1})
			continue
		}
		for _, row := range r.rows {
			for _, value := range r.at(ours, row) {
				all.add(ours, []figure{{t.name + ": " + row, value}})
			}
		}
		for _, limit := range t.under {
			if what, measured := t.name+": "+limit.name, r.at(ours, limit.name); limit.value == 0 {
				all.never(what, measured)
			} else {
				all.under(what, limit.value, measured)
			}
		}
	}
	return all, nil
}

func (b *bench) try(ctx context.Context, start func(context.Context) (fleet, error), t trial) ([]figure, error) {
	servers, err := start(ctx)
	if err != nil {
		return nil, err
	}
	defer servers.kill()
	ctx, cancel := context.WithTimeoutCause(ctx, timeCap, errors.New("the time cap was passed"))
	defer cancel()
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	go func() {
		for ; ctx.Err() == nil; pause(ctx, 20*time.Millisecond) {
			if servers[0].resident() > memoryCap {
				abort(errors.New("the memory cap was passed"))
				servers.kill()
			}
		}
	}()
	s := &strain{ctx: ctx, server: servers[0], percent: b.strain}
	s.crowd = s.network()
	err = t.run(s)
	s.note(peakMemory, s.server.peakResident()/megabyte)
	return s.figures, errors.Join(context.Cause(ctx), err)
}
