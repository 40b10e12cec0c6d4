package storetest

import (
	"fmt"
	"time"

	"wavelength/internal/store"
)

const day = 24 * time.Hour

var keep = store.Keep{Unplayed: 7 * day, Played: 90 * day}

func (s *subject) deleteIdle(want int64) {
	s.t.Helper()
	deleted, err := s.DeleteIdle(s.t.Context(), keep)
	if s.expect(err, nil); deleted != want {
		s.t.Fatalf("deleted %d idle rooms, want %d", deleted, want)
	}
}

func (s *subject) lacks(code string) {
	s.t.Helper()
	_, err := s.Open(s.t.Context(), code)
	s.expect(err, store.ErrNotFound)
}

// displaces creates a room under a limit, and checks which room made way.
func (s *subject) displaces(code string, limit int, want string, wantErr error) store.Record {
	s.t.Helper()
	r := store.Record{Code: code, Rev: 1, State: []byte("a newcomer")}
	epoch, displaced, err := s.Create(s.t.Context(), r, limit)
	if s.expect(err, wantErr); displaced != want {
		s.t.Fatalf("%s displaced %q, want %q", code, displaced, want)
	}
	r.Epoch = epoch
	return r
}

func leavesNothing(s *subject) {
	remove := func(r store.Record) { s.expect(s.Delete(s.t.Context(), r.Code, r.Epoch), nil) }
	for _, goes := range []func(store.Record){
		remove,
		func(r store.Record) { s.db.Age(r.Code, keep.Played); s.deleteIdle(1) },
		func(r store.Record) { s.db.Age(r.Code, 2*day); remove(s.displaces("CCCC", 1, r.Code, nil)) },
	} {
		old := finish(s.create("BBBB", []byte("cards")), 1)
		s.save(old)
		goes(old)
		s.lacks(old.Code)
		s.expect(s.Save(s.t.Context(), old), store.ErrFenced)

		fresh := s.displaces(old.Code, 1, "", nil)
		s.expect(s.Save(s.t.Context(), old), store.ErrFenced)
		s.expect(s.Delete(s.t.Context(), old.Code, old.Epoch), store.ErrFenced)
		s.lacksGame(old.Code, 1)
		remove(s.holds(fresh))
	}
}

func keepsPlayedLonger(s *subject) {
	lobby, played := s.create("BBBB", nil), s.create("CCCC", nil)
	played.Played = true
	s.save(played)
	for _, r := range []store.Record{lobby, played} {
		s.db.Age(r.Code, keep.Unplayed-time.Hour)
	}
	s.deleteIdle(0)
	s.db.Age(lobby.Code, 2*time.Hour)
	s.db.Age(played.Code, keep.Played-keep.Unplayed)
	s.deleteIdle(1)
	s.holds(played)
	s.db.Age(played.Code, 2*time.Hour)
	s.deleteIdle(1)
}

func savingIsUse(s *subject) {
	idle, used := s.create("BBBB", nil), s.create("CCCC", nil)
	s.db.Age(idle.Code, 8*day)
	s.db.Age(used.Code, 8*day)
	s.save(used)
	s.deleteIdle(1)
	s.holds(used)
}

func displacesLongestIdle(s *subject) {
	rooms := []struct {
		store.Record
		idle time.Duration
	}{
		{store.Record{Code: "PLAYED", Played: true, Abandoned: true}, 6 * day},
		{store.Record{Code: "CARDS", HasCards: true, Abandoned: true}, 5 * day},
		{store.Record{Code: "RECENT"}, day - time.Hour},
		{store.Record{Code: "LEFT", Abandoned: true}, 0},
		{store.Record{Code: "IDLE"}, day + time.Hour},
		{store.Record{Code: "IDLEST"}, 2 * day},
	}
	for _, r := range rooms {
		// Each flag starts as its opposite, so the save has to set it.
		created := s.add(store.Record{Code: r.Code, Played: !r.Played, HasCards: !r.HasCards, Abandoned: !r.Abandoned})
		r.Epoch, r.Rev, r.State = created.Epoch, created.Rev, created.State
		s.save(r.Record)
		s.db.Age(r.Code, r.idle)
	}
	full := len(rooms) + 1
	s.displaces("BBBB", full, "", nil)
	s.displaces("BBBB", full, "", store.ErrCodeTaken)
	s.displaces("IDLEST", full, "", store.ErrCodeTaken)
	for i, code := range []string{"IDLEST", "IDLE", "LEFT"} {
		s.holds(s.displaces(fmt.Sprint("R", i), full, code, nil))
		s.lacks(code)
	}
	s.displaces("CCCC", full, "", store.ErrFull)
	s.displaces("CCCC", full+1, "", nil)
}

func displacesOnce(s *subject) {
	for i := range 5 {
		s.add(store.Record{Code: fmt.Sprint("LEFT", i), Abandoned: true})
	}
	if created := s.crowd(7, store.ErrFull, func(i int) string { return fmt.Sprintf("R%03d", i) }); created != 7 {
		s.t.Fatalf("%d rooms were created in 2 free places and 5 abandoned ones", created)
	}
	s.counts(5, 0)
	s.counts(4, 7)
}

func (s *subject) counts(length, want int) {
	s.t.Helper()
	got, err := s.CountCodes(s.t.Context(), length)
	if s.expect(err, nil); got != want {
		s.t.Fatalf("%d codes have %d letters, want %d", got, length, want)
	}
}

func countsCodes(s *subject) {
	r := s.create("BBBB", nil)
	s.create("CCCC", nil)
	s.create("BBBBB", nil)
	s.counts(4, 2)
	s.counts(5, 1)
	s.counts(6, 0)
	s.expect(s.Delete(s.t.Context(), r.Code, r.Epoch), nil)
	s.counts(4, 1)
}
