package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"math/rand/v2"
	"time"

	"wavelength/internal/store"
)

// The folder's lock makes this process the owner of every room, so a room has one epoch all its life.

const (
	insertRoom = `INSERT INTO rooms (code, epoch, rev, saved_at, played, has_cards, abandoned, state)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO NOTHING`
	updateRoom = `UPDATE rooms SET rev = ?3, saved_at = ?4, played = ?5, has_cards = ?6, abandoned = ?7, state = ?8
		WHERE code = ?1 AND epoch = ?2 AND rev <= ?3`
	wholeRooms = `state, base, cards, standings, coalesce(watch_code, ''), watchers
		FROM rooms LEFT JOIN bases USING (code) LEFT JOIN cards USING (code) LEFT JOIN standings USING (code) LEFT JOIN audiences USING (code)`
	openRoom = "SELECT epoch, rev, " + wholeRooms + " WHERE code = ?"
)

// Create implements store.Store.
func (s *Store) Create(ctx context.Context, r store.Record, limit int) (int64, string, error) {
	r.Epoch = rand.Int64()
	var displaced string
	var refused error
	err := s.writer.do(ctx, func(tx *sql.Tx) (err error) {
		if displaced, err = toDisplace(tx, limit); errors.Is(err, sql.ErrNoRows) {
			refused = store.ErrFull
			return nil
		} else if err != nil {
			return err
		}
		insert, err := tx.Prepare(insertRoom) // closed with the transaction
		if err != nil {
			return err
		}
		saved, err := saveRoom(tx, r, insert)
		refused = unless(saved, store.ErrCodeTaken)
		if err == nil && saved && displaced != "" {
			_, err = tx.Exec("DELETE FROM rooms WHERE code = ?", displaced)
		}
		return err
	})
	if err = cmp.Or(err, refused); err != nil {
		return 0, "", err
	}
	return r.Epoch, displaced, nil
}

// toDisplace returns "" if there is space, and sql.ErrNoRows if no room can make way.
func toDisplace(tx *sql.Tx, limit int) (code string, err error) {
	var rooms int
	if err := tx.QueryRow("SELECT count(*) FROM rooms").Scan(&rooms); err != nil || rooms < limit {
		return "", err
	}
	err = tx.QueryRow("SELECT code FROM rooms WHERE NOT played AND NOT has_cards AND (abandoned OR saved_at <= ?) ORDER BY saved_at LIMIT 1",
		ago(store.DisplaceAfter)).Scan(&code)
	return code, err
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
	rows, err := affected(statement.Exec(r.Code, r.Epoch, r.Rev, time.Now().UnixMilli(), r.Played, r.HasCards, r.Abandoned, r.State))
	if rows == 0 {
		return false, err
	}
	if err == nil && r.Base != nil {
		_, err = tx.Exec("INSERT OR REPLACE INTO bases (code, base) VALUES (?, ?)", r.Code, r.Base)
	}
	if err == nil && r.Cards != nil {
		_, err = tx.Exec("INSERT OR REPLACE INTO cards (code, cards) VALUES (?, ?)", r.Code, r.Cards)
	}
	if err == nil && r.Standings != nil {
		_, err = tx.Exec("INSERT OR REPLACE INTO standings (code, standings) VALUES (?, ?)", r.Code, r.Standings)
	}
	if err == nil && r.Watchers != nil {
		_, err = tx.Exec("INSERT OR REPLACE INTO audiences (code, watch_code, watchers) VALUES (?, ?, ?)", r.Code, r.WatchCode, r.Watchers)
	}
	if err == nil && r.Game != nil {
		err = saveGame(tx, r.Code, *r.Game)
	}
	return true, err
}

// Open implements store.Store.
func (s *Store) Open(ctx context.Context, code string) (store.Record, error) {
	r := store.Record{Code: code}
	err := s.open.QueryRowContext(ctx, code).
		Scan(&r.Epoch, &r.Rev, &r.State, &r.Base, &r.Cards, &r.Standings, &r.WatchCode, &r.Watchers)
	return r, orNotFound(err)
}

// FindWatched implements store.Store.
func (s *Store) FindWatched(ctx context.Context, watchCode string) (code string, err error) {
	err = s.reads.QueryRowContext(ctx, "SELECT code FROM audiences WHERE watch_code = ?", watchCode).Scan(&code)
	return code, orNotFound(err)
}

// Release implements store.Store. There is no other node to hand a room to.
func (s *Store) Release(context.Context, string, int64) error { return nil }

// Delete implements store.Store.
func (s *Store) Delete(ctx context.Context, code string, epoch int64) error {
	deleted, err := s.deleteWhere(ctx, "code = ? AND epoch = ?", code, epoch)
	return cmp.Or(err, unless(deleted > 0, store.ErrFenced))
}

// DeleteIdle implements store.Store.
func (s *Store) DeleteIdle(ctx context.Context, keep store.Keep) (int64, error) {
	return s.deleteWhere(ctx, "saved_at <= iif(played, ?, ?)", ago(keep.Played), ago(keep.Unplayed))
}

func (s *Store) deleteWhere(ctx context.Context, condition string, values ...any) (deleted int64, err error) {
	err = s.writer.do(ctx, func(tx *sql.Tx) (err error) {
		deleted, err = affected(tx.Exec("DELETE FROM rooms WHERE "+condition, values...))
		return err
	})
	return deleted, err
}

// CountCodes implements store.Store.
func (s *Store) CountCodes(ctx context.Context, length int) (rooms int, err error) {
	err = s.reads.QueryRowContext(ctx, "SELECT count(*) FROM rooms WHERE length(code) = ?", length).Scan(&rooms)
	return rooms, err
}

// Each visits every room in the order of their codes, and stops at an error.
func (s *Store) Each(ctx context.Context, visit func(store.Export) error) error {
	rows, err := s.reads.QueryContext(ctx,
		"SELECT code, rev, saved_at, played, has_cards, abandoned, "+wholeRooms+" ORDER BY code")
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var r store.Export
		var savedAt int64
		if err := rows.Scan(&r.Code, &r.Rev, &savedAt, &r.Played, &r.HasCards, &r.Abandoned, &r.State, &r.Base, &r.Cards, &r.Standings, &r.WatchCode, &r.Watchers); err != nil {
			return err
		}
		r.SavedAt = time.UnixMilli(savedAt)
		if r.Games, err = s.allGames(ctx, r.Code); err != nil {
			return err
		}
		if err := visit(r); err != nil {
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

func ago(d time.Duration) int64 { return time.Now().Add(-d).UnixMilli() }

func orNotFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return store.ErrNotFound
	}
	return err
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
