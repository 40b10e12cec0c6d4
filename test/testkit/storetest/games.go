package storetest

import (
	"bytes"
	"fmt"
	"math"

	"wavelength/internal/store"
)

// finish returns the save that ends a game.
func finish(r store.Record, number int) store.Record {
	r = next(r, nil)
	r.Standings = fmt.Appendf(nil, "standings at %d", r.Rev)
	r.Game = &store.Game{Number: number, Data: fmt.Appendf(nil, "%s game at %d", r.Code, r.Rev)}
	return r
}

func (s *subject) holdsGame(code string, number int, want []byte) {
	s.t.Helper()
	got, err := s.ReadGame(s.t.Context(), code, number)
	if s.expect(err, nil); !bytes.Equal(got, want) {
		s.t.Fatalf("game %d is %.40q, want %.40q", number, got, want)
	}
}

func (s *subject) lacksGame(code string, number int) {
	s.t.Helper()
	_, err := s.ReadGame(s.t.Context(), code, number)
	s.expect(err, store.ErrNotFound)
}

func keepsStandings(s *subject) {
	r := s.holds(s.add(store.Record{Code: "BBBB", Standings: []byte("from the start")}))
	for _, standings := range []string{"first", "second", ""} {
		r.Standings = []byte(standings)
		s.save(r)
		r.Standings = nil
		s.save(next(r, nil))
		r = next(next(r, nil), []byte("cards"))
		s.save(r)
		r.Standings = []byte(standings)
		r = s.holds(r)
	}
}

func keepsBase(s *subject) {
	r := s.create("BBBB", nil)
	for _, base := range []string{"first", "second"} {
		r.Base = []byte(base)
		s.save(r)
		s.save(store.Record{Code: r.Code, Rev: r.Rev, Epoch: r.Epoch, State: r.State})
		r = s.holds(r)
	}
}

func keepsLastGames(s *subject) {
	other := finish(s.create("CCCC", nil), 1)
	s.save(other)
	r := s.create("BBBB", nil)
	games := map[int][]byte{}
	play := func(numbers ...int) {
		for _, number := range numbers {
			r = finish(r, number)
			s.save(r)
			games[number] = r.Game.Data
		}
	}
	play(1, 2, 3, 3, store.KeptGames)
	s.holdsGame(r.Code, 1, games[1])
	play(store.KeptGames + 2)
	r.Game = nil
	s.save(next(r, []byte("cards")))
	for _, number := range []int{3, store.KeptGames, store.KeptGames + 2} {
		s.holdsGame(r.Code, number, games[number])
	}
	for _, number := range []int{-1, 0, 1, 2, 4, math.MaxInt} {
		s.lacksGame(r.Code, number)
	}
	s.holdsGame(other.Code, 1, other.Game.Data)
	s.lacksGame("DDDD", 1)
}

func fencesGames(s *subject) {
	early := s.create("BBBB", nil)
	late := finish(next(early, nil), 1)
	s.save(late)
	for _, number := range []int{1, 500} {
		s.expect(s.Save(s.t.Context(), finish(early, number)), store.ErrFenced)
	}
	s.holds(late)
	s.holdsGame(late.Code, 1, late.Game.Data)
	s.lacksGame(late.Code, 500)
}
