package system

import (
	"math/rand/v2"
	"testing"
	"time"

	"wavelength/internal/testkit"
)

func TestFiftyKillsLoseNoAcknowledgedMove(t *testing.T) {
	t.Parallel()
	const kills, rooms = 50, 12
	p := testkit.Start(t, "--no-rate-limits")
	bots := testkit.NewBots(t, 20*time.Millisecond, p.Server)
	for i := range rooms {
		bots.AddRoom(p.Server, testkit.Modes[i%len(testkit.Modes)], 4+i%2)
	}
	for range kills {
		bots.AwaitMoves(1 + rand.IntN(3))
		p.Restart()
	}
	bots.AwaitGames(1)
	bots.Stop()
	p.Restart()
	total := bots.Ledger.Check(t, p.Server)
	t.Logf("%d kills, %d games, %d moves acknowledged, %d found", kills+1, total.Games, total.Moves, total.Found)
}
