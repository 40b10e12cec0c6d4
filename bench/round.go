//go:build linux

package main

import (
	"context"
	"fmt"
	"time"

	"wavelength/bench/load"
	"wavelength/test/testkit/pgtest"
)

const (
	bytesToPhone = "to one phone, KB"
	bytesToAll   = "to all, MB"
	roundCPU     = "server CPU, ms"
	writeGrowth  = "last rounds over the first"
)

// party is one room.
type party struct {
	mode              string
	players, watchers int
}

func (p party) String() string {
	if p.watchers > 0 {
		return fmt.Sprintf("%s of %d with %d watchers", p.mode, p.players, p.watchers)
	}
	return fmt.Sprintf("%s of %d", p.mode, p.players)
}

func (p party) seat(servers fleet, tally *load.Tally) (*load.Game, error) {
	g, err := load.SeatParty(servers.anyAddress(), p.mode, p.players, tally)
	if err == nil {
		err = g.AddWatchers(p.watchers)
	}
	if err != nil {
		g.Close()
		return nil, err
	}
	return g, nil
}

// oneRound measures the traffic of a round in which everyone moves, at a human pace.
func (b *bench) oneRound(ctx context.Context) (*results, error) {
	const small = 10
	watched := party{load.Party, b.crowd, b.watchers}
	parties := []party{{load.Party, small, 0}, {load.Rivals, small, 0}, {load.Party, b.crowd, 0}, {load.Rivals, b.crowd, 0}, watched}
	var candidates []candidate
	for _, p := range parties {
		for _, build := range b.builds() {
			// The last release has no Rivals.
			if build == b || p.mode == load.Party {
				candidates = append(candidates, build.playingRound(p))
			}
		}
	}
	r, err := b.alternate(ctx, "One round, with a full chat", candidates...)
	if err != nil {
		return nil, err
	}
	for i, limit := range []float64{5, 5, 40, 40} {
		r.atMost(fmt.Sprintf("KB to one phone in a %s", parties[i]), limit, r.at(b.column(parties[i]), bytesToPhone))
	}
	r.atMost(fmt.Sprintf("MB to a %s", watched), 25, r.at(b.column(watched), bytesToAll))
	for _, other := range b.builds()[1:] {
		r.atMost("CPU for that round, the other build = 1", 0.33, r.at(b.column(watched), roundCPU).over(r.at(other.column(watched), roundCPU)))
	}
	return r, nil
}

func (b *bench) playingRound(p party) candidate {
	return b.wavelength(b.column(p)).candidate(func(ctx context.Context, servers fleet, tally *load.Tally) ([]figure, error) {
		g, err := p.seat(servers, tally)
		if err != nil {
			return nil, err
		}
		defer g.Close()
		// The news of the watchers' arrival is not part of the round.
		pause(ctx, b.window/2)
		guestBefore, allBefore := g.Received()
		cpu := sum(servers, (*process).cpu)
		err = g.PlayRound(ctx, b.round)
		guest, all := g.Received()
		return []figure{
			{bytesToPhone, float64(guest-guestBefore) / 1e3},
			{bytesToAll, float64(all-allBefore) / megabyte},
			{roundCPU, in(sum(servers, (*process).cpu)-cpu, time.Millisecond)},
		}, err
	})
}

// writes measures how the bytes written for a round grow during a long game.
func (b *bench) writes(ctx context.Context) (*results, error) {
	db, err := pgtest.New()
	if err != nil {
		return nil, err
	}
	defer db.Close()
	onDisk := func(servers fleet) (float64, error) { return sum(servers, (*process).written), nil }
	inLog := func(fleet) (float64, error) { return logBytes(db) }
	var candidates []candidate
	for _, build := range b.builds() {
		candidates = append(candidates,
			b.playingLong(build.wavelength(build.column("SQLite")), onDisk),
			b.playingLong(relay{name: build.column("PostgreSQL"), start: build.startOnPostgres(db, 1)}, inLog))
	}
	r, err := b.alternate(ctx, fmt.Sprintf("Bytes written in %d rounds of a party of %d", b.rounds, b.crowd), candidates...)
	if err != nil {
		return nil, err
	}
	for _, database := range []string{"SQLite", "PostgreSQL"} {
		r.atMost("bytes written for a late round on "+database+", the first = 1", 1.5, r.at(b.column(database), writeGrowth))
	}
	return r, nil
}

func (b *bench) playingLong(server relay, written func(fleet) (float64, error)) candidate {
	return server.candidate(func(ctx context.Context, servers fleet, tally *load.Tally) ([]figure, error) {
		g, err := party{load.Party, b.crowd, 0}.seat(servers, tally)
		if err != nil {
			return nil, err
		}
		defer g.Close()
		totals := make([]float64, b.rounds+1)
		for round := range totals {
			if round > 0 && err == nil {
				err = g.PlayRound(ctx, 0)
			}
			if err == nil {
				totals[round], err = written(servers)
			}
		}
		// A room's whole state is written only now and then, so the late figure is the mean of several rounds.
		const late = 4
		first, last := totals[1]-totals[0], (totals[b.rounds]-totals[max(b.rounds-late, 0)])/float64(min(late, b.rounds))
		return []figure{{"first round, MB", first / megabyte}, {"last rounds, MB each", last / megabyte}, {writeGrowth, last / first}}, err
	})
}
