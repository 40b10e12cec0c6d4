//go:build unix

package cluster_test

import (
	"strings"
	"testing"

	"wavelength/test/testkit"
	"wavelength/test/testkit/pgtest"
)

func TestRoomsMoveFromSQLiteAndPlayersKeepTheirSeats(t *testing.T) {
	s := newSite(t, "--no-rate-limits")
	alone := testkit.Start(t, "--no-rate-limits")
	s.bots = testkit.NewBots(t, botPace/4, alone.Server, s.a.Server, s.b.Server, s.c.Server)
	for _, mode := range testkit.Modes {
		s.bots.AddRoom(alone.Server, mode, 4)
	}
	seat := alone.Create(t, "Ana")
	alone.Connect(t, seat).Act("settings", testkit.Fields{"settings": testkit.Fields{"cards": []testkit.Fields{{"left": "Soup", "right": "Stew"}}}})
	s.bots.AwaitMoves(5)
	move := func(exit int, says ...string) {
		t.Helper()
		got := testkit.Run(t, nil, "move-rooms", "--data", alone.Data, "--database-url", s.database)
		for _, words := range says {
			if got.Exit != exit || !strings.Contains(got.Stdout+got.Stderr, words) {
				t.Fatalf("want exit %d and %q: %+v", exit, words, got)
			}
		}
	}

	move(1, "stop that server first")
	alone.Kill()
	move(0, "Rooms moved: 5. Moved before: 0. Left behind: 0.")
	s.start().bots.AwaitMoves(3)
	if cards := s.c.With("Authorization", "Bearer "+seat.Token).Do(t, "GET", "/api/v1/rooms/"+seat.Code+"/cards", nil); !strings.Contains(string(cards.Body), "Stew") {
		t.Fatalf("the room's own cards are %s", cards.Body)
	}
	move(0, "Rooms moved: 0. Moved before: 5. Left behind: 0.")

	// Now it looks like a room that was opened in PostgreSQL under the same code.
	must(t, pgtest.Exec(s.database, "UPDATE rooms SET moved_from = NULL WHERE code = $1", seat.Code))
	move(1, "Moved before: 4. Left behind: 1.", "keeps it: "+seat.Code)
	s.checkMoves()
}
