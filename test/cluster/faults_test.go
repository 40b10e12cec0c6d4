//go:build unix

package cluster_test

import (
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"wavelength/test/testkit"
	"wavelength/test/testkit/pgtest"
)

// The tests log how long each recovery took, and assert only what a busy machine cannot change.

const timerSeconds = 30

// startTimer plays a game of Teams up to the guess, and starts the timer.
func startTimer(t *testing.T, node *testkit.Program) (seats []testkit.Seat, clients []*testkit.Client) {
	t.Helper()
	seats = node.Room(t, 4)
	for _, seat := range seats {
		clients = append(clients, node.Connect(t, seat))
	}
	rev := clients[0].Act("start", nil).Rev
	for _, move := range []string{"choose", "clue", "timer"} {
		able := slices.IndexFunc(clients, func(c *testkit.Client) bool {
			return slices.Contains(c.AwaitState(func(m testkit.Message) bool { return m.Rev >= rev }).Can, move)
		})
		rev = clients[able].Act(move, testkit.Fields{"option": 0, "spoken": true, "seconds": timerSeconds}).Rev
	}
	return seats, clients
}

func TestAKilledOwnersRoomsPlayOnWithTheirTimersAndPlayers(t *testing.T) {
	t.Parallel()
	s := newSite(t, "--no-rate-limits").start()
	s.play()
	stopWatching := s.forbidAbsence(s.c)
	lobby := s.a.Create(t, "Ana")
	forwarded := s.b.Connect(t, lobby)
	forwarded.Act("settings", goal(15))
	beforeTimer := time.Now()
	seats, _ := startTimer(t, s.a)

	killed := time.Now()
	s.a.Kill()
	dead := time.Now()
	awaitRetry(t, forwarded)
	host := reconnect(t, s.b, lobby)
	if got := host.State().Settings.Goal; got != 15 {
		t.Fatalf("the goal is %d", got)
	}
	host.Act("settings", goal(20))
	t.Logf("kill -9 to the next acknowledged move: %v", time.Since(killed))

	asked := time.Now()
	first := reconnect(t, s.c, seats[0])
	state := first.State()
	// The timer ran until the kill at most, and again once a player was back. The slack is for rounding to milliseconds.
	const length, slack = timerSeconds * time.Second, 5 * time.Millisecond
	least, most := length-dead.Sub(beforeTimer)-time.Since(asked)-slack, length
	if timer := state.Round.Timer; timer == nil || timer.LeftMs < int(least.Milliseconds()) || timer.LeftMs > int(most.Milliseconds()) {
		t.Fatalf("the timer should have between %v and %v left: %s", least, most, state.Raw)
	}
	for _, seat := range seats[1:] {
		s.b.Connect(t, seat)
	}

	s.a.Start()
	// By now, anyone who had not come back would be shown as away.
	first.AwaitState(func(m testkit.Message) bool { return m.Phase == "bet" })
	if ran := time.Since(beforeTimer); ran < length-slack {
		t.Fatalf("the timer ended after %v", ran)
	}
	for _, m := range first.Received() {
		if slices.ContainsFunc(m.Players, func(p testkit.Player) bool { return !p.Present }) {
			t.Fatalf("someone was marked away: %s", m.Raw)
		}
	}
	stopWatching()
	s.checkMoves()
}

func TestARollingRestartHandsRoomsOverWithoutWaitingForALease(t *testing.T) {
	t.Parallel()
	s := newSite(t, "--no-rate-limits").start()
	s.play()
	stopWatching := s.forbidAbsence(s.c)
	for i, stopping := range s.nodes() {
		other := s.nodes()[(i+1)%3]
		own, foreign := stopping.Create(t, "Ana"), other.Create(t, "Bo")
		direct, inbound, outbound := stopping.Connect(t, own), other.Connect(t, own), stopping.Connect(t, foreign)

		signalled := time.Now()
		stopping.Signal(syscall.SIGTERM)
		awaitRetry(t, direct)
		reconnect(t, other, own).Act("settings", goal(20))
		t.Logf("SIGTERM to the next acknowledged move: %v", time.Since(signalled))
		awaitRetry(t, inbound)
		awaitRetry(t, outbound)

		if code := stopping.Wait(); code != 0 {
			t.Fatalf("the node ended with %d", code)
		}
		if left := s.ask("SELECT url FROM leases WHERE url = $1", stopping.URL); left != "" {
			t.Fatal("the node left its lease to run out")
		}
		stopping.Start()
		s.bots.AwaitMoves(2)
	}
	stopWatching()
	s.checkMoves()
}

func TestAFrozenOwnerIsReplacedAndSavesNothingWhenItResumes(t *testing.T) {
	t.Parallel()
	s := newSite(t, "--no-rate-limits").start()
	s.play()
	seat := s.a.Create(t, "Ana")
	direct, forwarded := s.a.Connect(t, seat), s.b.Connect(t, seat)

	itsRooms := strings.Fields(s.ask("SELECT code FROM rooms JOIN leases ON leases.id = lease WHERE url = $1", s.a.URL))
	moves := func() (sum int) {
		for _, code := range itsRooms {
			sum += s.bots.Ledger.Rooms()[code].Moves
		}
		return sum
	}

	frozen := time.Now()
	freeze(t, s.a)
	direct.Send(direct.Action("settings", goal(5)))
	// The join goes to the frozen node first, and must seat Bo once.
	s.c.Join(t, seat.Code, "Bo")
	awaitRetry(t, forwarded)
	host := reconnect(t, s.b, seat)
	last := host.Act("settings", goal(20))
	t.Logf("SIGSTOP to the next acknowledged move: %v", time.Since(frozen))
	// Not in every room: a bot may pick the frozen node again and again.
	before := moves()
	testkit.Eventually(t, "its games to move on", func() bool { return moves() >= before+3*roomsPerNode })

	s.a.Signal(syscall.SIGCONT)
	s.expectNoLongerOwner(direct, last.Rev)
	if players := reconnect(t, s.a, seat).State().Players; len(players) != 2 {
		t.Fatalf("the players are %v", players)
	}
	s.checkMoves()
}

// freeze returns once the process has stopped, which is a moment after the signal.
func freeze(t *testing.T, node *testkit.Program) {
	t.Helper()
	node.Signal(syscall.SIGSTOP)
	var status syscall.WaitStatus
	if _, err := syscall.Wait4(node.PID(), &status, syscall.WUNTRACED, nil); err != nil || !status.Stopped() {
		t.Fatalf("the node did not stop: %v, %v", status, err)
	}
}

func TestAnOwnerThatIsCutOffClosesItsSocketsAndSavesNothingLate(t *testing.T) {
	t.Parallel()
	s := newSite(t, "--no-rate-limits")
	cable, err := pgtest.NewCable(s.database)
	must(t, err)
	defer cable.Close()
	s.a.Env = []string{"WAVELENGTH_DATABASE_URL=" + cable.URL}
	s.start().play()
	seat := s.a.Create(t, "Ana")
	direct, forwarded := s.a.Connect(t, seat), s.b.Connect(t, seat)
	idle := s.a.Connect(t, s.a.Create(t, "Bo"))

	cut := time.Now()
	cable.Cut()
	direct.Send(direct.Action("settings", goal(5)))
	awaitRetry(t, forwarded)
	testkit.Eventually(t, "the lease to run out", func() bool { return s.owner(seat.Code) != s.a.URL })
	last := reconnect(t, s.b, seat).Act("settings", goal(20))
	t.Logf("the cut to the next acknowledged move: %v", time.Since(cut))
	awaitRetry(t, idle)
	expectUnavailable(t, s.a.Do(t, "GET", "/readyz", nil))
	expectUnavailable(t, s.a.Do(t, "GET", "/api/v1/rooms/"+seat.Code, nil))
	s.bots.AwaitMoves(1)

	cable.Mend()
	s.expectNoLongerOwner(direct, last.Rev)
	s.checkMoves()
}

// expectNoLongerOwner checks that a, once back, serves its successor's goal of 20 and not its own player's 5.
func (s *site) expectNoLongerOwner(direct *testkit.Client, successorsRev int64) {
	s.t.Helper()
	awaitRetry(s.t, direct)
	if slices.ContainsFunc(direct.Received(), func(m testkit.Message) bool { return m.Type == "ack" }) {
		s.t.Fatal("the deposed owner acknowledged a move")
	}
	awaitReady(s.t, s.a)
	if state := reconnect(s.t, s.a, direct.Seat).State(); state.Settings.Goal != 20 || state.Rev < successorsRev {
		s.t.Fatalf("the successor's move is gone: %s", state.Raw)
	}
	if saved := s.ask("SELECT convert_from(state, 'UTF8')::json #>> '{settings,goal}' FROM rooms WHERE code = $1", direct.Code); saved != "20" {
		s.t.Fatalf("the database has a goal of %s", saved)
	}
	if fresh := s.a.Create(s.t, "Cy"); s.owner(fresh.Code) != s.a.URL {
		s.t.Fatal("the node does not own rooms again")
	}
}

func expectUnavailable(t *testing.T, answer testkit.Answer) {
	t.Helper()
	if answer.Status != 503 || answer.Error.Code != "unavailable" || answer.Header.Get("Retry-After") == "" {
		t.Fatalf("got %d %s, want a 503 that says when to retry", answer.Status, answer.Body)
	}
}
