package system

import (
	"syscall"
	"testing"
	"time"

	"wavelength/test/testkit"
)

const closeRetry = 1012

func TestAnIDSentAgainIsAcknowledgedAgainAndNotAppliedAcrossAKill(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t)
	table := p.Table(t, 2)
	chat := fields{"id": "1", "text": "Hello"}
	first := table[0].Act("chat", chat)
	table[1].Act("chat", chat)
	testkit.Equal(t, "the second ack", table[0].Act("chat", chat).Raw, first.Raw)
	before := table[0].State()
	testkit.Equal(t, "lines, one from each player", len(before.Chat), 2)

	p.Restart()
	back := p.Connect(t, table[0].Seat)
	testkit.Equal(t, "the ack after a kill", back.Act("chat", chat).Raw, first.Raw)
	testkit.Equal(t, "state", back.State().Raw, before.Raw)
}

func TestSIGTERMSaysRetryAndLosesNothing(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t)
	bots := testkit.NewBots(t, 20*time.Millisecond, p.Server)
	bots.AddRoom(p.Server, "teams", 4)
	bots.AwaitMoves(5)
	table := p.Table(t, 2)
	psychic, guessers, _ := table.ToGuess("coop")
	watcher := p.Connect(t, testkit.Seat{Code: psychic.Code})
	guessers[0].Drag(321)
	psychic.AwaitDial(321)

	p.Signal(syscall.SIGTERM)
	for _, c := range append(table, watcher) {
		testkit.Equal(t, "close code", c.AwaitClose(), closeRetry)
	}
	testkit.Equal(t, "exit code", p.Wait(), 0)
	p.Start()
	back := p.Connect(t, psychic.Seat).State().Round
	testkit.Equal(t, "dial", back.Dial, 321)
	testkit.Equal(t, "target", *back.Target, *psychic.State().Round.Target)
	bots.AwaitMoves(5)
	bots.Stop()
	bots.Ledger.Check(t, p.Server)
}

func TestATimerStandsStillThroughAKill(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t)
	table := p.Table(t, 2)
	table.ToGuess("coop")
	sent := time.Now()
	table[0].Act("timer", fields{"seconds": 30})
	p.Kill()
	ran := time.Since(sent)

	p.Start()
	connecting := time.Now()
	left := time.Duration(p.Connect(t, table[1].Seat).State().Round.Timer.LeftMs) * time.Millisecond
	if left > 30*time.Second || left < 30*time.Second-ran-time.Since(connecting)-2*time.Millisecond {
		t.Errorf("%v left, after the server had run for %v", left, ran)
	}
}
