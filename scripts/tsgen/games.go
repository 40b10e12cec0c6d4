package main

import (
	"fmt"
	"reflect"
	"strings"

	"wavelength/internal/game"
	"wavelength/internal/room"
	"wavelength/internal/wire"
)

// gameEnums lists the values of every named string type in the games' messages and settings.
func gameEnums(games game.Registry) []any {
	enums := []any{games.Moves()}
	for _, kind := range games {
		enums = append(enums, kind.Wire.Enums...)
	}
	for _, setting := range room.AllSettings(games) {
		if t := reflect.TypeOf(setting.Default); t.PkgPath() != "" {
			enums = append(enums, setting.Values)
		}
	}
	return enums
}

func (w *writer) settings(settings []game.Setting) {
	values, fields := map[string][]any{}, ""
	for _, s := range settings {
		values[s.Key] = s.Values
		fields += fmt.Sprintf("  %s: %s;\n", s.Key, w.typeOf(reflect.TypeOf(s.Default)))
	}
	w.constants(map[string]any{"SETTING_VALUES": values})
	fmt.Fprintf(w, "export interface Settings {\n%s  decks: string[];\n}\n", fields)
	fmt.Fprintln(w, "export type SettingsChange = Partial<Settings> & { cards?: Card[] };")
}

type modeRules struct {
	Teams    bool     `json:"teams"`
	Cards    bool     `json:"cards"`
	OverDays bool     `json:"overDays"`
	Fewest   int      `json:"fewest"`
	Settings []string `json:"settings"`
}

// roundHead is all that the page may assume of a round whose mode it does not know.
type roundHead struct {
	Round *struct {
		Number int `json:"number"`
	} `json:"round,omitempty" ts:"RoundHead"`
}

func (w *writer) games(games game.Registry) {
	var views, recaps strings.Builder
	rules, fields := map[game.Mode]modeRules{}, []any{wire.Incoming{}, room.Fields{}}
	for _, kind := range games {
		w.constants(kind.Wire.Constants)
		w.declare(kind.Wire.Name+"View", kind.Wire.View)
		w.declare(kind.Wire.Name+"Recap", kind.Wire.Recap)
		fields = append(fields, kind.Wire.Fields)
		for _, mode := range kind.Modes {
			keys := []string{}
			for _, s := range mode.Settings {
				keys = append(keys, s.Key)
			}
			rules[mode.Mode] = modeRules{mode.Teams, mode.Cards, mode.OverDays, mode.Fewest, keys}
			fmt.Fprintf(&views, "  %s: %sView;\n", mode.Mode, kind.Wire.Name)
			fmt.Fprintf(&recaps, "  %s: %sRecap;\n", mode.Mode, kind.Wire.Name)
		}
	}
	w.constants(map[string]any{"MODE_RULES": rules})
	fmt.Fprintf(w, "export interface ViewOf {\n%s}\nexport interface RecapOf {\n%s}\n", &views, &recaps)
	fmt.Fprintln(w, "export interface RoundHead {\n  number: number;\n}")
	w.declare("Incoming", fields...)
	w.declare("State", wire.State{}, roundHead{})
}
