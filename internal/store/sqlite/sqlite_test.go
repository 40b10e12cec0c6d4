package sqlite

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"wavelength/internal/store"
	"wavelength/test/testkit"
	"wavelength/test/testkit/storetest"
)

var must = testkit.Must

func open(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(t.Context(), dir)
	must(t, err)
	return s
}

func create(t *testing.T, s *Store, code string) {
	t.Helper()
	_, _, err := s.Create(t.Context(), store.Record{Code: code, Rev: 1, State: []byte("state"), Cards: []byte("cards")}, 100)
	must(t, err)
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func TestContract(t *testing.T) {
	storetest.Run(t, func(t *testing.T) storetest.Database {
		dir := t.TempDir()
		return storetest.Database{
			Open: func() store.Store { return open(t, dir) },
			Age: func(code string, by time.Duration) {
				db := pool(filepath.Join(dir, FileName), "", 1)
				_, err := db.Exec("UPDATE rooms SET saved_at = saved_at - ? WHERE code = ?", by.Milliseconds(), code)
				must(t, errors.Join(err, db.Close()))
			},
		}
	})
}

func TestAFolderHasOneServer(t *testing.T) {
	dir := t.TempDir()
	defer open(t, dir).Close()
	if _, err := Open(t.Context(), dir); !errors.Is(err, ErrInUse) {
		t.Fatalf("the second Open returned %v", err)
	}
}

func TestAFolderMayHaveAnyName(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "50% of #1? über")
	s := open(t, dir)
	create(t, s, "BBBB")
	must(t, s.Close())
	if !bytes.Contains(read(t, filepath.Join(dir, FileName)), []byte("BBBB")) {
		t.Fatal("the room is not in the folder's file")
	}
}

func TestCommitsAreSynced(t *testing.T) {
	s := open(t, t.TempDir())
	defer s.Close()
	var journal string
	var synchronous, fullSync int
	must(t, s.writer.db.QueryRow("SELECT * FROM pragma_journal_mode, pragma_synchronous").Scan(&journal, &synchronous))
	must(t, s.writer.db.QueryRow("PRAGMA fullfsync").Scan(&fullSync))
	if full := 2; journal != "wal" || synchronous != full || fullSync != 1 {
		t.Fatalf("journal_mode is %s, synchronous %d and fullfsync %d", journal, synchronous, fullSync)
	}
}

func TestADatabaseThatIsRefusedStaysUntouched(t *testing.T) {
	newer := t.TempDir()
	s := open(t, newer)
	_, err := s.writer.db.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)")
	must(t, errors.Join(err, s.Close()))
	foreign := t.TempDir()
	must(t, os.WriteFile(filepath.Join(foreign, FileName), bytes.Repeat([]byte("not a database "), 500), 0o600))

	for dir, isNewer := range map[string]bool{newer: true, foreign: false} {
		before := read(t, filepath.Join(dir, FileName))
		// Twice, because a refusal must also give up the folder's lock.
		for range 2 {
			if _, err := Open(t.Context(), dir); err == nil || errors.Is(err, ErrInUse) || errors.Is(err, store.ErrNewerSchema) != isNewer {
				t.Errorf("newer schema %v: Open returned %v", isNewer, err)
			}
		}
		if !bytes.Equal(before, read(t, filepath.Join(dir, FileName))) {
			t.Errorf("newer schema %v: the file changed", isNewer)
		}
	}
}

func TestOneFailedChangeDoesNotFailItsBatch(t *testing.T) {
	s := open(t, t.TempDir())
	defer s.Close()
	broken := errors.New("broken")
	var batch []job
	for i, outcome := range []error{nil, broken, nil} {
		batch = append(batch, job{done: make(chan error, 1), change: func(tx *sql.Tx) error {
			_, err := tx.Exec("INSERT INTO rooms (code, rev, saved_at, state) VALUES (?, 1, 0, 'x')", fmt.Sprint(i))
			return errors.Join(err, outcome)
		}})
	}
	first, second, third := batch[0].done, batch[1].done, batch[2].done
	s.writer.commit(batch)
	if must(t, errors.Join(<-first, <-third)); !errors.Is(<-second, broken) {
		t.Fatal("the failed change was acknowledged")
	}
	var codes string
	must(t, s.Each(t.Context(), func(r store.Export) error { codes += r.Code; return nil }))
	if codes != "02" {
		t.Fatalf("the rooms are %q", codes)
	}
}

func TestABackupOfARunningStoreCanBeRestored(t *testing.T) {
	dir, restored := t.TempDir(), t.TempDir()
	s := open(t, dir)
	defer s.Close()
	create(t, s, "BBBB")
	must(t, Backup(t.Context(), dir, filepath.Join(restored, FileName)))

	copied := open(t, restored)
	defer copied.Close()
	if r, err := copied.Open(t.Context(), "BBBB"); err != nil || string(r.Cards) != "cards" {
		t.Fatalf("the backup holds %+v, %v", r, err)
	}
}

func TestABackupOverwritesNothingAndInventsNothing(t *testing.T) {
	dir, target := t.TempDir(), filepath.Join(t.TempDir(), "backup.db")
	if err := Backup(t.Context(), dir, target); !errors.Is(err, fs.ErrNotExist) {
		t.Fatalf("a backup of an empty folder returned %v", err)
	}
	must(t, open(t, dir).Close())
	must(t, os.WriteFile(target, []byte("older"), 0o600))
	if err := Backup(t.Context(), dir, target); !errors.Is(err, fs.ErrExist) || string(read(t, target)) != "older" {
		t.Fatalf("a backup over another returned %v", err)
	}
}
