//go:build unix

package release_test

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"wavelength/test/testkit"
)

// history is what a room shows of its first finished game.
type history struct{ standings, recap string }

func readHistory(t *testing.T, server testkit.Server, code string) history {
	t.Helper()
	get := func(route string) string {
		answer := server.Do(t, "GET", "/api/v1/rooms/"+code+"/"+route, nil)
		testkit.Equal(t, "the status of "+route, answer.Status, 200)
		return string(answer.Body)
	}
	return history{get("standings"), get("recap?game=1")}
}

// finish plays until the game is over, from the lobby if need be.
func (g *game) finish(t *testing.T) {
	t.Helper()
	testkit.Eventually(t, "the end of the game", func() bool {
		return g.takeTurns(t, func(state testkit.Message) bool { return state.Phase == "over" })
	})
}

func TestARoomOfTheReleaseGainsStandingsFromItsNextGame(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, p *testkit.Program, _ database) {
		p.Path = releasedBinary(t)
		p.Start()
		g := playHalfAGame(t, p.Server, "teams")
		g.finish(t)
		stop(t, p)
		p.Path = testkit.Binary(t)
		p.Start()
		g.table = g.table.Reconnect(p.Server)
		g.table.Act(g.table[0], "start", nil)
		g.finish(t)
		last := g.table[0].State()
		p.Restart()

		var standings struct {
			Players []struct {
				Player      string
				Games, Wins int
			}
			Games []struct{ Number int }
		}
		var recap struct {
			Game struct{ State testkit.Message }
		}
		kept := readHistory(t, p.Server, last.Code)
		testkit.Must(t, json.Unmarshal([]byte(kept.standings), &standings))
		testkit.Must(t, json.Unmarshal([]byte(kept.recap), &recap))
		testkit.Equal(t, "players and games in "+kept.standings, [2]int{len(standings.Players), len(standings.Games)}, [2]int{4, 1})
		for _, got := range standings.Players {
			testkit.Equal(t, got.Player+"'s games", got.Games, 1)
			testkit.Equal(t, got.Player+" has one win", got.Wins == 1, last.Player(got.Player).Team == last.Winner)
		}
		testkit.Equal(t, "the kept game's last round", recap.Game.State.Round.Number, last.Round.Number)
	})
}

func TestABackupAndAMoveCarryFinishedGamesAndStandings(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t, "--no-rate-limits")
	g := playHalfAGame(t, p.Server, "teams")
	g.finish(t)
	host := g.table[0]
	// After a rematch has begun, the first game is only in its own table.
	g.table.Act(host, "start", nil)
	want := readHistory(t, p.Server, host.Code)
	succeed := func(args ...string) {
		t.Helper()
		result := testkit.Run(t, nil, args...)
		testkit.Equal(t, result.Stderr, result.Exit, 0)
	}

	restored := testkit.NewProgram(t)
	succeed("backup", "--data", p.Data, filepath.Join(restored.Data, "wavelength.db"))
	restored.Start()
	testkit.Equal(t, "the restored history", readHistory(t, restored.Server, host.Code), want)
	stop(t, restored)

	url, db := newPostgres(t)
	for range 2 {
		succeed("move-rooms", "--data", restored.Data, "--database-url", url)
	}
	testkit.Equal(t, "the moved flags", db.flags(t, host.Code), flags{played: true, hasCards: true})
	testkit.Equal(t, "the moved history", readHistory(t, testkit.Start(t, "--database-url", url).Server, host.Code), want)
}
