package postgres

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
)

const (
	renewEvery = 500 * time.Millisecond
	// renewTimeout leaves time to try a new connection when the old one has gone dead.
	renewTimeout = 2 * time.Second
)

// Node is how a node takes part.
type Node struct {
	// URL is how other nodes reach it.
	URL string
	Log *slog.Logger
	// DropRooms must forget every open room before it returns. It is called
	// when a lease has ended and before the next begins, because any of those
	// rooms may have had another owner in between.
	DropRooms func()
}

// Store is a store.Store: one node's part in a Database.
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
	patience, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	if err := s.takeLease(patience); err != nil {
		return err
	}
	ctx, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	s.stopped = make(chan struct{})
	go s.keepLease(ctx)
	return nil
}

func (s *Store) keepLease(ctx context.Context) {
	defer close(s.stopped)
	for {
		s.renewUntilEnd(ctx, s.lease.Load())
		if ctx.Err() != nil {
			return
		}
		s.node.Log.Error("the lease ran out, so this node gives up its rooms and closes its sockets")
		s.node.DropRooms()
		s.db.pool.Reset()
		if !s.rejoin(ctx) {
			return
		}
		s.node.Log.Info("took a new lease")
	}
}

func (s *Store) renewUntilEnd(ctx context.Context, l *lease) {
	ctx, done := l.bound(ctx)
	defer done()
	for failing := false; pause(ctx, renewEvery); {
		err := s.renew(ctx, l)
		if err != nil && !failing && ctx.Err() == nil {
			s.node.Log.Warn("the lease could not be renewed", "error", err)
			// Whatever broke this connection has probably broken those too.
			s.db.pool.Reset()
		}
		failing = err != nil
	}
}

func (s *Store) rejoin(ctx context.Context) bool {
	for {
		attempt, cancel := context.WithTimeout(ctx, renewTimeout)
		err := s.takeLease(attempt)
		cancel()
		if err == nil {
			return true
		}
		s.node.Log.Debug("no new lease yet", "error", err)
		if !pause(ctx, renewEvery/2) {
			return false
		}
	}
}

func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// takeLease also clears away this node's last lease, and those of the dead.
func (s *Store) takeLease(ctx context.Context) error {
	if err := s.connect(ctx); err != nil {
		return err
	}
	id, asked := newID(), time.Now()
	_, err := s.conn.Exec(ctx, `
		WITH cleared AS (
			DELETE FROM leases WHERE id IN (SELECT id FROM leases WHERE id = $4 OR expires_at < now() FOR UPDATE SKIP LOCKED)
		)
		INSERT INTO leases (id, url, expires_at) VALUES ($1, $2, now() + $3::interval)`,
		id, s.node.URL, LeaseTime, s.lease.Load().id)
	if err != nil {
		return s.hangUp(err)
	}
	s.lease.Store(newLease(id, asked))
	return nil
}

// renew is all that a node costs the database while nobody moves, however
// many rooms it owns. It does not wait for the disk: a renewal that a crash
// undoes only ends the lease early.
func (s *Store) renew(ctx context.Context, l *lease) error {
	ctx, cancel := context.WithTimeout(ctx, renewTimeout)
	defer cancel()
	if err := s.connect(ctx); err != nil {
		return err
	}
	var renewed bool
	var ended []int64
	asked := time.Now()
	err := s.conn.QueryRow(ctx, `
		WITH renewed AS (
			UPDATE leases SET expires_at = now() + $2::interval WHERE id = $1 AND expires_at > now() RETURNING id
		)
		SELECT EXISTS (SELECT FROM renewed),
			ARRAY (SELECT unnest($3::bigint[]) EXCEPT SELECT id FROM leases WHERE expires_at > now()),
			set_config('synchronous_commit', 'off', true)`,
		l.id, LeaseTime, l.watched()).Scan(&renewed, &ended, nil)
	switch {
	case err != nil:
		return s.hangUp(err)
	case renewed:
		l.extend(asked)
		l.sawEnd(ended)
	default:
		l.end()
	}
	return nil
}

func (s *Store) connect(ctx context.Context) (err error) {
	if s.conn == nil {
		s.conn, err = pgx.ConnectConfig(ctx, s.db.pool.Config().ConnConfig)
	}
	return err
}

// hangUp passes err on. After an error the next attempt connects afresh,
// because this server may have become a standby.
func (s *Store) hangUp(err error) error {
	if s.conn != nil {
		ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
		defer cancel()
		_ = s.conn.Close(ctx)
		s.conn = nil
	}
	return err
}

// Lapsed reports that this node has no lease, so its rooms may have moved on without it.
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
		return s.hangUp(nil)
	}
	ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
	defer cancel()
	err := s.connect(ctx)
	if err == nil {
		_, err = s.conn.Exec(ctx, "DELETE FROM leases WHERE id = $1", l.id)
	}
	return s.hangUp(err)
}
