package postgres

import (
	"bytes"
	"context"
	"crypto/sha256"
	"slices"

	"wavelength/internal/store"
)

// Receive adds a room from another store, without an owner. It reports false
// if it received this room before, even if play has gone on since. It returns
// store.ErrCodeTaken if a different room has the code.
func (d *Database) Receive(ctx context.Context, r store.Export) (added bool, err error) {
	digest := sha256.Sum256(slices.Concat(r.State, r.Base))
	r.Epoch = newID()
	err = d.pool.QueryRow(ctx, `
		WITH written AS (
			INSERT INTO rooms (code, rev, epoch, state, played, has_cards, abandoned, saved_at, flagged_at, moved_from)
			SELECT $1, $2, $3, $4, $5, $6, $7, $15, $15, $16 WHERE (SELECT single FROM cluster FOR UPDATE)
			ON CONFLICT DO NOTHING RETURNING code
		)`+writeParts+`
		SELECT EXISTS (SELECT FROM written)`,
		append(columnsAndParts(r.Record, r.Games...), r.SavedAt, digest[:])...).Scan(&added)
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
