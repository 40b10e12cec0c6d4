//go:build linux

package main

import (
	"context"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"wavelength/bench/load"
)

// seatAll fills rooms, a few at a time. The rooms must be closed, after an error too.
func seatAll[R any](ctx context.Context, count int, seat func() (R, error)) ([]R, error) {
	const atOnce = 16
	seated := make(chan R, count)
	all, failed := errgroup.WithContext(ctx)
	all.SetLimit(atOnce)
	for i := 0; i < count && failed.Err() == nil; i++ {
		all.Go(func() error {
			room, err := seat()
			seated <- room
			return err
		})
	}
	err := all.Wait()
	close(seated)
	var rooms []R
	for room := range seated {
		rooms = append(rooms, room)
	}
	return rooms, err
}

func closeAll[R interface{ Close() }](rooms []R) {
	for _, room := range rooms {
		room.Close()
	}
}

// runInEach keeps every room busy until stop, which waits for them to finish.
func runInEach[R any](ctx context.Context, rooms []R, tally *load.Tally, work func(context.Context, R) error) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var all sync.WaitGroup
	for _, room := range rooms {
		all.Go(func() { tally.Fault(work(ctx, room)) })
	}
	return func() { cancel(); all.Wait() }
}

// window is what happened in the measured part of a run.
type window struct {
	length, cpu time.Duration
	dials, acks load.Delays
}

func measureWindow(ctx context.Context, servers fleet, tally *load.Tally, length time.Duration) (w window) {
	// The load generator's own collections would count as the servers' delay.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	tally.Clear()
	began, cpu := time.Now(), sum(servers, (*process).cpu)
	pause(ctx, length)
	w.length, w.cpu = time.Since(began), sum(servers, (*process).cpu)-cpu
	w.dials, w.acks = tally.Take()
	return w
}

func (w window) perSecond(count int) float64 { return float64(count) / w.length.Seconds() }

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
