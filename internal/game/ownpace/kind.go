// Package ownpace holds the rules of Own pace, in which people write and guess
// whenever they come by, and nobody waits for anybody.
package ownpace

import (
	"encoding/json"
	"errors"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
)

// OwnPace is the package's one mode.
const OwnPace game.Mode = "ownPace"

// Open is the one phase before the end.
const Open game.Phase = "open"

// There is no round that all share, so no move carries its number.
var moves = []game.Move{desk.PickCard, desk.Write, desk.Redraw, dial.Place, game.Void, game.End}

// Kind plugs the rules into a room.
var Kind = &game.Kind{
	Key:        "ownPace",
	Modes:      []game.ModeRules{{Mode: OwnPace, Format: 2, Cards: true, OverDays: true, Fewest: 1}},
	Moves:      moves,
	Unnumbered: moves,
	New:        start,
	Load:       load,
	Wire: game.Wire{
		Name: "OwnPace", Fields: Fields{}, View: View{}, Recap: Recap{},
		Enums: []any{[]game.Phase{Open}}, Constants: map[string]any{"MAX_UNGUESSED": maxUnguessed},
	},
}

func load(data json.RawMessage) (game.Game, error) {
	g := &Game{}
	if err := json.Unmarshal(data, g); err != nil {
		return nil, err
	}
	if g.From == nil || g.Phase != Open && g.Phase != game.Over {
		return nil, errors.New("the game has no players or phase")
	}
	return g, nil
}
