//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"wavelength/bench/load"
)

// The columns of the comparisons.
const (
	ours       = "Wavelength"
	socketIO   = "Socket.IO"
	rawTCP     = "raw TCP"
	otherBuild = "the other build"
)

// relay is any server that sends a dial move to the rest of a room.
type relay struct {
	name  string
	start func(context.Context) (fleet, error)
	// seat fills a room and readies it for a drag. After an error the room must still be closed.
	seat func(fleet, *load.Tally) (*load.Room, error)
}

// candidate measures a fresh process in each run. Any fault fails the run.
func (r relay) candidate(measure func(context.Context, fleet, *load.Tally) ([]figure, error)) candidate {
	return candidate{r.name, func(ctx context.Context) ([]figure, error) {
		servers, err := r.start(ctx)
		if err != nil {
			return nil, err
		}
		defer servers.kill()
		var tally load.Tally
		figures, err := measure(ctx, servers, &tally)
		_, fault := tally.Faults()
		return figures, errors.Join(err, fault, ctx.Err())
	}}
}

func (r relay) fill(ctx context.Context, servers fleet, rooms int, tally *load.Tally) ([]*load.Room, error) {
	return seatAll(ctx, rooms, func() (*load.Room, error) { return r.seat(servers, tally) })
}

func (b *bench) relays() []relay {
	baseline := func(name string, seat func(string, *load.Tally) (*load.Room, error), command ...string) relay {
		return relay{
			name: name,
			start: func(ctx context.Context) (fleet, error) {
				p, err := launch(ctx, func(addr string) []string { return append(command, addr) })
				return fleet{p}, err
			},
			seat: func(f fleet, tally *load.Tally) (*load.Room, error) { return seat(f[0].addr, tally) },
		}
	}
	var builds []relay
	for _, build := range b.builds() {
		builds = append(builds, build.wavelength(build.name()))
	}
	return append(builds,
		baseline(socketIO, load.SeatSocketIO, "node", filepath.Join(b.source, "socketio-relay.js")),
		baseline(rawTCP, load.SeatTCP, filepath.Join(b.scratch, "tcprelay")),
	)
}

// builds is b, and with -beside a copy that runs the other program.
func (b *bench) builds() []*bench {
	if b.beside == "" {
		return []*bench{b}
	}
	other := *b
	other.program = b.beside
	return []*bench{b, &other}
}

func (b *bench) name() string {
	if b.program == b.beside {
		return otherBuild
	}
	return ours
}

func (b *bench) column(what any) string { return fmt.Sprintf("%s: %v", b.name(), what) }

func (b *bench) wavelength(name string) relay {
	return relay{name, b.startOnSQLite, func(f fleet, tally *load.Tally) (*load.Room, error) {
		return seatAtDial(f.anyAddress(), tally)
	}}
}

func (f fleet) anyAddress() load.Addresses {
	return load.Addresses{Create: f.addrs(), Enter: f.addrs()}
}

func seatAtDial(servers load.Addresses, tally *load.Tally) (*load.Room, error) {
	g, err := load.SeatGame(servers, tally)
	if err == nil {
		err = g.OpenDial()
	}
	return g.Room, err
}

// startOnSQLite runs the program as it ships, rate limits included, on an empty folder.
func (b *bench) startOnSQLite(ctx context.Context) (fleet, error) {
	data, err := os.MkdirTemp(b.scratch, "data")
	if err != nil {
		return nil, err
	}
	p, err := launch(ctx, func(addr string) []string { return b.serve(addr, "--data", data) })
	return fleet{p}, err
}

func (b *bench) serve(addr string, flags ...string) []string {
	return append([]string{b.program, "--addr", addr, "--log-level", "warn"}, flags...)
}
