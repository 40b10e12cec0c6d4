//go:build linux

package main

import (
	"context"
	"fmt"
	"time"

	"wavelength/bench/load"
)

const (
	cpuPerDelivery = "server CPU per delivered move, µs"
	medianDelay    = "median delay, µs"
)

func (b *bench) dial(ctx context.Context) (*results, error) {
	var candidates []candidate
	for _, server := range b.relays() {
		candidates = append(candidates, b.dragging(server))
	}
	r, err := b.alternate(ctx, fmt.Sprintf("The dial: %d rooms of %d at %d Hz", b.rooms, load.Seats, load.DragRate), candidates...)
	if err != nil {
		return nil, err
	}
	cpu := r.at(ours, cpuPerDelivery)
	r.atMost("CPU per delivered dial move, Socket.IO = 1", 0.75, cpu.over(r.at(socketIO, cpuPerDelivery)))
	r.atMost("CPU per delivered dial move, raw TCP = 1", 1.15, cpu.over(r.at(rawTCP, cpuPerDelivery)))
	r.atMost("median delay of a dial move, raw TCP = 1", 1.5, r.at(ours, medianDelay).over(r.at(rawTCP, medianDelay)))
	if b.beside != "" {
		// Single runs of one build differ by more than this margin.
		const noSlower = 1.05
		r.atMost("CPU per delivered dial move, the other build = 1", noSlower, cpu.over(r.at(otherBuild, cpuPerDelivery)))
		r.atMost("median delay of a dial move, the other build = 1", noSlower, r.at(ours, medianDelay).over(r.at(otherBuild, medianDelay)))
	}
	return r, nil
}

// dragging has one player in each room drag without a pause.
func (b *bench) dragging(server relay) candidate {
	return server.candidate(func(ctx context.Context, servers fleet, tally *load.Tally) ([]figure, error) {
		rooms, err := server.fill(ctx, servers, b.rooms, tally)
		defer closeAll(rooms)
		if err != nil {
			return nil, err
		}
		defer runInEach(ctx, rooms, tally, func(ctx context.Context, room *load.Room) error { return room.Drag(ctx) })()
		// Node compiles its hot paths in this time.
		pause(ctx, b.window/2)
		seen := measureWindow(ctx, servers, tally, b.window)
		return []figure{
			{cpuPerDelivery, in(seen.cpu, time.Microsecond) / float64(len(seen.dials))},
			{medianDelay, in(seen.dials.Quantile(0.5), time.Microsecond)},
			{"99th percentile of delay, µs", in(seen.dials.Quantile(0.99), time.Microsecond)},
			{"moves delivered a second", seen.perSecond(len(seen.dials))},
		}, nil
	})
}
