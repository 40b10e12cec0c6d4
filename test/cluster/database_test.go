//go:build unix

package cluster_test

import (
	"context"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"wavelength/test/testkit"
	"wavelength/test/testkit/pgtest"
)

func TestPlayResumesByItselfAfterPostgreSQLRestarts(t *testing.T) {
	s := newSite(t, "--no-rate-limits").start()
	s.play()
	stopWatching := s.forbidAbsence(s.c)

	// A quick restart, usually shorter than a lease.
	must(t, postgres.Restart())
	s.bots.AwaitMoves(2)

	// A crash, and an outage longer than a lease.
	for _, node := range s.nodes() {
		awaitReady(t, node)
	}
	seat := s.a.Create(t, "Ana")
	host := s.b.Connect(t, seat)
	host.Act("settings", goal(15))
	must(t, postgres.Crash())
	restart := sync.OnceValue(postgres.Start)
	defer restart() //nolint:errcheck // for the other tests, if this one fails first
	awaitRetry(t, host)
	for _, node := range s.nodes() {
		expectUnavailable(t, node.Do(t, "GET", "/readyz", nil))
		expectUnavailable(t, node.Do(t, "POST", "/api/v1/rooms", testkit.Fields{"name": "Bo"}))
		expectUnavailable(t, node.Do(t, "POST", "/api/v1/rooms/"+seat.Code+"/players", testkit.Fields{"name": "Bo"}))
		if status := node.Do(t, "GET", "/healthz", nil).Status; status != 200 {
			t.Fatalf("/healthz answers %d, so a supervisor would restart a sound node", status)
		}
	}

	must(t, restart())
	back := time.Now()
	host = reconnect(t, s.b, seat)
	if got := host.State().Settings.Goal; got != 15 {
		t.Fatalf("the goal is %d", got)
	}
	host.Act("settings", goal(20))
	t.Logf("PostgreSQL's return to the next acknowledged move: %v", time.Since(back))
	s.bots.AwaitMoves(2)
	stopWatching()
	s.checkMoves()
}

// moveDuringFault waits for a move's answer, or returns the zero Message if the socket is closed first.
func moveDuringFault(t *testing.T, node *testkit.Program, seat testkit.Seat, fault func(), move testkit.Fields) testkit.Message {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), testkit.Patience)
	defer cancel()
	conn, err := node.Socket(ctx, seat.Code)
	must(t, err)
	defer func() { _ = conn.CloseNow() }()
	must(t, testkit.Send(ctx, conn, seat.Hello()))
	_, err = testkit.Receive(ctx, conn)
	must(t, err)
	fault()
	for err = testkit.Send(ctx, conn, move); err == nil; {
		var m testkit.Message
		if m, err = testkit.Receive(ctx, conn); m.ID == move["id"] {
			return m
		}
	}
	must(t, ctx.Err())
	return testkit.Message{}
}

func TestAMoveIsRefusedClearlyWhilePostgreSQLIsDown(t *testing.T) {
	node := testkit.Start(t, "--database-url", newDatabase(t))
	move := testkit.Fields{"type": "settings", "id": "once", "settings": testkit.Fields{"goal": 20}}
	// On a machine that stalls, the lease runs out first and the socket just closes.
	testkit.Eventually(t, "a refusal", func() bool {
		awaitReady(t, node)
		seat := node.Create(t, "Ana")
		answer := moveDuringFault(t, node, seat, func() { must(t, postgres.Stop()) }, move)
		must(t, postgres.Start())
		if answer.Type == "" {
			return false
		}
		if answer.Type != "error" || answer.Code != "unavailable" {
			t.Fatalf("the answer is %s", answer.Raw)
		}
		awaitReady(t, node)
		if state := reconnect(t, node, seat).State(); state.Settings.Goal == 20 {
			t.Fatalf("the refused move was made: %s", state.Raw)
		}
		return true
	})
}

func TestAMoveWhoseSaveIsStillOnItsWayIsNotRefused(t *testing.T) {
	database := newDatabase(t)
	cable, err := pgtest.NewCable(database)
	must(t, err)
	defer cable.Close()
	node := testkit.Start(t, "--database-url", cable.URL)
	seat := node.Create(t, "Ana")
	host := node.Connect(t, seat)
	host.Act("settings", goal(15))

	cable.Cut()
	move := host.Action("settings", goal(20))
	host.Send(move)
	awaitRetry(t, host)
	refused := slices.ContainsFunc(host.Received(), func(m testkit.Message) bool { return m.ID == move["id"] })
	cable.Mend()

	awaitReady(t, node)
	host = reconnect(t, node, seat)
	if landed := host.State().Settings.Goal == 20; landed && refused {
		t.Fatal("a move was refused, and then made")
	}
	if ack := host.Ask(move); ack.Type != "ack" || ack.Rev != 3 {
		t.Fatalf("the move should be the room's third revision, once: %s", ack.Raw)
	}
}

// Both addresses lead to one database, as after a failover to a synchronous standby.
func TestPlayResumesOnTheSecondServerWhenTheFirstFallsSilent(t *testing.T) {
	database := newDatabase(t)
	cable, err := pgtest.NewCable(database)
	must(t, err)
	defer cable.Close()
	// No wait that pgx limits may be on the way back, so each is longer than the test's patience.
	both := strings.Replace(cable.URL, "/wavelength_", ","+postgres.Addr+"/wavelength_", 1)
	node := testkit.Start(t, "--no-rate-limits", "--database-url", both+"&pool_max_conns=2&connect_timeout=600")
	bots := testkit.NewBots(t, 20*time.Millisecond, node.Server)
	for range 8 {
		bots.AddRoom(node.Server, "coop", 2)
	}
	bots.AwaitMoves(2)

	cable.Cut()
	cut := time.Now()
	bots.AwaitMoves(3)
	t.Logf("silence to three more moves in every room: %v", time.Since(cut))
	bots.Stop()
	bots.Ledger.Check(t, node.Server)
	awaitReady(t, testkit.Start(t, "--database-url", both+"&connect_timeout=1"))
}

func TestANodeIsNotReadyWhileItsSavesFail(t *testing.T) {
	database := newDatabase(t)
	node := testkit.Start(t, "--database-url", database)
	host := node.Table(t, 1)[0]
	must(t, pgtest.Exec(database, "ALTER TABLE rooms ADD CONSTRAINT broken CHECK (false) NOT VALID"))
	testkit.Equal(t, "the refusal", host.Ask(host.Action("settings", goal(15))).Reason, "not_saved")
	expectUnavailable(t, node.Do(t, "GET", "/readyz", nil))

	must(t, pgtest.Exec(database, "ALTER TABLE rooms DROP CONSTRAINT broken"))
	awaitReady(t, node)
	rooms, err := pgtest.Column[string](database, "SELECT code || ' of ' || cluster.rooms FROM rooms, cluster")
	must(t, err)
	testkit.Equal(t, "the rooms", strings.Join(rooms, ", "), host.Code+" of 1")
}

func TestTheDocumentedDumpRestoresARoom(t *testing.T) {
	const options = "&pool_max_conns=4&application_name=x&pool_min_conns=1"
	from, to := newDatabase(t)+options, newDatabase(t)+options
	seat := testkit.Start(t, "--database-url", from).Create(t, "Ana")
	doc, err := os.ReadFile("../../docs/scaling.md")
	must(t, err)
	recipe := regexp.MustCompile(`(?m)^(url=.*)\n(pg_dump .*)\n(pg_restore .*)`).FindStringSubmatch(string(doc))
	dir := t.TempDir()
	for i, database := range []string{from, to} {
		shell := exec.Command("sh", "-ec", recipe[1]+"\n"+recipe[2+i])
		shell.Dir, shell.Env = dir, append(os.Environ(), "WAVELENGTH_DATABASE_URL="+database)
		if out, err := shell.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", recipe[2+i], err, out)
		}
	}
	reconnect(t, testkit.Start(t, "--database-url", to), seat).Act("settings", goal(15))
}

// The row is put back as a replica that lagged would have it.
func TestAfterAnAsynchronousFailoverARoomPlaysOnFromWhatIsLeft(t *testing.T) {
	s := newSite(t).start()
	seat := s.a.Create(t, "Ana")
	host := s.b.Connect(t, seat)
	host.Act("settings", goal(5))
	must(t, pgtest.Exec(s.database, "CREATE TABLE replica AS TABLE rooms"))
	const windBack = "UPDATE rooms SET (rev, epoch, lease, state) = (SELECT rev, epoch, lease, state FROM replica)"

	// While the lease lasts, the owner's next save restores what was lost.
	s.c.Join(t, seat.Code, "Bo")
	must(t, pgtest.Exec(s.database, windBack))
	host.Act("settings", goal(15))
	if saved := s.ask("SELECT json_array_length(convert_from(state, 'UTF8')::json -> 'players')::text FROM rooms"); saved != "2" {
		t.Fatalf("the database has %s players", saved)
	}

	// Once it has run out, the room goes back.
	must(t, pgtest.Exec(s.database, windBack+"; UPDATE leases SET expires_at = now() - interval '1 minute'"))
	awaitRetry(t, host)
	for _, node := range s.nodes() {
		node.AwaitLog("took a new lease")
	}
	host = reconnect(t, s.c, seat)
	if state := host.State(); state.Settings.Goal != 5 || len(state.Players) != 1 {
		t.Fatalf("the room is %s", state.Raw)
	}
	host.Act("settings", goal(20))
}
