//go:build unix

package cluster_test

import (
	"fmt"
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
	rooms := len(testkit.Modes) + 1
	move(0, fmt.Sprintf("Rooms moved: %d. Moved before: 0. Left behind: 0.", rooms))
	s.start().bots.AwaitMoves(3)
	if cards := s.c.With("Authorization", "Bearer "+seat.Token).Do(t, "GET", "/api/v1/rooms/"+seat.Code+"/cards", nil); !strings.Contains(string(cards.Body), "Stew") {
		t.Fatalf("the room's own cards are %s", cards.Body)
	}
	move(0, fmt.Sprintf("Rooms moved: 0. Moved before: %d. Left behind: 0.", rooms))

	// Now it looks like a room that was opened in PostgreSQL under the same code.
	must(t, pgtest.Exec(s.database, "UPDATE rooms SET moved_from = NULL WHERE code = $1", seat.Code))
	move(1, fmt.Sprintf("Moved before: %d. Left behind: 1.", rooms-1), "keeps it: "+seat.Code)
	s.checkMoves()
}
