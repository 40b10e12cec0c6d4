package system

import (
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"wavelength/test/testkit"
)

func TestAFailingDiskRefusesMovesUntilItIsMended(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t, "--no-rate-limits")
	bots := testkit.NewBots(t, 20*time.Millisecond, p.Server)
	bots.AddRoom(p.Server, "teams", 4)
	bots.AwaitMoves(5)
	psychic, guessers, _ := p.Table(t, 2).ToGuess("coop")
	confirm := guessers[0].Action("confirm", fields{"pos": 500})

	// With a file size limit of nothing, the kernel fails each of the program's writes.
	var usual unix.Rlimit
	testkit.Must(t, unix.Prlimit(p.PID(), unix.RLIMIT_FSIZE, nil, &usual))
	testkit.Must(t, unix.Prlimit(p.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Max: usual.Max}, nil))
	refused := guessers[0].Ask(confirm)
	testkit.Equal(t, "refusal", refused.Code+" "+refused.Reason, "unavailable not_saved")
	for _, path := range []string{"/api/v1/rooms", "/api/v1/rooms/" + psychic.Code + "/players"} {
		answer := p.Do(t, "POST", path, fields{"name": "Ana"})
		testkit.Equal(t, path, answer.Error.Reason, "not_saved")
		testkit.Equal(t, "status", answer.Status, 503)
	}
	testkit.Equal(t, "phase for a reloaded page", p.Connect(t, psychic.Seat).State().Phase, "guess")
	p.AwaitLog("a room could not be saved")
	testkit.Eventually(t, "the bots to be refused too", func() bool { return p.Metric(t, "wavelength_save_failures_total") > 10 })

	testkit.Equal(t, "/readyz", p.Do(t, "GET", "/readyz", nil).Status, 503)
	testkit.Equal(t, "/healthz", p.Do(t, "GET", "/healthz", nil).Status, 200)

	testkit.Must(t, unix.Prlimit(p.PID(), unix.RLIMIT_FSIZE, &usual, nil))
	testkit.Eventually(t, "readiness", func() bool { return p.Do(t, "GET", "/readyz", nil).Status == 200 })
	testkit.Equal(t, "the same move, once mended", guessers[0].Ask(confirm).Type, "ack")
	bots.AwaitMoves(10)
	bots.Stop()
	p.Restart()
	bots.Ledger.Check(t, p.Server)
	testkit.Equal(t, "phase after a kill", p.Connect(t, psychic.Seat).State().Phase, "reveal")
}
