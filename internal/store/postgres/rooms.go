package postgres

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"wavelength/internal/store"
)

// Statements that add or delete rooms lock the count in the cluster table
// first. That keeps the limit exact, and prevents deadlocks between them.

// Create implements store.Store.
func (s *Store) Create(ctx context.Context, r store.Record, limit int) (int64, error) {
	l := s.lease.Load()
	if l.ended() {
		return 0, errNoLease
	}
	ctx, done := l.whileHeld(ctx)
	defer done()
	var hasSpace, created bool
	epoch := newID()
	err := s.db.pool.QueryRow(ctx, `
		WITH space AS (
			SELECT rooms < $7 AS found FROM cluster FOR UPDATE
		), created AS (
			INSERT INTO rooms (code, rev, epoch, state, lease) SELECT $1, $2, $3, $4, $6 FROM space WHERE found
			ON CONFLICT DO NOTHING RETURNING code
		), own AS (
			INSERT INTO cards SELECT code, $5 FROM created WHERE $5::bytea IS NOT NULL
		)
		SELECT found, EXISTS (SELECT FROM created) FROM space`,
		r.Code, r.Rev, epoch, r.State, r.Cards, l.id, limit).Scan(&hasSpace, &created)
	switch {
	case err != nil:
		return 0, err
	case !hasSpace:
		return 0, store.ErrFull
	case !created:
		return 0, store.ErrCodeTaken
	}
	return epoch, nil
}

const (
	saveState = "UPDATE rooms SET rev = $2, state = $4, saved_at = now() WHERE code = $1 AND epoch = $3 AND rev <= $2"
	saveBoth  = "WITH saved AS (" + saveState + ` RETURNING code)
		INSERT INTO cards SELECT code, $5 FROM saved ON CONFLICT (code) DO UPDATE SET cards = excluded.cards`
)

// Save implements store.Store.
func (s *Store) Save(ctx context.Context, r store.Record) error {
	l := s.lease.Load()
	if l.ended() {
		return store.ErrFenced
	}
	ctx, done := l.whileHeld(ctx)
	defer done()
	statement, values := saveState, []any{r.Code, r.Rev, r.Epoch, r.State}
	if r.Cards != nil {
		statement, values = saveBoth, append(values, r.Cards)
	}
	conn, err := s.db.pool.Acquire(ctx)
	if err != nil {
		return err
	}
	defer conn.Release()
	saved, err := conn.Exec(ctx, statement, values...)
	switch _, answered := errors.AsType[*pgconn.PgError](err); {
	case err == nil && saved.RowsAffected() == 0:
		return store.ErrFenced
	case err != nil && !answered && !pgconn.SafeToRetry(err):
		return fmt.Errorf("%w: %w", store.ErrInDoubt, err)
	}
	return err
}

// Open implements store.Store.
func (s *Store) Open(ctx context.Context, code string) (store.Record, error) {
	l := s.lease.Load()
	if l.ended() {
		return store.Record{}, errNoLease
	}
	ctx, done := l.whileHeld(ctx)
	defer done()
	for {
		last, err := s.lastEpoch(ctx, l, code)
		if err != nil {
			return store.Record{}, err
		}
		// No rows means that another node was quicker.
		if r, err := s.claim(ctx, l, code, last); !errors.Is(err, pgx.ErrNoRows) {
			return r, err
		}
	}
}

// lastEpoch returns a room's epoch if this node may take the room. It only reads,
// because most calls only need to know where to forward a request.
func (s *Store) lastEpoch(ctx context.Context, l *lease, code string) (epoch int64, err error) {
	var live bool
	var owner *int64
	var url *string
	err = s.db.pool.QueryRow(ctx, `
		SELECT r.epoch, o.id, o.url, EXISTS (SELECT FROM leases WHERE id = $2 AND expires_at > now())
		FROM rooms r LEFT JOIN leases o ON o.id = r.lease AND o.expires_at > now()
		WHERE r.code = $1`, code, l.id).Scan(&epoch, &owner, &url, &live)
	switch {
	case errors.Is(err, pgx.ErrNoRows):
		return 0, store.ErrNotFound
	case err != nil:
		return 0, err
	case !live:
		l.end()
		return 0, errNoLease
	case owner != nil && *owner != l.id:
		return 0, &store.ElsewhereError{URL: *url, Lease: l.watch(*owner)}
	}
	return epoch, nil
}

// claim starts a new epoch before it reads, so it cannot miss a save of the previous owner.
func (s *Store) claim(ctx context.Context, l *lease, code string, last int64) (store.Record, error) {
	r := store.Record{Code: code, Epoch: newID()}
	_, err := s.db.pool.Exec(ctx, "UPDATE rooms SET epoch = $2, lease = $3 WHERE code = $1 AND epoch = $4", code, r.Epoch, l.id, last)
	if err != nil {
		return r, err
	}
	err = s.db.pool.QueryRow(ctx, "SELECT rev, state, cards.cards FROM rooms LEFT JOIN cards USING (code) WHERE code = $1 AND epoch = $2", code, r.Epoch).
		Scan(&r.Rev, &r.State, &r.Cards)
	return r, err
}

// Release implements store.Store.
func (s *Store) Release(ctx context.Context, code string, epoch int64) error {
	l := s.lease.Load()
	if l.ended() || s.leaving.Load() {
		return nil
	}
	ctx, done := l.whileHeld(ctx)
	defer done()
	_, err := s.db.pool.Exec(ctx, "UPDATE rooms SET lease = NULL, epoch = $3 WHERE code = $1 AND epoch = $2", code, epoch, newID())
	return err
}

// DeleteIdle implements store.Store.
func (s *Store) DeleteIdle(ctx context.Context, idle time.Duration) (int64, error) {
	deleted, err := s.db.pool.Exec(ctx, "DELETE FROM rooms WHERE (SELECT single FROM cluster FOR UPDATE) AND saved_at <= now() - $1::interval", idle)
	return deleted.RowsAffected(), err
}

// Ping implements store.Store.
func (s *Store) Ping(ctx context.Context) error {
	if s.Lapsed() {
		return errNoLease
	}
	return s.db.pool.Ping(ctx)
}
