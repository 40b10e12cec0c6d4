package room

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
)

// NumbersMode is the one mode without a dial.
const NumbersMode shareddial.Mode = "numbers"

// ClueRules is how firmly the referee acts.
type ClueRules string

// The referee's settings.
const (
	CluesWarn   ClueRules = "warn"
	CluesStrict ClueRules = "strict"
	CluesOff    ClueRules = "off"
)

// What each setting may be. The page offers the same lists.
var (
	Modes        = []shareddial.Mode{shareddial.Teams, shareddial.Coop, shareddial.Party, NumbersMode}
	Goals        = []int{5, 10, 15, 20}
	SuddenDeaths = []shareddial.SuddenDeath{shareddial.TurnEach, shareddial.FirstLead}
	LockIns      = []shareddial.LockIn{shareddial.LockAll, shareddial.LockMost, shareddial.LockAny}
	ClueRuleSets = []ClueRules{CluesWarn, CluesStrict, CluesOff}
	NumberRanges = []int{10, 20}
)

// Settings are the host's choices.
type Settings struct {
	shareddial.Rules
	ClueRules  ClueRules `json:"clueRules"`
	NumberMax  int       `json:"numberMax"`
	Language   string    `json:"language"`
	Decks      []string  `json:"decks"`
	GuestCards bool      `json:"guestCards"`
}

func defaultSettings(language string) Settings {
	if !slices.Contains(deck.Languages, language) {
		language = deck.Languages[0]
	}
	return Settings{
		Rules:     shareddial.Rules{Mode: shareddial.Teams, Goal: 10, SuddenDeath: shareddial.TurnEach, LockIn: shareddial.LockAll},
		ClueRules: CluesWarn, NumberMax: 10, Language: language, Decks: deck.Themes,
	}
}

// configure decodes over the current settings, so absent keys keep their values.
func configure(c call) error {
	change := struct {
		Settings
		Cards *[]deck.Card `json:"cards"`
	}{Settings: c.Settings}
	change.Decks = nil // or the decoder would write into the list that clones share
	decoder := json.NewDecoder(bytes.NewReader(c.action.Settings))
	decoder.DisallowUnknownFields()
	if !bytes.HasPrefix(c.action.Settings, []byte("{")) {
		return refusal.Malformed.Because("settings must be an object")
	}
	if err := decoder.Decode(&change); err != nil {
		return Undecodable(err)
	}
	if err := change.validate(c.env.Library); err != nil {
		return err
	}
	if change.Decks == nil {
		change.Decks = c.Settings.Decks
	} else {
		slices.Sort(change.Decks)
		change.Decks = slices.Clone(slices.Compact(change.Decks))
	}
	c.Settings = change.Settings
	c.clearGame()
	if change.Cards != nil {
		return c.setOwnCards(nil, *change.Cards)
	}
	return nil
}

// Undecodable words a JSON error without Go's names in it.
func Undecodable(err error) *refusal.Error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return refusal.Malformed.Because("expected a JSON object")
		}
		key := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
		return refusal.Malformed.Because("%s cannot be that %.40s", key, wrong.Value)
	}
	return refusal.Malformed.Because("%.100s", err.Error())
}

// validateChoices checks all but the decks, which depend on the server.
func (s Settings) validateChoices() error {
	return cmp.Or(
		oneOf("mode", s.Mode, Modes),
		oneOf("goal", s.Goal, Goals),
		oneOf("suddenDeath", s.SuddenDeath, SuddenDeaths),
		oneOf("lockIn", s.LockIn, LockIns),
		oneOf("clueRules", s.ClueRules, ClueRuleSets),
		oneOf("numberMax", s.NumberMax, NumberRanges),
		oneOf("language", s.Language, deck.Languages),
	)
}

func (s Settings) validate(library *deck.Library) error {
	if err := s.validateChoices(); err != nil {
		return err
	}
	var ids []string
	for _, d := range library.Decks(s.Language) {
		ids = append(ids, d.ID)
	}
	for _, id := range s.Decks {
		if err := oneOf("each of decks", id, ids); err != nil {
			return err
		}
	}
	return nil
}

func oneOf[T comparable](key string, value T, allowed []T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return refusal.Malformed.Because("%s must be one of %v", key, allowed)
}

// suggestedMode fits the number of people present.
func suggestedMode(present int) shareddial.Mode {
	const fewestForTeams, mostForTeams = 4, 14
	switch {
	case present < fewestForTeams:
		return shareddial.Coop
	case present > mostForTeams:
		return shareddial.Party
	}
	return shareddial.Teams
}
