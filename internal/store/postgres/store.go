package postgres

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
)

// Node describes this node to Join.
type Node struct {
	// URL is how other nodes reach it.
	URL string
	Log *slog.Logger
	// DropRooms must forget every open room before it returns. It is called
	// when a lease has ended and before the next begins, because any of those
	// rooms may have had another owner in between.
	DropRooms func()
}

// Store is one node's store.Store on a shared Database.
type Store struct {
	db      *Database
	node    Node
	lease   atomic.Pointer[lease]
	leaving atomic.Bool

	// conn is for the lease alone, so that a queue of saves cannot delay a renewal.
	conn    *pgx.Conn
	stop    context.CancelFunc
	stopped chan struct{}
}

// NewStore returns a store that refuses everything until Join.
func (d *Database) NewStore() *Store {
	s := &Store{db: d}
	s.lease.Store(newLease(0, time.Time{}))
	return s
}

// Join takes a lease and keeps one until Close.
func (s *Store) Join(ctx context.Context, node Node) error {
	s.node = node
	joining, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	if err := s.takeLease(joining); err != nil {
		return err
	}
	ctx, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	s.stopped = make(chan struct{})
	go s.keepLease(ctx)
	return nil
}

// Lapsed reports that this node has no lease, so other nodes may own its rooms now.
func (s *Store) Lapsed() bool { return s.lease.Load().ended() }

// BeginLeaving makes Release do nothing, because Close is about to free every
// room with one write.
func (s *Store) BeginLeaving() { s.leaving.Store(true) }

// Close gives up the lease, and with it every room. The Database stays open.
func (s *Store) Close() error {
	if s.stop == nil {
		return nil
	}
	s.stop()
	<-s.stopped
	s.stop = nil
	l := s.lease.Load()
	defer l.end()
	if l.ended() {
		return s.disconnect(nil)
	}
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	err := s.connect(ctx)
	if err == nil {
		_, err = s.conn.Exec(ctx, "DELETE FROM leases WHERE id = $1", l.id)
	}
	return s.disconnect(err)
}
