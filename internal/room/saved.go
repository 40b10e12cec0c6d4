package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/shareddial"
)

// Format is the version of a saved room. A change to what State's JSON means
// needs a new version, and an upgrade from the old one in Decode.
const Format = 1

// ErrNewerFormat is a room that a later release saved.
var ErrNewerFormat = errors.New("the room was saved by a newer version")

type saved struct {
	Format int `json:"format"`
	*State
}

// Encode returns the room as it is saved, without its own cards.
func (s *State) Encode() ([]byte, error) { return json.Marshal(saved{Format, s}) }

// EncodeCards returns the room's own cards as they are saved.
func (s *State) EncodeCards() ([]byte, error) { return json.Marshal(s.Own.Cards) }

// Decode reads a saved room. cards may be empty.
func Decode(state, cards []byte) (*State, error) {
	read := saved{State: &State{}}
	err := json.Unmarshal(state, &read)
	if read.Format > Format {
		return nil, fmt.Errorf("%w (format %d)", ErrNewerFormat, read.Format)
	}
	if err != nil {
		return nil, fmt.Errorf("reading the room: %w", err)
	}
	if read.Format != Format || !read.sound() {
		return nil, errors.New("the saved room is incomplete")
	}
	var own []deck.Card
	if len(cards) > 0 {
		if err := json.Unmarshal(cards, &own); err != nil {
			return nil, fmt.Errorf("reading the room's cards: %w", err)
		}
	}
	read.Own = deck.New(deck.OwnID, own)
	return read.State, nil
}

// sound checks what the rules take for granted.
func (s *State) sound() bool {
	if s.Code == "" || s.Settings.validateChoices() != nil {
		return false
	}
	if g := s.Dial; g != nil {
		return s.Numbers == nil && g.Scores != nil && slices.Contains(shareddial.Phases, g.Phase)
	}
	if g := s.Numbers; g != nil {
		asked := g.Phase == numbers.Answering || g.Phase == numbers.Picking
		return g.Max > 0 && slices.Contains(numbers.Phases, g.Phase) &&
			(!asked || len(g.Round.Trail) > 0) && (g.Phase != game.Reveal || len(g.Results) > 0)
	}
	return true
}
