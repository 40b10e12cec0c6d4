//go:build linux

package main

import (
	"context"
	"fmt"

	"wavelength/bench/load"
)

const memoryPerPlayer = "memory per player, KB"

func (b *bench) memory(ctx context.Context) (*results, error) {
	var candidates []candidate
	for _, server := range b.relays() {
		candidates = append(candidates, b.idling(server))
	}
	r, err := b.alternate(ctx, fmt.Sprintf("Memory: %d seated, idle players", b.idlePlayers), candidates...)
	if err != nil {
		return nil, err
	}
	r.atMost("memory per idle player, Socket.IO = 1", 0.5, r.at(ours, memoryPerPlayer).over(r.at(socketIO, memoryPerPlayer)))
	return r, nil
}

// idling measures how far resident memory grows. No server is made to collect its garbage.
func (b *bench) idling(server relay) candidate {
	return server.candidate(func(ctx context.Context, servers fleet, tally *load.Tally) ([]figure, error) {
		pause(ctx, b.window/10)
		empty := sum(servers, (*process).resident)
		rooms, err := server.fill(ctx, servers, b.idlePlayers/load.Seats, tally)
		defer closeAll(rooms)
		if err != nil {
			return nil, err
		}
		pause(ctx, b.window)
		full := sum(servers, (*process).resident)
		return []figure{
			{memoryPerPlayer, (full - empty) / 1e3 / float64(len(rooms)*load.Seats)},
			{"empty server, MB", empty / megabyte},
			{"full server, MB", full / megabyte},
		}, nil
	})
}
