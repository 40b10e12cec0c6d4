package postgres

import (
	"context"
	"time"
)

const (
	renewEvery = 500 * time.Millisecond
	// renewTimeout leaves time to try a new connection when the old one has gone dead.
	renewTimeout = 2 * time.Second
)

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
	ctx, done := l.whileHeld(ctx)
	defer done()
	for failing := false; pause(ctx, renewEvery); {
		err := s.renew(ctx, l)
		if err != nil && !failing && ctx.Err() == nil {
			s.node.Log.Warn("the lease could not be renewed", "error", err)
			// The pool's connections are probably broken too.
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

// takeLease also deletes this node's last lease, and all expired ones.
func (s *Store) takeLease(ctx context.Context) error {
	if err := s.connect(ctx); err != nil {
		return err
	}
	id, sentAt := newID(), time.Now()
	_, err := s.conn.Exec(ctx, `
		WITH cleared AS (
			DELETE FROM leases WHERE id IN (SELECT id FROM leases WHERE id = $4 OR expires_at < now() FOR UPDATE SKIP LOCKED)
		)
		INSERT INTO leases (id, url, expires_at) VALUES ($1, $2, now() + $3::interval)`,
		id, s.node.URL, LeaseTime, s.lease.Load().id)
	if err != nil {
		return s.disconnect(err)
	}
	s.lease.Store(newLease(id, sentAt))
	return nil
}

// renew is the only query of an idle node, however many rooms it owns. It does
// not wait for the disk: if a crash loses a renewal, the lease only ends early.
func (s *Store) renew(ctx context.Context, l *lease) error {
	ctx, cancel := context.WithTimeout(ctx, renewTimeout)
	defer cancel()
	if err := s.connect(ctx); err != nil {
		return err
	}
	var renewed bool
	var ended []int64
	sentAt := time.Now()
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
		return s.disconnect(err)
	case renewed:
		l.extend(sentAt)
		l.endPeers(ended)
	default:
		l.end()
	}
	return nil
}

func (s *Store) connect(ctx context.Context) (err error) {
	if s.conn == nil {
		s.conn, err = s.db.servers.connect(ctx)
	}
	return err
}

// disconnect closes the lease's connection and returns err. The next attempt
// makes a new connection, because the database server may have become a standby.
func (s *Store) disconnect(err error) error {
	if s.conn != nil {
		ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
		defer cancel()
		_ = s.conn.Close(ctx)
		s.conn = nil
	}
	return err
}
