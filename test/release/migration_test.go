//go:build unix

package release_test

import (
	"strings"
	"testing"
	"time"

	"wavelength/test/testkit"
)

var oneCard = []testkit.Fields{{"left": "Soup", "right": "Stew"}}

type flags struct{ played, hasCards, abandoned bool }

// A step is a move by the host of a room of four.
type step func(host *testkit.Client)

func does(kind string, fields testkit.Fields) step {
	return func(host *testkit.Client) { host.AwaitRev(host.Act(kind, fields).Rev) }
}

func sets(key string, value any) step {
	return does("settings", testkit.Fields{"settings": testkit.Fields{key: value}})
}

func TestRoomsOfTheReleaseAreKeptByWhatTheyHold(t *testing.T) {
	t.Parallel()
	start := does("start", nil)
	rooms := map[string]struct {
		steps []step
		// The stored JSON is then edited.
		old, edited string
		want        flags
	}{
		"a lobby":            {steps: []step{does("chat", testkit.Fields{"text": `"dial":{} "pastRounds":3`})}},
		"own cards":          {steps: []step{sets("cards", oneCard)}, want: flags{hasCards: true}},
		"own cards, removed": {steps: []step{sets("cards", oneCard), sets("cards", []string{})}},
		"a dial game":        {steps: []step{start}, want: flags{played: true}},
		"a game of Numbers":  {steps: []step{sets("mode", "numbers"), start}, want: flags{played: true}},
		"back in the lobby":  {steps: []step{start, does("end", nil), does("lobby", nil)}, want: flags{played: true}},
		"a newer format":     {old: `"format":1`, edited: `"format":999`, want: flags{played: true}},
		"broken JSON":        {old: `{`, edited: "\x00\xff", want: flags{played: true}},
		"no code":            {old: `"code"`, edited: `"c0de"`, want: flags{played: true}},
	}
	onEachDatabase(t, func(t *testing.T, p *testkit.Program, db database) {
		p.Path = releasedBinary(t)
		p.Start()
		codes := map[string]string{}
		for name, room := range rooms {
			host := p.Table(t, 4)[0]
			for _, step := range room.steps {
				step(host)
			}
			codes[name] = host.Code
		}
		left := abandon(t, p.Server)
		stop(t, p)
		for name, room := range rooms {
			var state string
			testkit.Must(t, db.QueryRow("SELECT state FROM rooms WHERE code = $1", codes[name]).Scan(&state))
			db.run(t, "UPDATE rooms SET state = $1 WHERE code = $2", []byte(strings.Replace(state, room.old, room.edited, 1)), codes[name])
		}
		db.passDays(t, 8, "saved_at")

		p.Path, p.Env = testkit.Binary(t), []string{"WAVELENGTH_KEEP_ROOMS=240h"}
		p.Start()
		stop(t, p)
		for name, room := range rooms {
			testkit.Equal(t, name, db.flags(t, codes[name]), room.want)
		}
		testkit.Equal(t, "everyone has left", db.flags(t, left), flags{abandoned: true})

		p.Env = nil
		p.Start()
		p.AwaitLog("deleted idle rooms")
		stop(t, p)
		for name, room := range rooms {
			testkit.Equal(t, name+" is kept after 8 idle days", db.has(t, codes[name]), room.want.played)
		}

		p.Path = releasedBinary(t)
		p.Launch()
		testkit.Equal(t, "the release's exit code on the new schema", p.Wait(), 1)
		p.AwaitLog("written by a newer version")
	})
}

func (db database) flags(t *testing.T, code string) (f flags) {
	t.Helper()
	testkit.Must(t, db.QueryRow("SELECT played, has_cards, abandoned FROM rooms WHERE code = $1", code).Scan(&f.played, &f.hasCards, &f.abandoned))
	return f
}

// abandon opens a room and leaves it.
func abandon(t *testing.T, server testkit.Server) (code string) {
	t.Helper()
	host := server.Table(t, 1)[0]
	host.Send(host.Action("leave", nil))
	host.AwaitClose()
	return host.Code
}

func TestNodesOfTheReleasePlayThroughTheMigrationAndLoseNoRoom(t *testing.T) {
	t.Parallel()
	url, db := newPostgres(t)
	old := testkit.NewProgram(t, "--no-rate-limits", "--database-url", url)
	current := testkit.NewProgram(t, old.Args...)
	old.Path = releasedBinary(t)
	old.Start()
	bots := testkit.NewBots(t, 20*time.Millisecond, old.Server, current.Server)
	bots.AddRoom(old.Server, "teams", 4)
	lobby, refilled, spare := old.Table(t, 4)[0], abandon(t, old.Server), abandon(t, old.Server)
	bots.AwaitMoves(3)

	current.Start()
	flagged := current.Room(t, 1)[0]
	stop(t, current)
	// The release now changes rooms whose flags say that they have nothing to lose.
	lobby.Act("start", nil)
	old.Join(t, refilled, "Ana")
	sets("cards", oneCard)(old.Connect(t, flagged))
	created := old.Table(t, 4)[0]
	created.Act("start", nil)
	bots.AwaitGames(1)
	bots.Stop()
	stop(t, old)
	changed := []string{lobby.Code, refilled, flagged.Code, created.Code}

	db.passDays(t, 2, "saved_at", "flagged_at")
	current.Env = []string{"WAVELENGTH_MAX_ROOMS=6"}
	current.Start()
	newcomer := current.Create(t, "Bo").Code
	testkit.Equal(t, "the abandoned room is kept", db.has(t, spare), false)
	testkit.Equal(t, "the answer to another room", current.Do(t, "POST", "/api/v1/rooms", testkit.Fields{"name": "Cy"}).Error.Reason, "server_full")
	stop(t, current)

	db.passDays(t, 8, "saved_at", "flagged_at")
	current.Start()
	testkit.Eventually(t, "the unplayed room to expire", func() bool { return !db.has(t, newcomer) })
	for i, code := range changed {
		if !db.has(t, code) {
			t.Errorf("room %d of those that the release changed is gone", i)
		}
	}
	bots.Ledger.Check(t, current.Server)
}
