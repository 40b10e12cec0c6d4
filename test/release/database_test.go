//go:build unix

package release_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"syscall"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver
	_ "modernc.org/sqlite"             // the driver

	"wavelength/test/testkit"
	"wavelength/test/testkit/pgtest"
)

// database is the one that a program uses, with the SQL that differs between the two kinds.
type database struct {
	*sql.DB
	versionTable, oneDay string
}

// onEachDatabase runs a test on SQLite and on PostgreSQL. The program has not
// been started, and its database is empty.
func onEachDatabase(t *testing.T, test func(t *testing.T, p *testkit.Program, db database)) {
	t.Run("SQLite", func(t *testing.T) {
		t.Parallel()
		p := testkit.NewProgram(t, "--no-rate-limits")
		test(t, p, database{openSQL(t, "sqlite", filepath.Join(p.Data, "wavelength.db")), "goose_db_version", "86400000"})
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		t.Parallel()
		url, db := newPostgres(t)
		test(t, testkit.NewProgram(t, "--no-rate-limits", "--database-url", url), db)
	})
}

func newPostgres(t *testing.T) (url string, db database) {
	server, err := pgtest.New()
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, server.Close()) })
	url, err = server.NewDatabase()
	testkit.Must(t, err)
	return url, database{openSQL(t, "pgx", url), "wavelength_schema", "interval '24 hours'"}
}

func openSQL(t *testing.T, driver, source string) *sql.DB {
	db, err := sql.Open(driver, source)
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, db.Close()) })
	return db
}

func (db database) run(t *testing.T, statement string, values ...any) {
	t.Helper()
	_, err := db.Exec(statement, values...)
	testkit.Must(t, err)
}

// passDays moves times in every room's row into the past.
func (db database) passDays(t *testing.T, days int, columns ...string) {
	t.Helper()
	for _, column := range columns {
		db.run(t, fmt.Sprintf("UPDATE rooms SET %[1]s = %[1]s - %d * %s", column, days, db.oneDay))
	}
}

func (db database) has(t *testing.T, code string) (found bool) {
	t.Helper()
	testkit.Must(t, db.QueryRow("SELECT EXISTS (SELECT 1 FROM rooms WHERE code = $1)", code).Scan(&found))
	return found
}

// passForSchema1 lets the release start on a migrated database. It then meets
// this program's rooms as one of its running nodes does in a rolling upgrade.
func (db database) passForSchema1(t *testing.T) {
	t.Helper()
	db.run(t, "DELETE FROM "+db.versionTable+" WHERE version_id > 1")
}

// stop ends a server as a host does before an upgrade.
func stop(t *testing.T, p *testkit.Program) {
	t.Helper()
	p.Signal(syscall.SIGTERM)
	testkit.Equal(t, "the exit code", p.Wait(), 0)
}
