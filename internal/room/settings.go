package room

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

// ClueRules is how firmly the referee acts.
type ClueRules string

// The referee's settings.
const (
	CluesWarn   ClueRules = "warn"
	CluesStrict ClueRules = "strict"
	CluesOff    ClueRules = "off"
)

var (
	clueRules    = game.NewSetting("clueRules", CluesWarn, CluesWarn, CluesStrict, CluesOff)
	language     = game.NewSetting("language", deck.Languages[0], deck.Languages...)
	guestCards   = game.NewSetting("guestCards", false, false, true)
	safe         = game.NewSetting("safe", false, false, true).Since(2)
	approveClues = game.NewSetting("approveClues", false, false, true).Since(2)
)

// The keys whose values are lists, and so not a game.Setting.
const (
	decksKey = "decks"
	cardsKey = "cards"
)

func modeSetting(games game.Registry) game.Setting {
	modes := games.Modes()
	return game.NewSetting("mode", modes[0], modes...)
}

// AllSettings lists the room's own settings, and then its games'.
func AllSettings(games game.Registry) []game.Setting {
	return append([]game.Setting{modeSetting(games), clueRules, language, guestCards, safe, approveClues}, games.Settings()...)
}

// Settings are the host's choices. They never change once made, so clones share them.
type Settings struct {
	Decks []string
	// chosen has only what the host has set. inEffect adds the mode's defaults.
	chosen, inEffect game.Choices

	// These repeat the choices that the room itself reads.
	Mode         game.Mode
	ClueRules    ClueRules
	Language     string
	GuestCards   bool
	Safe         bool
	ApproveClues bool
	// shown is the JSON that every state carries. saved leaves out the newer settings that were never set.
	shown, saved json.RawMessage
	format       int
}

func newSettings(games game.Registry, choices game.Choices, decks []string) Settings {
	s := Settings{
		Decks: decks, chosen: choices, inEffect: game.Choices{},
		Mode:       game.Chosen[game.Mode](choices, modeSetting(games)),
		ClueRules:  game.Chosen[ClueRules](choices, clueRules),
		Language:   game.Chosen[string](choices, language),
		GuestCards: game.Chosen[bool](choices, guestCards),
		Safe:       game.Chosen[bool](choices, safe),
	}
	s.ApproveClues = s.Safe && game.Chosen[bool](choices, approveClues)
	_, mode := games.Find(s.Mode)
	maps.Copy(s.inEffect, mode.Defaults)
	maps.Copy(s.inEffect, choices)
	s.format = mode.Format
	shown, saved := map[string]any{decksKey: decks}, map[string]any{decksKey: decks}
	for _, setting := range AllSettings(games) {
		shown[setting.Key] = game.Chosen[any](s.inEffect, setting)
		if _, set := choices[setting.Key]; set || setting.Format == 0 {
			saved[setting.Key], s.format = shown[setting.Key], max(s.format, setting.Format)
		}
	}
	// These hold only strings, numbers and booleans.
	s.shown, _ = json.Marshal(shown)
	s.saved, _ = json.Marshal(saved)
	return s
}

func defaultSettings(games game.Registry, wantedLanguage string) Settings {
	choices := game.Choices{}
	if slices.Contains(deck.Languages, wantedLanguage) {
		choices[language.Key] = wantedLanguage
	}
	return newSettings(games, choices, deck.DefaultDecks)
}

// configure changes only the keys that it is given. A null changes nothing.
func configure(c call) error {
	var change map[string]json.RawMessage
	if json.Unmarshal(c.fields.Settings, &change) != nil || change == nil {
		return refusal.Malformed.Because("settings must be an object")
	}
	choices, err := changedChoices(c.games, c.Settings.chosen, change)
	if err != nil {
		return err
	}
	lists, err := game.Decode[struct {
		Decks []string     `json:"decks"`
		Cards *[]deck.Card `json:"cards"`
	}](c.fields.Settings)
	if err != nil {
		return err
	}
	decks := c.Settings.Decks
	if lists.Decks != nil {
		decks = slices.Clone(lists.Decks)
		slices.Sort(decks)
		decks = slices.Clone(slices.Compact(decks))
	}
	if to := game.Chosen[string](choices, language); to != c.Settings.Language {
		decks = c.env.Library.ChoiceIn(to, decks)
	}
	c.clearGame()
	c.Settings = newSettings(c.games, choices, decks)
	if c.Settings.Safe {
		c.makeSafe()
	}
	if err := checkDecks(lists.Decks, c.env.Library.IDs()); err != nil || lists.Cards == nil {
		return err
	}
	return c.setOwnCards(nil, *lists.Cards)
}

// changedChoices matches keys in any case, as Go's decoder does for every other field.
func changedChoices(games game.Registry, before game.Choices, change map[string]json.RawMessage) (game.Choices, error) {
	choices, settings := maps.Clone(before), AllSettings(games)
	for _, key := range slices.Sorted(maps.Keys(change)) {
		i := slices.IndexFunc(settings, func(s game.Setting) bool { return strings.EqualFold(s.Key, key) })
		switch {
		case strings.EqualFold(key, decksKey) || strings.EqualFold(key, cardsKey):
		case i < 0:
			return nil, refusal.Malformed.Because("there is no setting %.40q", key)
		case string(change[key]) != "null":
			value, err := settings[i].Parse(change[key])
			if err != nil {
				return nil, err
			}
			choices[settings[i].Key] = value
		}
	}
	return choices, nil
}

func checkDecks(chosen, ids []string) error {
	if len(game.Without(chosen, ids)) > 0 {
		return refusal.Malformed.Because("each of decks must be one of %v", ids)
	}
	return nil
}
