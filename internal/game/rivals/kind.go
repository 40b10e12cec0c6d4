// Package rivals holds the rules of Rivals, in which everyone places a needle
// of their own and plays for themselves.
package rivals

import (
	"encoding/json"
	"errors"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
)

// Rivals is the package's one mode.
const Rivals game.Mode = "rivals"

// Phases lists a round's phases in order.
var Phases = []game.Phase{desk.Writing, desk.Choosing, desk.Cluing, desk.Guessing, game.Reveal, game.Over}

// maxRounds is 0 to play every clue.
var maxRounds = game.NewSetting("maxRounds", 16, 8, 16, 32, 0).Since(2)

// Kind plugs the rules into a room.
var Kind = &game.Kind{
	Key: "rivals",
	Modes: []game.ModeRules{{
		Mode: Rivals, Format: 2, Cards: true, Fewest: 3, Suits: game.Range{From: 3, To: 3},
		Settings: []game.Setting{desk.WritingSetting, desk.CluesEachSetting, maxRounds, game.PaceSetting},
		Defaults: game.Choices{desk.WritingSetting.Key: desk.AtOnce},
	}},
	Moves: []game.Move{
		desk.PickCard, desk.Write, desk.Choose, desk.Redraw, game.Clue, dial.Place, game.StartTimer, game.Void, game.Next, game.Pass, game.End,
	},
	Unnumbered: desk.Unnumbered,
	New:        start,
	Load:       load,
	Wire:       game.Wire{Name: "Rivals", Fields: Fields{}, View: View{}, Recap: Recap{}, Enums: []any{Phases}},
}

func load(data json.RawMessage) (game.Game, error) {
	g := &Game{}
	if err := json.Unmarshal(data, g); err != nil {
		return nil, err
	}
	if g.Each <= 0 || !slices.Contains(Phases, g.Phase) {
		return nil, errors.New("the game has no clues to give or no phase")
	}
	return g, nil
}
