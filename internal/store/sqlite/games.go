package sqlite

import (
	"context"
	"database/sql"

	"wavelength/internal/store"
)

func saveGame(tx *sql.Tx, code string, g store.Game) error {
	if _, err := tx.Exec("DELETE FROM games WHERE code = ? AND number <= ?", code, g.Number-store.KeptGames); err != nil {
		return err
	}
	_, err := tx.Exec("INSERT OR REPLACE INTO games (code, number, game) VALUES (?, ?, ?)", code, g.Number, g.Data)
	return err
}

// ReadGame implements store.Store.
func (s *Store) ReadGame(ctx context.Context, code string, number int) (data []byte, err error) {
	err = s.reads.QueryRowContext(ctx, "SELECT game FROM games WHERE code = ? AND number = ?", code, number).Scan(&data)
	return data, orNotFound(err)
}

func (s *Store) allGames(ctx context.Context, code string) (games []store.Game, err error) {
	rows, err := s.reads.QueryContext(ctx, "SELECT number, game FROM games WHERE code = ? ORDER BY number", code)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var g store.Game
		if err := rows.Scan(&g.Number, &g.Data); err != nil {
			return nil, err
		}
		games = append(games, g)
	}
	return games, rows.Err()
}
