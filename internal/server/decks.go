package server

import (
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/cards/importer"
	"wavelength/internal/game/practice"
	"wavelength/internal/refusal"
)

// DeckInfo describes a deck that rooms can choose.
type DeckInfo struct {
	ID    string `json:"id"`
	Cards int    `json:"cards"`
	// Extra marks a deck of the server's owner, whose id is its name.
	Extra bool `json:"extra,omitempty"`
	// Samples are the deck's first few cards.
	Samples []deck.Card `json:"samples"`
}

const sampleCards = 3

func language(r *http.Request) (string, error) {
	asked := cmp.Or(r.URL.Query().Get("language"), deck.Languages[0])
	if !slices.Contains(deck.Languages, asked) {
		return "", refusal.Malformed.Because("language must be one of %v", deck.Languages)
	}
	return asked, nil
}

func (s *Server) listDecks(w http.ResponseWriter, r *http.Request) error {
	asked, err := language(r)
	if err != nil {
		return err
	}
	var decks []DeckInfo
	for _, d := range s.Hub.Library.Decks(asked) {
		decks = append(decks, DeckInfo{ID: d.ID, Cards: len(d.Cards), Extra: d.Language == "", Samples: d.Cards[:min(sampleCards, len(d.Cards))]})
	}
	return reply(w, http.StatusOK, decks)
}

// BadDeck is the answer for a file that yields no deck.
type BadDeck struct {
	Error   refusal.Error     `json:"error"`
	Notes   []importer.Note   `json:"notes,omitempty"`
	Columns []importer.Column `json:"columns,omitempty"`
	Ends    []int             `json:"ends,omitempty"`
}

func (s *Server) readDeck(w http.ResponseWriter, r *http.Request) error {
	columns, err := importer.ParseColumns(r.URL.Query().Get("columns"))
	if err != nil {
		return refusal.Malformed.Because("%v", err)
	}
	result, err := s.importFile(w, r, columns)
	if bad, ok := errors.AsType[*importer.Error](err); ok {
		why := refusal.Error{Code: "bad_deck", Reason: string(bad.Problem), Message: bad.Message}
		return reply(w, http.StatusUnprocessableEntity, BadDeck{why, result.Notes, result.Columns, result.Ends})
	} else if err != nil {
		return err
	}
	return reply(w, http.StatusOK, result)
}

func (s *Server) dealPractice(w http.ResponseWriter, r *http.Request) error {
	asked, err := language(r)
	if err != nil {
		return err
	}
	var seen []int
	if err := json.Unmarshal([]byte("["+r.URL.Query().Get("skip")+"]"), &seen); err != nil {
		return refusal.Malformed.Because("skip must list ids, separated by commas")
	}
	rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	return reply(w, http.StatusOK, practice.Deal(s.Hub.Library.Puzzles(asked), seen, rng))
}

func (s *Server) scorePractice(w http.ResponseWriter, r *http.Request) error {
	asked, err := language(r)
	if err != nil {
		return err
	}
	guess := struct{ ID, Pos int }{-1, -1}
	if err := readJSON(w, r, &guess); err != nil {
		return err
	}
	answer, err := practice.Score(s.Hub.Library.Puzzles(asked), guess.ID, guess.Pos)
	if err != nil {
		return err
	}
	return reply(w, http.StatusOK, answer)
}
