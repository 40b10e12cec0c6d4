package server

import (
	"errors"
	"math/rand/v2"
	"net/http"
	"time"

	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/server/cluster"
)

// An address that has tried too many wrong codes is searching. It gets into a
// room only with one of that room's tokens. Every other request gets the same
// refusal, whether or not its code is right, or the search could go on.

const (
	// searchLookups bounds the rooms looked up at once for searching addresses, which spares the database.
	searchLookups = 2
	// searchBlur is the longest random pause that hides how long a lookup took.
	searchBlur = 200 * time.Millisecond
)

// searching also marks the request, so that a node to which it is forwarded knows.
func (s *Server) searching(r *http.Request) bool {
	if s.limits.wrongCodes.spent(s.clientAddr(r)) {
		r.Header.Set(cluster.SearchingHeader, "true")
	}
	return r.Header.Get(cluster.SearchingHeader) != ""
}

func blurTiming() { time.Sleep(rand.N(searchBlur)) }

// roomHandler gets the code of a room that this node has loaded.
type roomHandler func(w http.ResponseWriter, r *http.Request, code string) error

// inRoom finds a route's room.
func (s *Server) inRoom(h roomHandler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		searching := s.searching(r)
		if searching && bearer(r) == "" {
			return refusal.TooManyCodes
		}
		code, answered, err := s.findRoom(w, r, searching)
		switch {
		case answered:
			return nil
		case searching && (err != nil || s.checkToken(code, r) != nil):
			// The first node pauses, and words the refusal.
			if _, forwarded := s.Cluster.Player(r); !forwarded {
				blurTiming()
			}
			return refusal.TooManyCodes
		case err != nil:
			return err
		}
		return h(w, r, code)
	}
}

// findRoom loads a request's room, or reports that another node has answered.
func (s *Server) findRoom(w http.ResponseWriter, r *http.Request, searching bool) (code string, answered bool, err error) {
	addr := s.clientAddr(r)
	err = refusal.RoomNotFound
	code, ok := room.ParseCode(r.PathValue("code"))
	if ok {
		answered, err = s.Cluster.Route(w, r, code, addr, func() error {
			if searching {
				s.searchTurns <- struct{}{}
				defer func() { <-s.searchTurns }()
			}
			return s.Hub.Load(code)
		})
	}
	if errors.Is(err, refusal.RoomNotFound) && !searching {
		s.limits.wrongCodes.charge(addr)
	}
	return code, answered, err
}

// checkToken refuses a request that carries no token of the room.
func (s *Server) checkToken(code string, r *http.Request) error {
	token, admitted := room.HashToken(bearer(r)), false
	err := s.Hub.Read(code, func(state *room.State) { admitted = token != "" && state.Admits(token) })
	if err == nil && !admitted {
		return refusal.BadToken
	}
	return err
}
