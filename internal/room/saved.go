package room

import (
	"encoding/json"
	"errors"
	"fmt"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
)

// ErrNewer is a room that a later release saved. It must be left as it is.
var ErrNewer = errors.New("the room was saved by a newer version")

// saved is a room's JSON. The game is one more field, under its Kind's key.
type saved struct {
	Format int `json:"format"`
	*State
	Settings   json.RawMessage `json:"settings"`
	AddedCards []deck.Card     `json:"addedCards,omitempty"`
}

// Encode returns the room as it is saved, without the parts that are saved apart.
func (s *State) Encode() ([]byte, error) {
	data, err := json.Marshal(saved{s.format(), s, s.Settings.saved, s.Own.Cards[len(s.SavedCards.Cards):]})
	if err != nil || s.Game == nil {
		return data, err
	}
	kind, _ := s.mode()
	return WithFields(data, map[string]game.Game{kind.Key: s.Game})
}

// EncodeCards returns the room's own cards as they are saved.
func (s *State) EncodeCards() ([]byte, error) { return json.Marshal(s.SavedCards.Cards) }

// Decode reads a saved room. cards may be empty.
func Decode(games game.Registry, state, cards []byte) (*State, error) {
	s := &State{games: games, Standings: firstStandings(), Audience: &Audience{}}
	read := saved{State: s}
	err := json.Unmarshal(state, &read)
	switch {
	case read.Format > Format:
		return nil, fmt.Errorf("%w (format %d)", ErrNewer, read.Format)
	case err != nil:
		return nil, fmt.Errorf("reading the room: %w", err)
	case read.Format < 1 || s.Code == "":
		return nil, errors.New("the saved room has no format or code")
	}
	if s.Settings, err = decodeSettings(games, read.Settings); err != nil {
		return nil, fmt.Errorf("reading the settings: %w", err)
	}
	if s.Game, err = s.decodeGame(state); err != nil {
		return nil, fmt.Errorf("reading the game: %w", err)
	}
	var own []deck.Card
	if len(cards) > 0 {
		if err := json.Unmarshal(cards, &own); err != nil {
			return nil, fmt.Errorf("reading the room's cards: %w", err)
		}
	}
	s.SavedCards = deck.New(deck.OwnID, own)
	if s.Own = s.SavedCards; read.AddedCards != nil {
		s.Own = s.Own.With(read.AddedCards...)
	}
	s.recorded = s.Phase() == game.Over
	s.giveMissingFaces()
	return s, nil
}

// EncodeStandings returns the room's standings as they are saved.
func (s *State) EncodeStandings() ([]byte, error) { return json.Marshal(s.Standings) }

// DecodeStandings reads the standings of a room that has just been decoded. data may be empty.
func (s *State) DecodeStandings(data []byte) error {
	if len(data) == 0 {
		return nil
	}
	return json.Unmarshal(data, s.Standings)
}

// EncodeWatchers returns the watchers' scores as they are saved.
func (s *State) EncodeWatchers() ([]byte, error) { return json.Marshal(s.Audience.Watchers) }

// DecodeAudience reads the audience of a room that has just been decoded.
func (s *State) DecodeAudience(watchCode string, watchers []byte) error {
	s.Audience.WatchCode = watchCode
	return json.Unmarshal(watchers, &s.Audience.Watchers)
}

// decodeSettings takes a value that it does not know, such as a mode or a language, for a later release's.
func decodeSettings(games game.Registry, data json.RawMessage) (Settings, error) {
	var values map[string]json.RawMessage
	var decks []string
	if err := errors.Join(json.Unmarshal(data, &values), json.Unmarshal(values[decksKey], &decks)); err != nil {
		return Settings{}, err
	}
	choices := game.Choices{}
	for _, setting := range AllSettings(games) {
		if raw, set := values[setting.Key]; set {
			value, err := setting.Parse(raw)
			if err != nil {
				return Settings{}, fmt.Errorf("%w (%s is %.40s)", ErrNewer, setting.Key, raw)
			}
			choices[setting.Key] = value
		}
	}
	return newSettings(games, choices, decks), nil
}

func (s *State) decodeGame(state []byte) (game.Game, error) {
	var fields map[string]json.RawMessage
	kind, _ := s.mode()
	if err := json.Unmarshal(state, &fields); err != nil || fields[kind.Key] == nil {
		return nil, err
	}
	return kind.Load(fields[kind.Key])
}
