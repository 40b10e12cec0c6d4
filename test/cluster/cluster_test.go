//go:build unix

// Package cluster_test runs three real nodes on a real PostgreSQL.
package cluster_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"sync"
	"testing"
	"time"

	"wavelength/internal/wire"
	"wavelength/test/testkit"
	"wavelength/test/testkit/pgtest"
)

const (
	roomsPerNode = 8
	botPace      = 400 * time.Millisecond
)

var (
	postgres *pgtest.Server
	must     = testkit.Must
)

func TestMain(m *testing.M) {
	var err error
	if postgres, err = pgtest.New(); err != nil {
		log.Fatal(err)
	}
	defer postgres.Close()
	testkit.Main(m)
}

// site is three nodes on one database. The tests break node a.
type site struct {
	t        *testing.T
	database string
	a, b, c  *testkit.Program
	bots     *testkit.Bots
}

func newDatabase(t *testing.T) string {
	t.Helper()
	url, err := postgres.NewDatabase()
	must(t, err)
	return url
}

func newSite(t *testing.T, args ...string) *site {
	t.Helper()
	s := &site{t: t, database: newDatabase(t)}
	args = append(args, "--log-level", "debug")
	s.a, s.b, s.c = testkit.NewProgram(t, args...), testkit.NewProgram(t, args...), testkit.NewProgram(t, args...)
	for _, node := range s.nodes() {
		node.Env = []string{"WAVELENGTH_DATABASE_URL=" + s.database}
		t.Cleanup(func() {
			if strings.Contains(node.Log(), postgres.Password) {
				t.Error("the database's password is in a log")
			}
			// With GOFLAGS=-race the nodes are built with the race detector too.
			if _, report, raced := strings.Cut(node.Log(), "WARNING: DATA RACE"); raced {
				t.Errorf("a data race: %.5000s", report)
			}
		})
	}
	return s
}

func (s *site) nodes() []*testkit.Program { return []*testkit.Program{s.a, s.b, s.c} }

// start launches the nodes together, so that they race to create the tables.
func (s *site) start() *site {
	s.t.Helper()
	for _, node := range s.nodes() {
		node.Launch()
	}
	for _, node := range s.nodes() {
		node.AwaitServing()
	}
	return s
}

// play sets games of every mode running on every node. Each bot connects to any node.
func (s *site) play() {
	s.t.Helper()
	s.bots = testkit.NewBots(s.t, botPace, s.a.Server, s.b.Server, s.c.Server)
	for _, node := range s.nodes() {
		for i := range roomsPerNode {
			s.bots.AddRoom(node.Server, testkit.Modes[i%len(testkit.Modes)], 4)
		}
	}
	s.bots.AwaitMoves(4)
}

// checkMoves lets every game go on, and then looks for every move that was acknowledged.
func (s *site) checkMoves() {
	s.t.Helper()
	s.bots.AwaitMoves(6)
	s.bots.Stop()
	total := s.bots.Ledger.Check(s.t, s.b.Server)
	s.t.Logf("found all %d acknowledged moves, in %d rooms", total.Found, len(s.bots.Ledger.Rooms()))
}

func (s *site) ask(query string, values ...any) string {
	s.t.Helper()
	column, err := pgtest.Column[string](s.database, query, values...)
	must(s.t, err)
	return strings.Join(column, " ")
}

// owner is the URL of the node that has a room, or "".
func (s *site) owner(code string) string {
	s.t.Helper()
	return s.ask("SELECT url FROM rooms JOIN leases ON leases.id = lease WHERE code = $1 AND expires_at > now()", code)
}

func awaitReady(t *testing.T, node *testkit.Program) {
	t.Helper()
	testkit.Eventually(t, "a node to be ready", func() bool { return node.Do(t, "GET", "/readyz", nil).Status == 200 })
}

// reconnect is what a page does when its socket closes.
func reconnect(t *testing.T, node *testkit.Program, seat testkit.Seat) *testkit.Client {
	t.Helper()
	testkit.Eventually(t, "the room to answer", func() bool { return node.Do(t, "GET", "/api/v1/rooms/"+seat.Code, nil).Status == 200 })
	return node.Connect(t, seat)
}

func awaitRetry(t *testing.T, c *testkit.Client) {
	t.Helper()
	if code := c.AwaitClose(); code != wire.CloseRetry {
		t.Fatalf("the socket closed with %d, want %d", code, wire.CloseRetry)
	}
}

func goal(points int) testkit.Fields {
	return testkit.Fields{"settings": testkit.Fields{"goal": points}}
}

// forbidAbsence watches every bots' room through a node, and fails the test if anyone is ever shown as away.
func (s *site) forbidAbsence(through *testkit.Program) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	var watching sync.WaitGroup
	s.t.Cleanup(func() { stop(); watching.Wait() })
	for code := range s.bots.Ledger.Rooms() {
		watching.Go(func() {
			for ; ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
				if err := watchPresence(ctx, through.Server, code); err != nil {
					s.t.Error(err)
					return
				}
			}
		})
	}
	return stop
}

// watchPresence returns nil when its socket ends.
func watchPresence(ctx context.Context, server testkit.Server, code string) error {
	conn, err := server.Socket(ctx, code)
	if err == nil {
		defer func() { _ = conn.CloseNow() }()
		err = testkit.Send(ctx, conn, testkit.Seat{}.Hello())
	}
	for err == nil {
		var m testkit.Message
		m, err = testkit.Receive(ctx, conn)
		for _, p := range m.Players {
			if !p.Present {
				return fmt.Errorf("%s in %s was marked away", p.ID, code)
			}
		}
	}
	return nil
}
