package server

import (
	"encoding/json"
	"net/http"
	"strconv"

	"wavelength/internal/refusal"
	"wavelength/internal/room"
)

// FinishedGame is the field `game` in the recap of a finished game.
type FinishedGame struct {
	room.PastGame
	// State is the last one that a watcher was sent.
	State json.RawMessage `json:"state" ts:"State"`
}

func (s *Server) showStandings(w http.ResponseWriter, _ *http.Request, code string) error {
	return show(s, w, code, func(state *room.State) (room.Standings, error) { return state.ShownStandings(), nil })
}

func (s *Server) showRecap(w http.ResponseWriter, r *http.Request, code string) error {
	if !r.URL.Query().Has("game") {
		return show(s, w, code, func(state *room.State) (any, error) { return state.Recap(room.HashToken(bearer(r))), nil })
	}
	number, err := strconv.Atoi(r.URL.Query().Get("game"))
	if err != nil {
		return refusal.Malformed.Because("game must be a number")
	}
	entry, recap, state, err := s.Hub.Finished(code, number)
	if err != nil {
		return err
	}
	body, err := json.Marshal(map[string]FinishedGame{"game": {entry, state}})
	if err == nil {
		body, err = room.WithFields(body, recap)
	}
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, json.RawMessage(body))
}
