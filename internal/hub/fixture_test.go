package hub_test

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game/modes"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/hub"
	"wavelength/internal/metrics"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/store"
	"wavelength/internal/store/sqlite"
	"wavelength/internal/wire"
	"wavelength/internal/wire/patch"
	"wavelength/test/testkit"
)

type fields = testkit.Fields

var library = sync.OnceValues(func() (*deck.Library, error) { return deck.Load() })

// disk is real SQLite that fails on request.
type disk struct {
	store.Store
	failSaves, failOpens, loseAnswers, fenced atomic.Bool
	saves, written                            atomic.Int64
}

var errDisk = errors.New("the disk is full")

func (d *disk) Save(ctx context.Context, r store.Record) error {
	d.saves.Add(1)
	d.written.Add(int64(len(r.State) + len(r.Base)))
	switch {
	case d.fenced.Load():
		return store.ErrFenced
	case d.failSaves.Load():
		return errDisk
	}
	if err := d.Store.Save(ctx, r); err != nil || !d.loseAnswers.Load() {
		return err
	}
	return context.DeadlineExceeded
}

func (d *disk) Open(ctx context.Context, code string) (store.Record, error) {
	if d.failOpens.Load() {
		return store.Record{}, errDisk
	}
	return d.Store.Open(ctx, code)
}

type lineCounter struct{ atomic.Int64 }

func (c *lineCounter) Write(line []byte) (int, error) { c.Add(1); return len(line), nil }

// night is one room on a hub, in a bubble whose time passes only in pass.
type night struct {
	*testing.T
	hub     *hub.Hub
	disk    *disk
	logged  lineCounter
	code    string
	players []*phone
}

// play runs a test with that many players connected in the lobby.
func play(t *testing.T, players int, test func(*night)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		saved, err := sqlite.Open(t.Context(), t.TempDir())
		testkit.Must(t, err)
		defer saved.Close()
		n := &night{T: t, disk: &disk{Store: saved}}
		n.boot()
		defer func() { n.hub.Close(); n.pass(time.Second) }()
		testkit.Must(t, n.hub.Create("", func(s *room.State, _ room.Env) error { n.code = s.Code; return nil }))
		for i := range players {
			n.players = append(n.players, n.connect(n.join("Player "+strconv.Itoa(i))))
		}
		test(n)
	})
}

func (n *night) boot() {
	decks, err := library()
	testkit.Must(n, err)
	log := slog.New(slog.NewTextHandler(&n.logged, nil))
	n.hub = hub.New(hub.Config{Games: modes.All, Store: n.disk, Library: decks, Log: log, Metrics: metrics.New(), MaxRooms: 10})
}

// restart replaces the hub after some downtime. Nobody is connected to the new one.
func (n *night) restart(down time.Duration) {
	n.hub.Close()
	n.pass(down)
	n.boot()
}

func (n *night) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (n *night) join(name string) (ticket room.Ticket) {
	n.Helper()
	testkit.Must(n, n.hub.Change(n.code, func(s *room.State, env room.Env) (err error) {
		ticket, err = s.Join(name, "", env)
		return err
	}))
	return ticket
}

func (n *night) attach(ticket room.Ticket, watcher string) (p *phone, err error) {
	p, err = n.greet(n.code, wire.Greeting{Token: ticket.Token, Watcher: watcher})
	p.ticket = ticket
	return p, err
}

func (n *night) greet(code string, hello wire.Greeting) (p *phone, err error) {
	p = &phone{night: n}
	p.Member, err = n.hub.Attach(code, hello, p)
	return p, err
}

func (n *night) connect(ticket room.Ticket) *phone {
	n.Helper()
	p, err := n.attach(ticket, "")
	testkit.Must(n, err)
	return p
}

func (n *night) watch(name string) *phone {
	n.Helper()
	p, err := n.attach(room.Ticket{}, name)
	testkit.Must(n, err)
	return p
}

// stored reads the room from the database, past the hub.
func (n *night) stored() *room.State {
	n.Helper()
	record, err := n.disk.Store.Open(n.Context(), n.code)
	testkit.Must(n, err)
	state, err := room.Decode(modes.All, record.State, record.Cards)
	testkit.Must(n, err)
	return state
}

func (n *night) storedRound() shareddial.Round { return n.stored().Game.(*shareddial.Game).Round }

// toGuess starts a game and gives its first clue. In Teams the guessers are the psychic's team.
func (n *night) toGuess(mode string) (psychic *phone, guessers, others []*phone) {
	n.Helper()
	host := n.players[0]
	host.act("settings", fields{"settings": fields{"mode": mode}})
	host.act("start", nil)
	n.pass(time.Second)
	view := host.state()
	for _, p := range n.players {
		switch id := p.ticket.PlayerID; {
		case id == view.Round.Psychic:
			psychic = p
		case view.Player(id).Team == view.Round.Team:
			guessers = append(guessers, p)
		default:
			others = append(others, p)
		}
	}
	psychic.act("choose", fields{"option": 0})
	psychic.act("clue", fields{"spoken": true})
	return psychic, guessers, others
}

// phone is a hub.Socket that keeps what it is sent.
type phone struct {
	*hub.Member
	night  *night
	ticket room.Ticket
	// silentSince is zero while the phone answers pings.
	silentSince time.Time
	// slow makes the phone turn patches down.
	slow    atomic.Bool
	patches atomic.Int64

	mu       sync.Mutex
	received []testkit.Message
	closed   uint16
}

func (p *phone) SendState(data []byte) { p.SendAnswer(data) }

// SendPatch keeps the state that the patch makes, as a page does.
func (p *phone) SendPatch(data []byte) bool {
	var m wire.Patch
	if p.slow.Load() || json.Unmarshal(data, &m) != nil {
		return false
	}
	state, err := patch.Apply([]byte(p.state().Raw), m.Ops)
	if err == nil {
		state, err = patch.Apply(state, fmt.Appendf(nil, `[{"op":"replace","path":"/rev","value":%d}]`, m.Rev))
	}
	if err != nil {
		p.night.Errorf("%s: %v", data, err)
	}
	p.patches.Add(1)
	p.SendAnswer(state)
	return true
}

func (p *phone) SendDial(data []byte)     { p.SendAnswer(data) }
func (p *phone) SendFleeting(data []byte) { p.SendAnswer(data) }

func (p *phone) SendAnswer(data []byte) {
	m := testkit.Message{Raw: string(data)}
	if err := json.Unmarshal(data, &m); err != nil {
		p.night.Errorf("%s: %v", data, err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.closed == 0 {
		p.received = append(p.received, m)
	}
}

func (p *phone) Close(code uint16) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = code
}

func (p *phone) LastHeard() time.Time {
	p.mu.Lock()
	defer p.mu.Unlock()
	return cmp.Or(p.silentSince, time.Now())
}

func (p *phone) setSilent(since time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.silentSince = since
}

func (p *phone) closeCode() uint16 {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.closed
}

// got lists the messages of some types.
func (p *phone) got(types string) []testkit.Message {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(p.received), func(m testkit.Message) bool { return !strings.Contains(types, m.Type) })
}

func (p *phone) last(types string) testkit.Message {
	p.night.Helper()
	all := p.got(types)
	if len(all) == 0 {
		p.night.Fatalf("%q got no %s", p.ticket.PlayerID, types)
	}
	return all[len(all)-1]
}

func (p *phone) state() testkit.Message { return p.last("state") }

// full has the fields that testkit.Message leaves out.
func (p *phone) full() (state wire.State) {
	testkit.Must(p.night, json.Unmarshal([]byte(p.state().Raw), &state))
	return state
}

// needle is where the server last said that the dial is.
func (p *phone) needle() int {
	if m := p.last("state dial"); m.Type == "dial" {
		return m.Pos
	}
	return p.state().Round.Dial
}

func (p *phone) sees(other *phone) bool { return p.state().Player(other.ticket.PlayerID).Present }

func (p *phone) drop() { p.Detach(time.Now()) }

func (p *phone) drag(pos int) { p.Drag(p.state().Round.Number, pos, false) }

func (p *phone) try(kind string, more fields) error {
	all := fields{"type": kind, "id": rand.Text(), "round": p.state().Round.Number}
	maps.Copy(all, more)
	data, _ := json.Marshal(all)
	m, err := wire.Decode(data)
	testkit.Must(p.night, err)
	return p.Act(m.Action)
}

func (p *phone) act(kind string, more fields) {
	p.night.Helper()
	testkit.Must(p.night, p.try(kind, more))
}

func refused(t testing.TB, err error, want *refusal.Error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %s", err, want.Reason)
	}
}

func (n *night) snapshot() *room.State {
	n.Helper()
	state, err := n.hub.Snapshot(n.code)
	testkit.Must(n, err)
	return state
}
