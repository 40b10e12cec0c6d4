package main

import (
	"context"
	"fmt"

	"wavelength/internal/store/sqlite"
)

func backup(ctx context.Context, args []string) error {
	f := newFlags("backup")
	data, databaseURL := f.dataDir(), f.databaseURL()
	rest, err := f.parse(args, "the FILE to write")
	if err != nil {
		return err
	}
	if *databaseURL != "" {
		return fmt.Errorf("no backup was made: the rooms are in PostgreSQL, so use its own tool: pg_dump --format=custom --file=%s \"$WAVELENGTH_DATABASE_URL\"; "+
			"leave any pool_ option out of the URL; "+
			"to copy a SQLite folder anyway, add --database-url=", rest[0])
	}
	if err := sqlite.Backup(ctx, *data, rest[0]); err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	fmt.Printf("Saved %s. To restore it, copy it into an empty data folder as %s.\n", rest[0], sqlite.FileName)
	return nil
}
