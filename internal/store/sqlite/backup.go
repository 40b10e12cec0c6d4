package sqlite

import (
	"context"
	"errors"
	"os"
	"path/filepath"
)

// Backup copies a data folder's database to a new file, even while a server runs on it.
func Backup(ctx context.Context, dir, to string) error {
	path := filepath.Join(dir, FileName)
	if _, err := os.Stat(path); err != nil {
		return err
	}
	// Create the file first, so that an older backup is never overwritten. SQLite accepts an empty file.
	target, err := os.OpenFile(to, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	db := pool(path, "mode=ro", 1)
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", to)
	if err = errors.Join(err, db.Close(), target.Sync(), target.Close()); err != nil {
		return errors.Join(err, os.Remove(to))
	}
	return nil
}
