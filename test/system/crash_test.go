package system

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wavelength/test/testkit"
)

var kills = flag.Int("kills", 50, "how often the test of kills kills the program")

func TestKillsLoseNoAcknowledgedMove(t *testing.T) {
	t.Parallel()
	const rooms = 12
	p := testkit.Start(t, "--no-rate-limits")
	bots := testkit.NewBots(t, 20*time.Millisecond, p.Server)
	for i := range rooms {
		bots.AddRoom(p.Server, testkit.Modes[i%len(testkit.Modes)], 4+i%2)
	}
	for range *kills {
		bots.AwaitMoves(1 + rand.IntN(3))
		p.Restart()
	}
	bots.AwaitGames(1)
	bots.Stop()
	p.Restart()
	total := bots.Ledger.Check(t, p.Server)
	t.Logf("%d kills, %d games, %d moves acknowledged, %d found", *kills+1, total.Games, total.Moves, total.Found)
}

// The kill test proves something only if its bots would notice a loss.
func TestTheBotsNoticeLostMoves(t *testing.T) {
	t.Parallel()
	p, older := testkit.Start(t, "--no-rate-limits"), t.TempDir()
	bots := testkit.NewBots(t, 20*time.Millisecond, p.Server)
	bots.AddRoom(p.Server, "teams", 4)
	testkit.Equal(t, "exit code", testkit.Run(t, nil, "backup", "--data", p.Data, filepath.Join(older, database)).Exit, 0)
	bots.AwaitMoves(20)
	p.Data = older
	p.Restart()
	testkit.Eventually(t, "a lost move to be noticed", func() bool { return strings.Contains(fmt.Sprint(bots.Ledger.Err()), " lost ") })
}
