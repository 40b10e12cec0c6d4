//go:build linux

package main

import (
	"context"
	"fmt"
	"time"

	"wavelength/bench/load"
	"wavelength/test/testkit/pgtest"
)

// nodes plays the festival's games on one, two and three nodes.
func (b *bench) nodes(ctx context.Context) (*results, error) {
	db, err := pgtest.New()
	if err != nil {
		return nil, err
	}
	defer db.Close()
	var candidates []candidate
	for i, name := range []string{"one node", "two nodes", "three nodes"} {
		cluster := relay{name: name, start: b.startOnPostgres(db, i+1)}
		candidates = append(candidates, cluster.candidate(func(ctx context.Context, servers fleet, tally *load.Tally) ([]figure, error) {
			return b.playOnNodes(ctx, db, servers, tally)
		}))
	}
	return b.alternate(ctx, fmt.Sprintf("Nodes: %d players on PostgreSQL, each reaching any node", b.nodePlayers), candidates...)
}

func (b *bench) playOnNodes(ctx context.Context, db *pgtest.Server, servers fleet, tally *load.Tally) ([]figure, error) {
	games, err := seatGames(ctx, servers, b.nodePlayers, tally)
	defer closeAll(games)
	if err != nil {
		return nil, err
	}
	defer b.play(ctx, games, tally)()
	before, err := readDatabaseWork(db, servers)
	if err != nil {
		return nil, err
	}
	seen := measureWindow(ctx, servers, tally, 2*b.window)
	after, err := readDatabaseWork(db, servers)
	if err != nil {
		return nil, err
	}
	saves := after.saves - before.saves
	return append(playFigures(servers, seen),
		figure{"saves a second", saves / after.at.Sub(before.at).Seconds()},
		figure{"PostgreSQL CPU per save, µs", in(after.cpu-before.cpu, time.Microsecond) / saves},
		figure{"write-ahead log per save, bytes", (after.logBytes - before.logBytes) / saves},
	), nil
}

// databaseWork is the running totals at one time.
type databaseWork struct {
	at              time.Time
	cpu             time.Duration
	saves, logBytes float64
}

// logBytes is how much write-ahead log the database has written.
func logBytes(db *pgtest.Server) (float64, error) {
	written, err := pgtest.Column[float64](db.URL("postgres"), "SELECT (pg_current_wal_lsn() - '0/0')::float8")
	if err != nil {
		return 0, err
	}
	return written[0], nil
}

func readDatabaseWork(db *pgtest.Server, servers fleet) (work databaseWork, err error) {
	written, err := logBytes(db)
	if err != nil {
		return work, err
	}
	work = databaseWork{at: time.Now(), cpu: cpuOf(db.PID()), logBytes: written}
	for _, node := range servers {
		metrics, err := node.metrics()
		if err != nil {
			return work, err
		}
		work.saves += metrics["wavelength_save_seconds_count"]
	}
	return work, nil
}

// hop runs the dial on two nodes. The first owns every room; the players reach it, or the second.
func (b *bench) hop(ctx context.Context) (*results, error) {
	db, err := pgtest.New()
	if err != nil {
		return nil, err
	}
	defer db.Close()
	var candidates []candidate
	for entered, name := range []string{"at the owner", "through another node"} {
		seat := func(f fleet, tally *load.Tally) (*load.Room, error) {
			return seatAtDial(load.Addresses{Create: []string{f[0].addr}, Enter: []string{f[entered].addr}}, tally)
		}
		candidates = append(candidates, b.dragging(relay{name, b.startOnPostgres(db, 2), seat}))
	}
	return b.alternate(ctx, fmt.Sprintf("The forwarding hop: %d rooms of %d at %d Hz", b.rooms, load.Seats, load.DragRate), candidates...)
}

func (b *bench) startOnPostgres(db *pgtest.Server, nodes int) func(context.Context) (fleet, error) {
	return func(ctx context.Context) (servers fleet, err error) {
		url, err := db.NewDatabase()
		if err != nil {
			return nil, err
		}
		for range nodes {
			node, err := launch(ctx, func(addr string) []string { return b.serve(addr, "--database-url", url) })
			if err != nil {
				servers.kill()
				return nil, err
			}
			servers = append(servers, node)
			// A node listens before it has joined, and answers only afterwards.
			if _, err := node.metrics(); err != nil {
				servers.kill()
				return nil, err
			}
		}
		return servers, nil
	}
}
