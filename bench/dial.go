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
	servers := b.relays()
	if b.beside != "" {
		other := *b
		other.program = b.beside
		servers = append(servers, other.wavelength(otherBuild, 0))
	}
	var candidates []candidate
	for _, server := range servers {
		candidates = append(candidates, b.dragging(server, b.rooms, load.DragRate))
	}
	r, err := b.alternate(ctx, fmt.Sprintf("The dial: %d rooms of %d at %d Hz", b.rooms, load.Seats, load.DragRate), candidates...)
	if err != nil {
		return nil, err
	}
	cpu := r.at(ours, cpuPerDelivery)
	r.atMost("CPU per delivered dial move, Socket.IO = 1", 0.75, cpu.over(r.at(socketIO, cpuPerDelivery)))
	r.atMost("CPU per delivered dial move, raw TCP = 1", 1.5, cpu.over(r.at(rawTCP, cpuPerDelivery)))
	r.atMost("median delay of a dial move, raw TCP = 1", 1.5, r.at(ours, medianDelay).over(r.at(rawTCP, medianDelay)))
	if b.beside != "" {
		// Single runs of one build differ by more than this margin.
		const noSlower = 1.05
		r.atMost("CPU per delivered dial move, the other build = 1", noSlower, cpu.over(r.at(otherBuild, cpuPerDelivery)))
		r.atMost("median delay of a dial move, the other build = 1", noSlower, r.at(ours, medianDelay).over(r.at(otherBuild, medianDelay)))
	}
	return r, nil
}

func (b *bench) growth(ctx context.Context) (*results, error) {
	// At the full rate, the load generator could not keep up with the larger number of rooms.
	const slowRate = 5
	rooms := func(count int) candidate {
		return b.dragging(b.wavelength(fmt.Sprintf("%d rooms at %d Hz", count, slowRate), 0), count, slowRate)
	}
	watchers := func(count int) candidate {
		return b.dragging(b.wavelength(fmt.Sprintf("%d watchers at %d Hz", count, load.DragRate), count), 1, load.DragRate)
	}
	r, err := b.alternate(ctx, "Growth: ten times the rooms, and ten times one room's watchers",
		rooms(b.rooms), rooms(10*b.rooms), watchers(b.watchers), watchers(10*b.watchers))
	if err != nil {
		return nil, err
	}
	cpu := func(column int) series { return r.at(r.columns[column], cpuPerDelivery) }
	r.under("CPU per delivered move with ten times the rooms, before = 1", 1.2, cpu(1).over(cpu(0)))
	r.under("CPU per delivered move with ten times the watchers, before = 1", 1.2, cpu(3).over(cpu(2)))
	return r, nil
}

// dragging has one player in each room drag without a pause.
func (b *bench) dragging(server relay, count, perSecond int) candidate {
	return server.candidate(func(ctx context.Context, servers fleet, tally *load.Tally) ([]figure, error) {
		rooms, err := server.fill(ctx, servers, count, tally)
		defer closeAll(rooms)
		if err != nil {
			return nil, err
		}
		defer runInEach(ctx, rooms, tally, func(ctx context.Context, room *load.Room) error { return room.Drag(ctx, perSecond) })()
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
