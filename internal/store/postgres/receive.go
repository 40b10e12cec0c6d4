package postgres

import (
	"bytes"
	"context"
	"crypto/sha256"
	"time"

	"wavelength/internal/store"
)

// Receive adds a room from another store, without an owner. It reports false
// if it received this room before, even if play has gone on since. It returns
// store.ErrCodeTaken if a different room has the code.
func (d *Database) Receive(ctx context.Context, r store.Record, savedAt time.Time) (added bool, err error) {
	digest := sha256.Sum256(r.State)
	err = d.pool.QueryRow(ctx, `
		WITH created AS (
			INSERT INTO rooms (code, rev, epoch, state, saved_at, moved_from)
			SELECT $1, $2, $3, $4, $6, $7 WHERE (SELECT single FROM cluster FOR UPDATE)
			ON CONFLICT DO NOTHING RETURNING code
		), own AS (
			INSERT INTO cards SELECT code, $5 FROM created WHERE $5::bytea IS NOT NULL
		)
		SELECT EXISTS (SELECT FROM created)`,
		r.Code, r.Rev, newID(), r.State, r.Cards, savedAt, digest[:]).Scan(&added)
	if added || err != nil {
		return added, err
	}
	var origin []byte
	err = d.pool.QueryRow(ctx, "SELECT moved_from FROM rooms WHERE code = $1", r.Code).Scan(&origin)
	if err == nil && !bytes.Equal(origin, digest[:]) {
		err = store.ErrCodeTaken
	}
	return false, err
}
