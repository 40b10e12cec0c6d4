package storetest

import "wavelength/internal/store"

func (s *subject) watches(watchCode, want string, wantErr error) {
	s.t.Helper()
	got, err := s.FindWatched(s.t.Context(), watchCode)
	if s.expect(err, wantErr); got != want {
		s.t.Fatalf("%s finds %q, want %q", watchCode, got, want)
	}
}

func keepsAudience(s *subject) {
	r := s.holds(s.add(store.Record{Code: "BBBB", WatchCode: "FIRST", Watchers: []byte("nobody")}))
	s.watches("FIRST", "BBBB", nil)
	r = next(r, nil)
	r.WatchCode, r.Watchers = "SECOND", []byte("scores")
	s.save(r)
	s.save(store.Record{Code: r.Code, Rev: r.Rev, Epoch: r.Epoch, State: r.State})
	r = s.holds(r)
	s.watches("FIRST", "", store.ErrNotFound)
	s.watches("SECOND", "BBBB", nil)
	s.expect(s.Delete(s.t.Context(), r.Code, r.Epoch), nil)
	s.watches("SECOND", "", store.ErrNotFound)
}
