package hub_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"strconv"
	"testing"
	"time"

	"wavelength/internal/game/modes"
	"wavelength/internal/hub"
	"wavelength/internal/metrics"
	"wavelength/internal/room"
	"wavelength/internal/store"
	"wavelength/internal/store/sqlite"
	"wavelength/internal/wire"
	"wavelength/test/testkit"
)

// BenchmarkSavingAMoveAfter100Games plays whole games of Rivals with eight players, by
// turns in a new room and in one with 100 games behind it. The move that ends a game
// is included. A save is the time in SQLite; a move adds the rules, encoding and every view.
func BenchmarkSavingAMoveAfter100Games(b *testing.B) {
	saved, err := sqlite.Open(b.Context(), b.TempDir())
	testkit.Must(b, err)
	defer saved.Close()
	decks, err := library()
	testkit.Must(b, err)
	disk := &timedDisk{Store: saved}
	h := hub.New(hub.Config{Games: modes.All, Store: disk, Library: decks, Log: slog.New(slog.DiscardHandler), Metrics: metrics.New(), MaxRooms: 1 << 20})
	defer h.Close()

	veterans := newGroup(b, h)
	for range store.KeptGames {
		veterans.playGame(disk, &cost{})
	}
	_, err = saved.ReadGame(b.Context(), veterans.code, store.KeptGames)
	testkit.Must(b, err)

	var fresh, old cost
	for b.Loop() {
		newGroup(b, h).playGame(disk, &fresh)
		veterans.playGame(disk, &old)
	}
	report := func(unit string, inNew, inOld float64) {
		inNew, inOld = inNew/fresh.moves, inOld/old.moves
		b.ReportMetric(inNew, "new-"+unit)
		b.ReportMetric(inOld, "old-"+unit)
		b.ReportMetric(inOld/inNew, "ratio-"+unit)
	}
	b.ReportMetric(0, "ns/op")
	report("µs/save", fresh.saveMicros, old.saveMicros)
	report("B/save", fresh.bytes, old.bytes)
	report("µs/move", fresh.moveMicros, old.moveMicros)
}

type cost struct{ moves, moveMicros, saveMicros, bytes float64 }

func microsSince(began time.Time) float64 { return time.Since(began).Seconds() * 1e6 }

// timedDisk measures the saves of one room at a time. Other rooms are at rest by then.
type timedDisk struct {
	store.Store
	cost *cost
}

func (d *timedDisk) Save(ctx context.Context, r store.Record) error {
	began := time.Now()
	err := d.Store.Save(ctx, r)
	if d.cost != nil {
		d.cost.saveMicros += microsSince(began)
		d.cost.bytes += float64(len(r.State) + len(r.Standings))
		if r.Game != nil {
			d.cost.bytes += float64(len(r.Game.Data))
		}
	}
	return err
}

type group struct {
	*testing.B
	code    string
	players []*lastState
}

func newGroup(b *testing.B, h *hub.Hub) *group {
	g := &group{B: b}
	testkit.Must(b, h.Create("", func(s *room.State, _ room.Env) error { g.code = s.Code; return nil }))
	for i := range 8 {
		var ticket room.Ticket
		testkit.Must(b, h.Change(g.code, func(s *room.State, env room.Env) (err error) {
			ticket, err = s.Join("Player "+strconv.Itoa(i), "", env)
			return err
		}))
		p := &lastState{}
		var err error
		p.member, err = h.Attach(g.code, wire.Greeting{Token: ticket.Token}, p)
		testkit.Must(b, err)
		g.players = append(g.players, p)
	}
	g.act(g.players[0], fields{"type": "settings", "id": "mode", "round": 0, "settings": fields{"mode": "rivals"}})
	return g
}

func (g *group) act(p *lastState, move fields) (micros float64) {
	data, err := json.Marshal(move)
	testkit.Must(g, err)
	m, err := wire.Decode(data)
	testkit.Must(g, err)
	began := time.Now()
	testkit.Must(g, p.member.Act(m.Action))
	return microsSince(began)
}

func (g *group) playGame(disk *timedDisk, total *cost) {
	disk.cost = total
	defer func() { disk.cost = nil }()
	for turn, started, waiting := 0, false, 0; waiting < len(g.players); turn++ {
		p := g.players[turn%len(g.players)]
		var view testkit.Message
		testkit.Must(g, json.Unmarshal(p.state, &view))
		if started && view.Phase == "over" {
			return
		}
		waiting++
		if _, move := testkit.Decide(view); move != nil {
			total.moveMicros += g.act(p, move)
			total.moves++
			started, waiting = true, 0
		}
	}
	g.Fatalf("nobody can move: %s", g.players[0].state)
}

// lastState is a hub.Socket that costs nothing. A small room sends to it during each move.
type lastState struct {
	member *hub.Member
	state  []byte
}

func (p *lastState) SendState(data []byte) { p.state = data }
func (*lastState) SendAnswer([]byte)       {}
func (*lastState) SendDial([]byte)         {}
func (*lastState) SendFleeting([]byte)     {}
func (*lastState) Close(uint16)            {}
func (*lastState) LastHeard() time.Time    { return time.Now() }

func (*lastState) SendPatch([]byte) bool { return false }
