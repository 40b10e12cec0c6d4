package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"wavelength/internal/store"
	"wavelength/internal/store/sqlite"
)

func moveRooms(ctx context.Context, args []string) error {
	f := newFlags("move-rooms")
	data, databaseURL := f.dataDir(), f.databaseURL()
	if _, err := f.parse(args); err != nil {
		return err
	}
	if *databaseURL == "" {
		return usageError{errors.New("move-rooms needs --database-url")}
	}
	from, err := openExisting(ctx, *data)
	if err != nil {
		return err
	}
	defer from.Close()
	to, err := connect(ctx, *databaseURL)
	if err != nil {
		return err
	}
	defer to.Close()

	var moved, earlier int
	var clashes []string
	err = from.Each(ctx, func(r store.Export) error {
		switch added, err := to.Receive(ctx, r); {
		case errors.Is(err, store.ErrCodeTaken):
			clashes = append(clashes, r.Code)
		case err != nil:
			return err
		case added:
			moved++
		default:
			earlier++
		}
		return nil
	})
	fmt.Printf("Rooms moved: %d. Moved before: %d. Left behind: %d. The folder keeps its copies.\n", moved, earlier, len(clashes))
	switch {
	case err != nil:
		return fmt.Errorf("the move stopped early, and is safe to run again: %w", err)
	case len(clashes) > 0:
		return fmt.Errorf("PostgreSQL has a different room under each of these codes, and keeps it: %s", strings.Join(clashes, " "))
	}
	return nil
}

// openExisting locks the folder, so that no server can change a room after it has been copied.
func openExisting(ctx context.Context, dir string) (*sqlite.Store, error) {
	if _, err := os.Stat(filepath.Join(dir, sqlite.FileName)); err != nil {
		return nil, fmt.Errorf("there are no rooms to move: %w; name the folder with --data", err)
	}
	saved, err := sqlite.Open(ctx, dir)
	if errors.Is(err, sqlite.ErrInUse) {
		return nil, fmt.Errorf("cannot use the data folder %s: %w; stop that server first", dir, err)
	} else if err != nil {
		return nil, fmt.Errorf("cannot use the data folder %s: %w", dir, err)
	}
	return saved, nil
}
