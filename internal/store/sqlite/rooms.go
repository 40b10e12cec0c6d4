package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"wavelength/internal/store"
)

// The folder's lock makes this process the owner of every room, so epochs are always 0.

const (
	insertRoom = "INSERT INTO rooms (code, rev, saved_at, state) VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO NOTHING"
	updateRoom = "UPDATE rooms SET rev = ?2, saved_at = ?3, state = ?4 WHERE code = ?1 AND rev <= ?2"
)

// Create implements store.Store.
func (s *Store) Create(ctx context.Context, r store.Record, limit int) (int64, error) {
	var refused error
	err := s.writer.do(ctx, func(tx *sql.Tx) error {
		var rooms int
		if err := tx.QueryRow("SELECT count(*) FROM rooms").Scan(&rooms); err != nil {
			return err
		}
		if rooms >= limit {
			refused = store.ErrFull
			return nil
		}
		insert, err := tx.Prepare(insertRoom) // closed with the transaction
		if err != nil {
			return err
		}
		saved, err := saveRoom(tx, r, insert)
		refused = unless(saved, store.ErrCodeTaken)
		return err
	})
	return 0, cmp.Or(err, refused)
}

// Save implements store.Store.
func (s *Store) Save(ctx context.Context, r store.Record) error {
	var saved bool
	err := s.writer.do(ctx, func(tx *sql.Tx) (err error) {
		saved, err = saveRoom(tx, r, tx.Stmt(s.update))
		return err
	})
	return cmp.Or(err, unless(saved, store.ErrFenced))
}

func saveRoom(tx *sql.Tx, r store.Record, statement *sql.Stmt) (saved bool, err error) {
	rows, err := affected(statement.Exec(r.Code, r.Rev, time.Now().UnixMilli(), r.State))
	if rows > 0 && r.Cards != nil {
		_, err = tx.Exec("INSERT OR REPLACE INTO cards (code, cards) VALUES (?, ?)", r.Code, r.Cards)
	}
	return rows > 0, err
}

// Open implements store.Store.
func (s *Store) Open(ctx context.Context, code string) (store.Record, error) {
	r := store.Record{Code: code}
	err := s.reads.QueryRowContext(ctx, "SELECT rev, state, cards FROM rooms LEFT JOIN cards USING (code) WHERE code = ?", code).
		Scan(&r.Rev, &r.State, &r.Cards)
	if errors.Is(err, sql.ErrNoRows) {
		err = store.ErrNotFound
	}
	return r, err
}

// Release implements store.Store. There is no other node to hand a room to.
func (s *Store) Release(context.Context, string, int64) error { return nil }

// DeleteIdle implements store.Store.
func (s *Store) DeleteIdle(ctx context.Context, idle time.Duration) (deleted int64, err error) {
	err = s.writer.do(ctx, func(tx *sql.Tx) (err error) {
		deleted, err = affected(tx.Exec("DELETE FROM rooms WHERE saved_at <= ?", time.Now().Add(-idle).UnixMilli()))
		return err
	})
	return deleted, err
}

// Each visits every room in the order of their codes, and stops at an error.
func (s *Store) Each(ctx context.Context, visit func(r store.Record, savedAt time.Time) error) error {
	rows, err := s.reads.QueryContext(ctx, "SELECT code, rev, saved_at, state, cards FROM rooms LEFT JOIN cards USING (code) ORDER BY code")
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var r store.Record
		var savedAt int64
		if err := rows.Scan(&r.Code, &r.Rev, &savedAt, &r.State, &r.Cards); err != nil {
			return err
		}
		if err := visit(r, time.UnixMilli(savedAt)); err != nil {
			return err
		}
	}
	return rows.Err()
}

// Ping implements store.Store.
func (s *Store) Ping(ctx context.Context) error {
	var found bool
	return s.reads.QueryRowContext(ctx, "SELECT EXISTS (SELECT 1 FROM rooms)").Scan(&found)
}

func affected(result sql.Result, err error) (int64, error) {
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func unless(ok bool, err error) error {
	if ok {
		return nil
	}
	return err
}
