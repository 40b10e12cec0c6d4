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
	return s.show(w, code, func(state *room.State) (any, error) { return state.ShownStandings(), nil })
}

func (s *Server) showRecap(w http.ResponseWriter, r *http.Request, code string) error {
	query := r.URL.Query()
	env := s.Hub.Env(query.Get("language"))
	return s.show(w, code, func(state *room.State) (any, error) {
		if !query.Has("game") {
			return state.Recap(room.HashToken(bearer(r)), env), nil
		}
		return s.finishedGame(state, query.Get("game"), env)
	})
}

func (s *Server) finishedGame(current *room.State, typed string, env room.Env) (json.RawMessage, error) {
	number, err := strconv.Atoi(typed)
	if err != nil {
		return nil, refusal.Malformed.Because("game must be a number")
	}
	entry, recap, state, err := s.Hub.Finished(current, number, env)
	if err != nil {
		return nil, err
	}
	body, err := json.Marshal(map[string]FinishedGame{"game": {entry, state}})
	if err != nil {
		return nil, err
	}
	return room.WithFields(body, recap)
}
