// Package sqlite keeps rooms in one file, for one process.
package sqlite

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver

	"wavelength/internal/store"
)

// FileName is the database's name in the data folder.
const FileName = "wavelength.db"

// ErrInUse means that another process has the data folder open.
var ErrInUse = errors.New("another wavelength is using it")

//go:embed migrations/*.sql
var migrations embed.FS

// Store is a store.Store.
type Store struct {
	lock   *flock.Flock
	reads  *sql.DB
	writer *writer
	// These are prepared once: parsing them takes longer than running them.
	open, update *sql.Stmt
}

// Open locks a data folder, and creates or migrates its database.
func Open(ctx context.Context, dir string) (s *Store, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, "wavelength.lock"))
	if locked, err := lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, ErrInUse
	}
	path := filepath.Join(dir, FileName)
	// SQLite would say only that it cannot open the file, or open it and fail every save.
	if file, err := os.OpenFile(path, os.O_RDWR, 0); errors.Is(err, fs.ErrPermission) {
		return nil, errors.Join(fmt.Errorf("%w; the user who runs the server must own it", err), lock.Unlock())
	} else if err == nil {
		_ = file.Close()
	}
	// Neither pool touches the file until it is first used.
	reads := pool(path, "mode=ro", 8)
	// Without fullfsync, a sync on macOS stops at the drive's cache. Other systems ignore it.
	// Every save waits for a checkpoint. One after 32 MB of log, not 4, copies a busy room once for many moves.
	writes := pool(path, "_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(ON)&_pragma=wal_autocheckpoint(8000)"+
		"&_pragma=foreign_keys(ON)&_txlock=immediate", 1)
	var open, update *sql.Stmt
	if err = migrate(ctx, path, reads, writes); err == nil {
		update, err = writes.PrepareContext(ctx, updateRoom)
	}
	if err == nil {
		open, err = reads.PrepareContext(ctx, openRoom)
	}
	if err != nil {
		return nil, errors.Join(err, reads.Close(), writes.Close(), lock.Unlock())
	}
	return &Store{lock: lock, reads: reads, writer: startWriter(writes), open: open, update: update}, nil
}

func pool(path, options string, size int) *sql.DB {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: "_pragma=busy_timeout(2000)&" + options}
	db, _ := sql.Open("sqlite", name.String()) // fails only for an unknown driver
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return db
}

func migrate(ctx context.Context, path string, reads, writes *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, writes, files)
	if err != nil {
		return err
	}
	if _, err := os.Stat(path); err == nil {
		// Read-only, so that a database which is refused stays untouched. If
		// there is no version to read, Up creates it or returns the cause.
		var version int64
		_ = reads.QueryRowContext(ctx, "SELECT max(version_id) FROM "+goose.DefaultTablename).Scan(&version)
		sources := provider.ListSources()
		if known := sources[len(sources)-1].Version; version > known {
			return fmt.Errorf("%w (schema %d; this one knows %d)", store.ErrNewerSchema, version, known)
		}
	}
	_, err = provider.Up(ctx)
	return err
}

// Close finishes the waiting writes and unlocks the folder.
func (s *Store) Close() error {
	return errors.Join(s.reads.Close(), s.writer.close(), s.lock.Unlock())
}
