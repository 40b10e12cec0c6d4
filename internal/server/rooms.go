package server

import (
	"errors"
	"net/http"
	"strings"

	"wavelength/internal/cards/deck"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
)

// NewRoom is the body that opens a room.
type NewRoom struct {
	Name     string `json:"name,omitempty"`
	Key      string `json:"key,omitempty"`
	Language string `json:"language,omitempty"`
	// Friends share the host's device.
	Friends []string `json:"friends,omitempty"`
	// Screen opens the room empty, for a TV. The first to join is host.
	Screen bool `json:"screen,omitempty"`
}

func (s *Server) createRoom(w http.ResponseWriter, r *http.Request) error {
	var body NewRoom
	if err := readJSON(w, r, &body); err != nil {
		return err
	}
	if !s.limits.rooms.take(s.clientAddr(r)) {
		return refusal.TooFast
	}
	var ticket room.Ticket
	err := s.Hub.Create(body.Language, func(state *room.State, env room.Env) (err error) {
		if ticket.Code = state.Code; body.Screen {
			return nil
		}
		if ticket, err = state.Join(body.Name, body.Key, env); err != nil || len(body.Friends) == 0 {
			return err
		}
		return state.ShareDevice(body.Friends)
	})
	if err != nil {
		return err
	}
	return reply(w, http.StatusCreated, ticket)
}

// roomHandler gets the code of a room that this node has loaded.
type roomHandler func(w http.ResponseWriter, r *http.Request, code string) error

// inRoom finds a route's room. An address that has tried too many wrong codes
// is refused right ones too, or it could go on searching.
func (s *Server) inRoom(h roomHandler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		addr := s.clientAddr(r)
		if s.limits.wrongCodes.spent(addr) {
			return refusal.TooManyCodes
		}
		var err error = refusal.RoomNotFound
		code, ok := room.ParseCode(r.PathValue("code"))
		if ok {
			var answered bool
			if answered, err = s.Cluster.Route(w, r, addr, func() error { return s.Hub.Read(code, func(*room.State) {}) }); answered {
				return nil
			}
		}
		if errors.Is(err, refusal.RoomNotFound) {
			s.limits.wrongCodes.take(addr)
		}
		if err != nil {
			return err
		}
		return h(w, r, code)
	}
}

func (s *Server) join(w http.ResponseWriter, r *http.Request, code string) error {
	var body struct{ Name, Key string }
	return s.issueTicket(w, r, code, &body, func(state *room.State, env room.Env) (room.Ticket, error) {
		return state.Join(body.Name, body.Key, env)
	})
}

func (s *Server) claimSeat(w http.ResponseWriter, r *http.Request, code string) error {
	var body struct{ Player, Key string }
	return s.issueTicket(w, r, code, &body, func(state *room.State, env room.Env) (room.Ticket, error) {
		return state.ClaimSeat(body.Player, body.Key, env)
	})
}

func (s *Server) issueTicket(w http.ResponseWriter, r *http.Request, code string, body any, issue func(*room.State, room.Env) (room.Ticket, error)) error {
	if err := readJSON(w, r, body); err != nil {
		return err
	}
	if !s.limits.joins.take(s.clientAddr(r)) {
		return refusal.TooFast
	}
	var ticket room.Ticket
	err := s.Hub.Change(code, func(state *room.State, env room.Env) (err error) {
		ticket, err = issue(state, env)
		return err
	})
	if err != nil {
		return err
	}
	return reply(w, http.StatusCreated, ticket)
}

// showDoor describes a room to someone about to join.
func (s *Server) showDoor(w http.ResponseWriter, r *http.Request, code string) error {
	return show(s, w, code, func(state *room.State) (room.Door, error) { return state.Door(room.HashToken(bearer(r))), nil })
}

func bearer(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

func (s *Server) showCards(w http.ResponseWriter, r *http.Request, code string) error {
	token := room.HashToken(bearer(r))
	return show(s, w, code, func(state *room.State) ([]deck.Card, error) { return state.OwnCards(token) })
}

// show writes its answer outside the room's lock, where a slow reader holds up nobody.
func show[T any](s *Server, w http.ResponseWriter, code string, pick func(*room.State) (T, error)) error {
	var body T
	var refused error
	if err := s.Hub.Read(code, func(state *room.State) { body, refused = pick(state) }); err != nil {
		return err
	}
	if refused != nil {
		return refused
	}
	return reply(w, http.StatusOK, body)
}
