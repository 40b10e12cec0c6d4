package postgres

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"wavelength/internal/store"
)

// Statements that add or delete rooms lock the count in the cluster table
// first. That keeps the limit exact, and prevents deadlocks between them.

// knownUnplayed is false for a room that a node of schema 1 saved last, because its flags may be out of date.
const knownUnplayed = "(NOT played AND flagged_at IS NOT DISTINCT FROM saved_at)"

// The statements that write a room take its columns as $1 to $7, and its parts as $8 to $14.

func columns(r store.Record) []any {
	return []any{r.Code, r.Rev, r.Epoch, r.State, r.Played, r.HasCards, r.Abandoned}
}

func columnsAndParts(r store.Record, games ...store.Game) []any {
	if r.Game != nil {
		games = append(games, *r.Game)
	}
	numbers, data := make([]int, len(games)), make([][]byte, len(games))
	for i, g := range games {
		numbers[i], data[i] = g.Number, g.Data
	}
	return append(columns(r), r.Cards, r.Standings, numbers, data, r.WatchCode, r.Watchers, r.Base)
}

// writeParts continues a WITH whose query "written" returns the room's code, or nothing if it was refused.
var writeParts = `,
	new_cards AS (
		INSERT INTO cards SELECT code, $8 FROM written WHERE $8::bytea IS NOT NULL
		ON CONFLICT (code) DO UPDATE SET cards = excluded.cards
	), new_standings AS (
		INSERT INTO standings SELECT code, $9 FROM written WHERE $9::bytea IS NOT NULL
		ON CONFLICT (code) DO UPDATE SET standings = excluded.standings
	), new_games AS (
		INSERT INTO games SELECT code, number, game FROM written, unnest($10::bigint[], $11::bytea[]) AS finished (number, game)
		ON CONFLICT (code, number) DO UPDATE SET game = excluded.game RETURNING number
	), new_audience AS (
		INSERT INTO audiences SELECT code, $12, $13 FROM written WHERE $13::bytea IS NOT NULL
		ON CONFLICT (code) DO UPDATE SET watch_code = excluded.watch_code, watchers = excluded.watchers
	), new_base AS (
		INSERT INTO bases SELECT code, $14 FROM written WHERE $14::bytea IS NOT NULL
		ON CONFLICT (code) DO UPDATE SET base = excluded.base
	), old_games AS (
		DELETE FROM games WHERE code = $1 AND number <= (SELECT max(number) FROM new_games) - ` + strconv.Itoa(store.KeptGames) + `
	) `

// Create implements store.Store.
func (s *Store) Create(ctx context.Context, r store.Record, limit int) (int64, string, error) {
	l := s.lease.Load()
	if l.ended() {
		return 0, "", errNoLease
	}
	ctx, done := l.whileHeld(ctx)
	defer done()
	var hasSpace, created bool
	var displaced string
	r.Epoch = newID()
	err := s.db.pool.QueryRow(ctx, `
		WITH free AS (
			SELECT rooms < $16 AS found FROM cluster FOR UPDATE
		), spare AS (
			SELECT code FROM rooms
			WHERE NOT (SELECT found FROM free) AND `+knownUnplayed+` AND NOT has_cards AND (abandoned OR saved_at <= now() - $17::interval)
			ORDER BY saved_at LIMIT 1 FOR UPDATE SKIP LOCKED
		), space AS (
			SELECT found OR EXISTS (SELECT FROM spare) AS found FROM free
		), written AS (
			INSERT INTO rooms (code, rev, epoch, state, played, has_cards, abandoned, flagged_at, lease)
			SELECT $1, $2, $3, $4, $5, $6, $7, now(), $15 FROM space WHERE found
			ON CONFLICT DO NOTHING RETURNING code
		), displaced AS (
			DELETE FROM rooms WHERE code = (SELECT spare.code FROM spare, written) RETURNING code
		)`+writeParts+`
		SELECT found, EXISTS (SELECT FROM written), coalesce((SELECT code FROM displaced), '') FROM space`,
		append(columnsAndParts(r), l.id, limit, store.DisplaceAfter)...).Scan(&hasSpace, &created, &displaced)
	switch {
	case err != nil:
		return 0, "", err
	case !hasSpace:
		return 0, "", store.ErrFull
	case !created:
		return 0, "", store.ErrCodeTaken
	}
	return r.Epoch, displaced, nil
}

const saveState = `UPDATE rooms SET rev = $2, state = $4, played = $5, has_cards = $6, abandoned = $7, saved_at = now(), flagged_at = now()
	WHERE code = $1 AND epoch = $3 AND rev <= $2`

// Save implements store.Store.
func (s *Store) Save(ctx context.Context, r store.Record) error {
	if r.Base == nil && r.Cards == nil && r.Standings == nil && r.Watchers == nil && r.Game == nil {
		return s.writeAsOwner(ctx, saveState, columns(r)...)
	}
	return s.writeAsOwner(ctx, "WITH written AS ("+saveState+" RETURNING code)"+writeParts+"SELECT code FROM written", columnsAndParts(r)...)
}

// Delete implements store.Store.
func (s *Store) Delete(ctx context.Context, code string, epoch int64) error {
	return s.writeAsOwner(ctx, "DELETE FROM rooms WHERE (SELECT single FROM cluster FOR UPDATE) AND code = $1 AND epoch = $2", code, epoch)
}

// writeAsOwner runs a statement that affects no row if its epoch is over.
func (s *Store) writeAsOwner(ctx context.Context, statement string, values ...any) error {
	l := s.lease.Load()
	if l.ended() {
		return store.ErrFenced
	}
	ctx, done := l.whileHeld(ctx)
	defer done()
	conn, err := s.db.pool.Acquire(ctx)
	if err != nil {
		return err
	}
	defer conn.Release()
	written, err := conn.Exec(ctx, statement, values...)
	switch _, answered := errors.AsType[*pgconn.PgError](err); {
	case err == nil && written.RowsAffected() == 0:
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
	err = s.db.pool.QueryRow(ctx, `
		SELECT rev, state, base, cards.cards, standings.standings, coalesce(watch_code, ''), watchers
		FROM rooms LEFT JOIN bases USING (code) LEFT JOIN cards USING (code) LEFT JOIN standings USING (code) LEFT JOIN audiences USING (code)
		WHERE code = $1 AND epoch = $2`, code, r.Epoch).Scan(&r.Rev, &r.State, &r.Base, &r.Cards, &r.Standings, &r.WatchCode, &r.Watchers)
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

// ReadGame implements store.Store.
func (s *Store) ReadGame(ctx context.Context, code string, number int) (data []byte, err error) {
	err = s.db.pool.QueryRow(ctx, "SELECT game FROM games WHERE code = $1 AND number = $2", code, number).Scan(&data)
	return data, orNotFound(err)
}

// FindWatched implements store.Store.
func (s *Store) FindWatched(ctx context.Context, watchCode string) (code string, err error) {
	err = s.db.pool.QueryRow(ctx, "SELECT code FROM audiences WHERE watch_code = $1", watchCode).Scan(&code)
	return code, orNotFound(err)
}

func orNotFound(err error) error {
	if errors.Is(err, pgx.ErrNoRows) {
		return store.ErrNotFound
	}
	return err
}

// DeleteIdle implements store.Store.
func (s *Store) DeleteIdle(ctx context.Context, keep store.Keep) (int64, error) {
	deleted, err := s.db.pool.Exec(ctx, `
		DELETE FROM rooms WHERE (SELECT single FROM cluster FOR UPDATE)
		AND saved_at <= now() - CASE WHEN `+knownUnplayed+` THEN $1::interval ELSE $2::interval END`, keep.Unplayed, keep.Played)
	return deleted.RowsAffected(), err
}

// CountCodes implements store.Store.
func (s *Store) CountCodes(ctx context.Context, length int) (rooms int, err error) {
	err = s.db.pool.QueryRow(ctx, "SELECT count(*) FROM rooms WHERE length(code) = $1", length).Scan(&rooms)
	return rooms, err
}

// Ping implements store.Store.
func (s *Store) Ping(ctx context.Context) error {
	if s.Lapsed() {
		return errNoLease
	}
	return s.db.pool.Ping(ctx)
}
