package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"wavelength/test/testkit"
)

// savedRoom is a room of an old data folder, and what its players saw when it was saved.
type savedRoom struct {
	Mode, Phase string
	Rev         int64
	Scores      map[string]int
	Round       testkit.Round
	Seats       []testkit.Seat
}

// The folder was written by the first version, in the middle of a game of each
// mode. Never make it again: add another beside it when the schema or the
// format of a room changes.
func TestGamesOfSchema1PlayOn(t *testing.T) {
	const folder = "testdata/schema-1"
	var rooms []savedRoom
	data, err := os.ReadFile(filepath.Join(folder, "rooms.json"))
	testkit.Must(t, err)
	testkit.Must(t, json.Unmarshal(data, &rooms))
	if len(rooms) != 4 {
		t.Fatalf("the folder lists %d rooms", len(rooms))
	}
	// Keep rooms for 100 years, so that these never expire.
	p := testkit.NewProgram(t, "--keep-rooms", "876000h", "--no-rate-limits")
	testkit.Must(t, os.CopyFS(p.Data, os.DirFS(folder)))
	p.Start()

	bots := testkit.NewBots(t, 5*time.Millisecond, p.Server)
	for _, want := range rooms {
		host := want.Seats[0]
		state := p.Connect(t, host).State()
		if got := (savedRoom{state.Settings.Mode, state.Phase, state.Rev, state.Scores, state.Round, want.Seats}); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v\nwant %+v", got, want)
		}
		if cards := p.With("Authorization", "Bearer "+host.Token).Do(t, "GET", "/api/v1/rooms/"+host.Code+"/cards", nil); !strings.Contains(string(cards.Body), "Stew") {
			t.Errorf("the room's own cards are %s", cards.Body)
		}
		if ack := p.Connect(t, host).Ask(testkit.Fields{"type": "start", "id": "the first start"}); ack.Type != "ack" || ack.Rev >= want.Rev {
			t.Errorf("an old action was not known again: %s", ack.Raw)
		}
	}
	for _, room := range rooms {
		bots.Play(room.Seats...)
	}
	bots.AwaitGames(2)
	bots.Stop()
	bots.Ledger.Check(t, p.Server)
}
