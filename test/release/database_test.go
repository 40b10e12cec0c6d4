//go:build unix

package release_test

import (
	"database/sql"
	"path/filepath"
	"syscall"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver
	_ "modernc.org/sqlite"             // the driver

	"wavelength/test/testkit"
	"wavelength/test/testkit/pgtest"
)

// onEachDatabase runs a test on SQLite and on PostgreSQL. The program has not
// been started, and db is the empty database that it will use.
func onEachDatabase(t *testing.T, test func(t *testing.T, p *testkit.Program, db *sql.DB)) {
	open := func(t *testing.T, driver, source string) *sql.DB {
		db, err := sql.Open(driver, source)
		testkit.Must(t, err)
		t.Cleanup(func() { testkit.Must(t, db.Close()) })
		return db
	}
	t.Run("SQLite", func(t *testing.T) {
		t.Parallel()
		p := testkit.NewProgram(t, "--no-rate-limits")
		test(t, p, open(t, "sqlite", filepath.Join(p.Data, "wavelength.db")))
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		t.Parallel()
		server, err := pgtest.New()
		testkit.Must(t, err)
		t.Cleanup(func() { testkit.Must(t, server.Close()) })
		url, err := server.NewDatabase()
		testkit.Must(t, err)
		test(t, testkit.NewProgram(t, "--no-rate-limits", "--database-url", url), open(t, "pgx", url))
	})
}

// stop ends a server as a host does before an upgrade.
func stop(t *testing.T, p *testkit.Program) {
	t.Helper()
	p.Signal(syscall.SIGTERM)
	testkit.Equal(t, "the exit code", p.Wait(), 0)
}
