package main

import (
	"context"
	"fmt"
	"net/netip"

	"wavelength/internal/hub"
	"wavelength/internal/server/cluster"
	"wavelength/internal/server/invite"
	"wavelength/internal/store"
	"wavelength/internal/store/postgres"
	"wavelength/internal/store/sqlite"
)

// node is a running hub and its database.
type node struct {
	rooms     *hub.Hub
	forwarder *cluster.Forwarder
	// stop saves and releases every room, then closes the database.
	stop func()
}

func startAlone(ctx context.Context, o options, _ netip.AddrPort, config hub.Config) (node, error) {
	saved, err := sqlite.Open(ctx, o.data)
	if err != nil {
		return node{}, fmt.Errorf("cannot use the data folder %s: %w; choose another with --data", o.data, err)
	}
	config.Store = store.Checked(saved)
	rooms := hub.New(config)
	return node{rooms: rooms, stop: func() {
		rooms.Close()
		if err := saved.Close(); err != nil {
			config.Log.Warn("the database did not close cleanly", "error", err)
		}
	}}, nil
}

func startInCluster(ctx context.Context, o options, listening netip.AddrPort, config hub.Config) (node, error) {
	db, err := connect(ctx, o.databaseURL)
	if err != nil {
		return node{}, err
	}
	var likeliest string
	if networks := invite.Networks(listening); len(networks) > 0 {
		likeliest = networks[0].URL
	}
	own := cluster.OwnURL(listening, db.LocalAddr(), likeliest)
	if o.advertise != nil {
		own = o.advertise.String()
	}
	saved := db.NewStore()
	config.Store, config.Lapsed = store.Checked(saved), saved.Lapsed
	rooms := hub.New(config)
	if err := saved.Join(ctx, postgres.Node{URL: own, Log: config.Log, DropRooms: rooms.DropRooms}); err != nil {
		db.Close()
		return node{}, fmt.Errorf("cannot take a lease in the database of --database-url: %w", err)
	}
	config.Log.Info("joined the cluster", "advertise", own)
	forwarder := cluster.NewForwarder(db.Secret(), config.Log, config.Metrics.Forwarded)
	return node{rooms: rooms, forwarder: forwarder, stop: func() {
		saved.BeginLeaving()
		rooms.Close()
		if err := saved.Close(); err != nil {
			config.Log.Warn("the rooms could not be handed over, so they move when the lease runs out", "error", err)
		}
		forwarder.Wait()
		db.Close()
	}}, nil
}

func connect(ctx context.Context, databaseURL string) (*postgres.Database, error) {
	db, err := postgres.Connect(ctx, databaseURL)
	if err != nil {
		return nil, fmt.Errorf("cannot use --database-url: %w", err)
	}
	return db, nil
}
