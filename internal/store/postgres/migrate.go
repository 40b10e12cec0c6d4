package postgres

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"wavelength/internal/store"
)

const (
	versionTable = "wavelength_schema"
	// migrationLock is an arbitrary number that every version must share.
	migrationLock  = 0x7761_7665
	undefinedTable = "42P01"
)

//go:embed migrations/*.sql
var migrations embed.FS

func migrate(ctx context.Context, config *pgx.ConnConfig) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	db := stdlib.OpenDB(*config)
	defer db.Close()
	provider, err := goose.NewProvider(goose.DialectPostgres, db, files, goose.WithTableName(versionTable))
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	known := sources[len(sources)-1].Version

	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx) // this also releases the lock
	if current, err := upToDate(ctx, conn, known); current || err != nil {
		return err
	}
	// With goose's own lock, the version could not be checked again while the lock is held.
	if _, err := conn.Exec(ctx, "SELECT pg_advisory_lock($1)", migrationLock); err != nil {
		return err
	}
	if current, err := upToDate(ctx, conn, known); current || err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// upToDate only reads, so a database that is refused stays untouched.
func upToDate(ctx context.Context, conn *pgx.Conn, known int64) (bool, error) {
	var version int64
	err := conn.QueryRow(ctx, "SELECT coalesce(max(version_id), 0) FROM "+versionTable).Scan(&version)
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok && failure.Code == undefinedTable {
		return false, nil
	}
	if version > known {
		return false, fmt.Errorf("%w (schema %d; this one knows %d)", store.ErrNewerSchema, version, known)
	}
	return version == known, err
}
