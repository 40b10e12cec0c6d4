package testkit

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"
)

// auditEvery keeps a seat's unchecked moves among those that the server remembers by id.
const auditEvery = 48

// Ledger lists every acknowledged move, and every broken promise that a bot saw.
type Ledger struct {
	mu      sync.Mutex
	entries map[Seat][]*entry
	rooms   map[string]Tally
	// revs holds each room's acknowledged revisions: one given out twice was lost once.
	revs   map[roomRev]bool
	faults []error
}

// Tally counts one room's play. Found is how many Moves the server later showed that it had.
type Tally struct {
	Moves, Found, Games int
	lastOver            int
}

type roomRev struct {
	code string
	rev  int64
}

type entry struct {
	seat  Seat
	move  Fields
	rev   int64
	found bool
}

// probe repeats the id on a move that can never be made. Only a server that
// has the real one acknowledges it.
func (e *entry) probe() Fields { return Fields{"type": "next", "round": -1, "id": e.move["id"]} }

func newLedger() *Ledger {
	return &Ledger{entries: map[Seat][]*entry{}, rooms: map[string]Tally{}, revs: map[roomRev]bool{}}
}

func (l *Ledger) tally(code string, change func(*Tally)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	room := l.rooms[code]
	change(&room)
	l.rooms[code] = room
}

func (l *Ledger) open(code string) { l.tally(code, func(*Tally) {}) }

func (l *Ledger) add(seat Seat, move Fields, rev int64) {
	var twice bool
	l.tally(seat.Code, func(room *Tally) {
		room.Moves++
		l.entries[seat] = append(l.entries[seat], &entry{seat: seat, move: move, rev: rev})
		twice, l.revs[roomRev{seat.Code, rev}] = l.revs[roomRev{seat.Code, rev}], true
	})
	if twice {
		l.fault(seat, "got rev %d, which another move had", rev)
	}
}

// saw counts games. Own pace ends without a round, and release c8ab7b9 does not count games, so it goes by both.
func (l *Ledger) saw(state Message) {
	l.tally(state.Code, func(room *Tally) {
		if state.Phase == "over" && state.Games+state.Round.Number > room.lastOver {
			room.Games, room.lastOver = room.Games+1, state.Games+state.Round.Number
		}
	})
}

func (l *Ledger) fault(seat Seat, format string, args ...any) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.faults = append(l.faults, fmt.Errorf("%s in %s %s", seat.PlayerID, seat.Code, fmt.Sprintf(format, args...)))
}

func (l *Ledger) unchecked(seat Seat) []*entry {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(l.entries[seat]), func(e *entry) bool { return e.found })
}

// judge records the answer to a probe, and reports whether it was a verdict.
func (l *Ledger) judge(e *entry, answer Message) bool {
	if temporary(answer) {
		return false
	}
	if answer.Type != "ack" || answer.Rev != e.rev {
		l.fault(e.seat, "lost %v of rev %d: %s", e.move, e.rev, answer.Raw)
		return true
	}
	l.tally(e.seat.Code, func(room *Tally) {
		if !e.found {
			e.found = true
			room.Found++
		}
	})
	return true
}

// Rooms returns each room's tally.
func (l *Ledger) Rooms() map[string]Tally {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.rooms)
}

// Err reports the first broken promises.
func (l *Ledger) Err() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	return errors.Join(l.faults[:min(len(l.faults), 10)]...)
}

// Check asks a server, after the bots have stopped, for each seat's latest move
// and all not yet found. It returns the sum of the tallies.
func (l *Ledger) Check(t testing.TB, server Server) (total Tally) {
	t.Helper()
	for seat, entries := range l.entries {
		c := server.Connect(t, seat)
		for _, e := range append(l.unchecked(seat), entries[len(entries)-1]) {
			Eventually(t, "a verdict on a move", func() bool { return l.judge(e, c.Ask(e.probe())) })
		}
		c.Close()
	}
	Must(t, l.Err())
	for _, room := range l.Rooms() {
		total.Moves, total.Found, total.Games = total.Moves+room.Moves, total.Found+room.Found, total.Games+room.Games
	}
	if total.Moves == 0 || total.Found != total.Moves {
		t.Fatalf("found %d of %d acknowledged moves", total.Found, total.Moves)
	}
	return total
}
