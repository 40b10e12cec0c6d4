//go:build unix

package postgres

import (
	"fmt"
	"log"
	"log/slog"
	"sync/atomic"
	"testing"
	"time"

	"wavelength/internal/store"
	"wavelength/test/testkit"
	"wavelength/test/testkit/pgtest"
)

var (
	server  *pgtest.Server
	schemas atomic.Int64
	must    = testkit.Must
)

func TestMain(m *testing.M) {
	var err error
	if server, err = pgtest.New(); err != nil {
		log.Fatal(err)
	}
	defer server.Close()
	m.Run()
}

// newDatabase makes only a schema, which is many times quicker.
func newDatabase(t *testing.T) string {
	t.Helper()
	url, schema := server.URL("postgres"), fmt.Sprint("test_", schemas.Add(1))
	must(t, pgtest.Exec(url, "CREATE SCHEMA "+schema))
	return url + "&search_path=" + schema
}

func connect(t *testing.T, url string) *Database {
	t.Helper()
	db, err := Connect(t.Context(), url)
	must(t, err)
	t.Cleanup(db.Close)
	return db
}

type testNode struct {
	*Store
	dropped chan struct{}
}

func join(t *testing.T, url, name string) testNode {
	t.Helper()
	n := testNode{connect(t, url).NewStore(), make(chan struct{}, 100)}
	must(t, n.Join(t.Context(), Node{URL: name, Log: slog.New(slog.DiscardHandler), DropRooms: func() { n.dropped <- struct{}{} }}))
	t.Cleanup(func() { must(t, n.Close()) })
	return n
}

func (n testNode) create(t *testing.T, code string) store.Record {
	t.Helper()
	r := store.Record{Code: code, Rev: 1, State: []byte("new")}
	var err error
	r.Epoch, _, err = n.Create(t.Context(), r, 1000)
	must(t, err)
	return r
}

func (n testNode) open(t *testing.T, code string) store.Record {
	t.Helper()
	r, err := n.Open(t.Context(), code)
	must(t, err)
	return r
}

func await(t *testing.T, what string, event <-chan struct{}) {
	t.Helper()
	select {
	case <-event:
	case <-time.After(testkit.Patience):
		t.Fatal("gave up waiting for", what)
	}
}

func one[T any](t *testing.T, url, query string) T {
	t.Helper()
	column, err := pgtest.Column[T](url, query)
	if err != nil || len(column) != 1 {
		t.Fatalf("%s returned %v, %v", query, column, err)
	}
	return column[0]
}
