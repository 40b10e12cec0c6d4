// Package storetest holds the contract test that every store.Store passes.
package storetest

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"wavelength/internal/store"
)

// Database is one database, which starts empty.
type Database struct {
	// Open opens a store on it. The last store that it opened is closed by then.
	Open func() store.Store
	// Age moves a room's last save into the past.
	Age func(code string, by time.Duration)
}

const noLimit = 1 << 30

var rules = map[string]func(*subject){
	"a room reads back as it was created":              readsBack,
	"a room that was never created is not found":       notFound,
	"a code that is taken changes nothing":             codeTaken,
	"of those who want one code, one gets it":          oneGetsTheCode,
	"the limit holds against a crowd":                  limitHolds,
	"a save without cards keeps them":                  keepsCards,
	"a revision may be saved again":                    savesSameRevision,
	"an earlier revision is fenced, cards and all":     fencesEarlierRevision,
	"a released room can be opened again":              reopens,
	"a save without standings keeps them":              keepsStandings,
	"a watch code finds its room until it is replaced": keepsAudience,
	"a save without a base keeps it":                   keepsBase,
	"the last games are kept":                          keepsLastGames,
	"a fenced save writes no game or standings":        fencesGames,
	"a room that goes leaves nothing to its code":      leavesNothing,
	"a played room is kept for longer":                 keepsPlayedLonger,
	"saving a room keeps it from being idle":           savingIsUse,
	"only a room with nothing to lose makes way":       displacesLongestIdle,
	"each room makes way once for a crowd":             displacesOnce,
	"codes are counted by length":                      countsCodes,
	"rooms outlive the store":                          outlives,
	"any bytes of any size are kept":                   keepsBytes,
	"rooms that are saved together do not mix":         savesTogether,
	"a closed store acknowledges nothing":              closedRefuses,
	"a store answers a ping until it has been closed":  pings,
}

// Run checks every rule, each on a database of its own.
func Run(t *testing.T, newDatabase func(*testing.T) Database) {
	for name, rule := range rules {
		t.Run(name, func(t *testing.T) {
			s := &subject{t: t, db: newDatabase(t)}
			s.Store = s.db.Open()
			defer func() { s.expect(s.Close(), nil) }()
			rule(s)
		})
	}
}

type subject struct {
	store.Store
	t  *testing.T
	db Database
}

func (s *subject) expect(got, want error) {
	s.t.Helper()
	if !errors.Is(got, want) {
		s.t.Fatalf("got the error %v, want %v", got, want)
	}
}

func (s *subject) create(code string, cards []byte) store.Record {
	s.t.Helper()
	return s.add(store.Record{Code: code, Cards: cards})
}

func (s *subject) add(r store.Record) store.Record {
	s.t.Helper()
	r.Rev, r.State = 1, []byte("new "+r.Code)
	var err error
	r.Epoch, _, err = s.Create(s.t.Context(), r, noLimit)
	s.expect(err, nil)
	return r
}

func (s *subject) save(r store.Record) {
	s.t.Helper()
	s.expect(s.Save(s.t.Context(), r), nil)
}

// holds opens a room, and returns it in its new epoch.
func (s *subject) holds(want store.Record) store.Record {
	s.t.Helper()
	got, err := s.Open(s.t.Context(), want.Code)
	s.expect(err, nil)
	if got.Code != want.Code || got.Rev != want.Rev || !bytes.Equal(got.State, want.State) || !bytes.Equal(got.Cards, want.Cards) {
		s.t.Fatalf("got %s rev %d %.40q %.40q, want %s rev %d %.40q %.40q",
			got.Code, got.Rev, got.State, got.Cards, want.Code, want.Rev, want.State, want.Cards)
	}
	if !bytes.Equal(got.Standings, want.Standings) || !bytes.Equal(got.Base, want.Base) {
		s.t.Fatalf("got the standings and base %.40q %.40q, want %.40q %.40q", got.Standings, got.Base, want.Standings, want.Base)
	}
	if got.WatchCode != want.WatchCode || !bytes.Equal(got.Watchers, want.Watchers) {
		s.t.Fatalf("got the audience %q %.40q, want %q %.40q", got.WatchCode, got.Watchers, want.WatchCode, want.Watchers)
	}
	return got
}

func next(r store.Record, cards []byte) store.Record {
	r.Rev++
	r.State, r.Cards = fmt.Appendf(nil, "%s at %d", r.Code, r.Rev), cards
	return r
}

// crowd creates rooms all at once, and counts those that were not refused.
func (s *subject) crowd(limit int, refusal error, code func(int) string) int64 {
	var created atomic.Int64
	var all sync.WaitGroup
	for i := range 24 {
		all.Go(func() {
			_, _, err := s.Create(s.t.Context(), store.Record{Code: code(i), Rev: 1, State: []byte("new")}, limit)
			if err == nil {
				created.Add(1)
			} else if !errors.Is(err, refusal) {
				s.t.Errorf("got the error %v, want %v", err, refusal)
			}
		})
	}
	all.Wait()
	return created.Load()
}

func readsBack(s *subject) {
	s.holds(s.create("BBBB", nil))
	s.holds(s.create("CCCC", []byte("cards")))
}

func notFound(s *subject) {
	s.expect(s.Save(s.t.Context(), store.Record{Code: "BBBB", Rev: 2, State: []byte("x"), Cards: []byte("y")}), store.ErrFenced)
	_, err := s.Open(s.t.Context(), "BBBB")
	s.expect(err, store.ErrNotFound)
}

func codeTaken(s *subject) {
	first := s.create("BBBB", nil)
	_, _, err := s.Create(s.t.Context(), next(first, []byte("other cards")), noLimit)
	s.expect(err, store.ErrCodeTaken)
	s.holds(first)
	_, _, err = s.Create(s.t.Context(), store.Record{Code: "CCCC", State: []byte("x")}, 2)
	s.expect(err, nil)
}

func oneGetsTheCode(s *subject) {
	if created := s.crowd(noLimit, store.ErrCodeTaken, func(int) string { return "BBBB" }); created != 1 {
		s.t.Fatalf("%d got the code", created)
	}
}

func limitHolds(s *subject) {
	if created := s.crowd(5, store.ErrFull, func(i int) string { return fmt.Sprint("R", i) }); created != 5 {
		s.t.Fatalf("%d rooms were created under a limit of 5", created)
	}
}

func keepsCards(s *subject) {
	r := s.create("BBBB", nil)
	for _, cards := range []string{"first cards", "second cards"} {
		r = next(r, []byte(cards))
		s.save(r)
		r = next(r, nil)
		s.save(r)
		r.Cards = []byte(cards)
		r = s.holds(r)
	}
}

func savesSameRevision(s *subject) {
	r := s.create("BBBB", nil)
	r.State = []byte("the dial has come to rest")
	s.save(r)
	s.holds(r)
}

func fencesEarlierRevision(s *subject) {
	early := s.create("BBBB", []byte("early cards"))
	late := next(early, []byte("late cards"))
	s.save(late)
	s.expect(s.Save(s.t.Context(), early), store.ErrFenced)
	s.holds(late)
}

func reopens(s *subject) {
	r := s.create("BBBB", nil)
	s.expect(s.Release(s.t.Context(), r.Code, r.Epoch), nil)
	r = next(s.holds(r), nil)
	s.save(r)
	s.holds(r)
}

func outlives(s *subject) {
	r := finish(s.create("BBBB", nil), 1)
	s.save(r)
	s.expect(s.Close(), nil)
	s.Store = s.db.Open()
	s.holdsGame(r.Code, 1, r.Game.Data)
	s.save(next(s.holds(r), nil))
}

func keepsBytes(s *subject) {
	noise := make([]byte, 2<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	r := next(s.create("BBBB", nil), noise)
	r.State = append([]byte("\x00\xff'\\"), noise[:200<<10]...)
	r.Standings, r.Game = r.State, &store.Game{Number: 1, Data: noise}
	s.save(r)
	s.holdsGame(r.Code, 1, noise)
	s.holds(r)
}

func savesTogether(s *subject) {
	rooms := make([]store.Record, 24)
	var all sync.WaitGroup
	for i := range rooms {
		rooms[i] = s.create(fmt.Sprint("R", i), nil)
		all.Go(func() {
			for range 10 + i%3 {
				rooms[i] = next(rooms[i], nil)
				if err := s.Save(s.t.Context(), rooms[i]); err != nil {
					s.t.Error(err)
				}
			}
		})
	}
	all.Wait()
	for _, r := range rooms {
		s.holds(r)
	}
}

func closedRefuses(s *subject) {
	r := s.create("BBBB", nil)
	s.expect(s.Close(), nil)
	err := s.Save(s.t.Context(), next(r, nil))
	if s.Store = s.db.Open(); err == nil {
		s.t.Fatal("a closed store acknowledged a save")
	}
	s.holds(r)
}

func pings(s *subject) {
	s.expect(s.Ping(s.t.Context()), nil)
	s.expect(s.Close(), nil)
	err := s.Ping(s.t.Context())
	if s.Store = s.db.Open(); err == nil {
		s.t.Fatal("a closed store answered")
	}
}
