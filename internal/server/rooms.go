package server

import (
	"encoding/json"
	"net/http"
	"strings"

	"wavelength/internal/refusal"
	"wavelength/internal/room"
)

// NewRoom is the body that opens a room.
type NewRoom struct {
	room.Joiner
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
		if ticket, err = state.JoinAs(body.Joiner, env); err != nil || len(body.Friends) == 0 {
			return err
		}
		return state.ShareDevice(body.Friends)
	})
	if err != nil {
		return err
	}
	return reply(w, http.StatusCreated, ticket)
}

func (s *Server) join(w http.ResponseWriter, r *http.Request, code string) error {
	var body room.Joiner
	return s.issueTicket(w, r, code, &body, func(state *room.State, env room.Env) (room.Ticket, error) {
		return state.JoinAs(body, env)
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
	return s.show(w, code, func(state *room.State) (any, error) { return state.Door(room.HashToken(bearer(r))), nil })
}

func bearer(r *http.Request) string {
	return strings.TrimPrefix(r.Header.Get("Authorization"), "Bearer ")
}

func (s *Server) showCards(w http.ResponseWriter, r *http.Request, code string) error {
	if room.IsWatchCode(code) {
		return refusal.WatchOnly
	}
	token := room.HashToken(bearer(r))
	return s.show(w, code, func(state *room.State) (any, error) {
		if r.URL.Query().Has("retired") {
			return state.RetiredCards(token, s.Hub.Env())
		}
		return state.OwnCards(token)
	})
}

// show answers from a copy of the room, outside its lock. code may be a watch code.
func (s *Server) show(w http.ResponseWriter, code string, pick func(*room.State) (any, error)) error {
	state, err := s.Hub.Snapshot(code)
	if err != nil {
		return err
	}
	body, err := pick(state)
	if err != nil {
		return err
	}
	data, err := json.Marshal(body)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, json.RawMessage(state.Through(code, string(data))))
}
