//go:build unix

package release_test

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"wavelength/test/testkit"
)

var releasedModes = []string{"teams", "coop", "party", "numbers"}

func TestGamesOfTheReleasePlayOnInThisProgram(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, p *testkit.Program, db database) {
		changeProgram(t, p, db, releasedBinary(t), testkit.Binary(t))
	})
}

func TestGamesThatUseNothingNewPlayOnInTheRelease(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, p *testkit.Program, db database) {
		changeProgram(t, p, db, testkit.Binary(t), releasedBinary(t))
	})
}

// changeProgram begins a game of each mode on one program, and finishes it on the other.
func changeProgram(t *testing.T, p *testkit.Program, db database, from, to string) {
	p.Path = from
	p.Start()
	var games []*game
	var before []map[string]any
	for _, mode := range releasedModes {
		g := playHalfAGame(t, p.Server, mode)
		games, before = append(games, g), append(before, g.visible(t, p.Server))
	}
	stop(t, p)
	if to == releasedBinary(t) {
		db.passForSchema1(t)
	}
	p.Path = to
	p.Start()

	bots := testkit.NewBots(t, 5*time.Millisecond, p.Server)
	for i, g := range games {
		progress := g.progress(t)
		g.table = g.table.Reconnect(p.Server)
		if got := g.progress(t); !reflect.DeepEqual(got, progress) {
			t.Errorf("%s: got %+v\nwant %+v", releasedModes[i], got, progress)
		}
		older, newer := before[i], g.visible(t, p.Server)
		if to == releasedBinary(t) {
			older, newer = newer, older
		}
		expectSameFields(t, releasedModes[i], older, newer)
		g.expectRepeatsAreKnown(t, p.Server)
		for _, c := range g.table {
			bots.Play(c.Seat)
		}
	}
	bots.AwaitGames(1)
	bots.Stop()
	bots.Ledger.Check(t, p.Server)
}

// game is a room, with what its players sent to it.
type game struct {
	table testkit.Table
	// join is the last player's request, with the key of their device.
	join  testkit.Fields
	moves []sentMove
}

type sentMove struct {
	seat   int
	fields testkit.Fields
	rev    int64
}

// playHalfAGame plays with the room's own cards, and stops at a guess after a finished round.
func playHalfAGame(t *testing.T, server testkit.Server, mode string) *game {
	g := &game{table: server.Table(t, 3), join: testkit.Fields{"name": "Zoë", "key": rand.Text()}}
	host := g.table[0]
	g.table = append(g.table, server.Connect(t, server.Ticket(t, "/api/v1/rooms/"+host.Code+"/players", g.join)))
	var cards []testkit.Fields
	for i := range 40 {
		cards = append(cards, testkit.Fields{"left": fmt.Sprint("Soup ", i), "right": fmt.Sprint("シチュー ", i)})
	}
	settings := testkit.Fields{"mode": mode, "goal": 5, "lockIn": "all", "decks": []string{}, "cards": cards}
	g.send(t, 0, host.Action("settings", testkit.Fields{"settings": settings}))
	g.send(t, 3, g.table[3].Action("chat", testkit.Fields{"text": "Ça va? <b>🎯</b>"}))
	testkit.Eventually(t, "a guess in the second round of "+mode, func() bool {
		return g.takeTurns(t, func(state testkit.Message) bool {
			return state.Round.Number > 1 && (state.Phase == "guess" || state.Phase == "pick")
		})
	})
	return g
}

// takeTurns lets each player move once. It stops early, and reports true, at a state that is the goal.
func (g *game) takeTurns(t *testing.T, goal func(testkit.Message) bool) bool {
	for seat, c := range g.table {
		state := c.State()
		if goal(state) {
			return true
		}
		drag, move := testkit.Decide(state)
		if drag != nil {
			c.Send(drag)
		}
		if move != nil {
			g.send(t, seat, move)
		}
	}
	return false
}

// send makes a move, and waits until everyone has seen it.
func (g *game) send(t *testing.T, seat int, move testkit.Fields) {
	t.Helper()
	ack := g.table[seat].Ask(move)
	if ack.Reason == "dial_moved" {
		return // the dial still belonged to its last mover, so the player tries again
	}
	testkit.Equal(t, ack.Raw, ack.Type, "ack")
	for _, c := range g.table {
		c.AwaitRev(ack.Rev)
	}
	g.moves = append(g.moves, sentMove{seat, move, ack.Rev})
}

// progress is what each player must still see, whichever program is the newer one.
type progress struct {
	Rev, Played, OwnCards int
	You, Phase            string
	Scores                map[string]int
	Chat                  []struct{ Name, Text string }
	Round                 struct {
		Number, Target, Secret int
		Card                   testkit.Card
		Clue                   string
	}
}

func (g *game) progress(t *testing.T) []progress {
	all := make([]progress, len(g.table))
	for i, c := range g.table {
		testkit.Must(t, json.Unmarshal([]byte(c.State().Raw), &all[i]))
		testkit.Equal(t, "own cards and chat messages", [2]int{all[i].OwnCards, len(all[i].Chat)}, [2]int{40, 1})
	}
	return all
}

// visible is all the JSON that the room shows: each player's state, the recap and the own cards.
func (g *game) visible(t *testing.T, server testkit.Server) map[string]any {
	all := map[string]any{}
	add := func(name string, data []byte) {
		var value any
		testkit.Must(t, json.Unmarshal(data, &value))
		all[name] = value
	}
	for _, c := range g.table {
		add(c.PlayerID, []byte(c.State().Raw))
	}
	host := g.table[0]
	for _, route := range []string{"recap", "cards"} {
		answer := server.With("Authorization", "Bearer "+host.Token).Do(t, "GET", "/api/v1/rooms/"+host.Code+"/"+route, nil)
		testkit.Equal(t, "the status of "+route, answer.Status, 200)
		add(route, answer.Body)
	}
	return all
}

// expectRepeatsAreKnown sends the last join and every move again. Each must get its first answer.
func (g *game) expectRepeatsAreKnown(t *testing.T, server testkit.Server) {
	last := g.table[len(g.table)-1].Seat
	testkit.Equal(t, "the ticket of a repeated join", server.Ticket(t, "/api/v1/rooms/"+last.Code+"/players", g.join), last)
	for _, move := range g.moves {
		if ack := g.table[move.seat].Ask(move.fields); ack.Type != "ack" || ack.Rev != move.rev {
			t.Errorf("%v made rev %d, but its repeat got %s", move.fields, move.rev, ack.Raw)
		}
	}
}

// expectSameFields compares the JSON of two programs. The newer may add fields, and moves to "can".
func expectSameFields(t *testing.T, path string, older, newer any) {
	t.Helper()
	switch older := older.(type) {
	case map[string]any:
		object, _ := newer.(map[string]any)
		for key, value := range older {
			other := object[key]
			if moves, ok := other.([]any); ok && key == "can" {
				other = slices.DeleteFunc(moves, func(move any) bool { return !slices.Contains(value.([]any), move) })
			}
			expectSameFields(t, path+"."+key, value, other)
		}
	case []any:
		list, _ := newer.([]any)
		if len(list) != len(older) {
			t.Errorf("%s is %v in the release, and %v now", path, older, newer)
			return
		}
		for i := range older {
			expectSameFields(t, fmt.Sprint(path, ".", i), older[i], list[i])
		}
	default:
		if older != newer {
			t.Errorf("%s is %v in the release, and %v now", path, older, newer)
		}
	}
}
