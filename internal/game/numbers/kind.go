// Package numbers holds the rules of Numbers, in which a guesser finds the
// others' secret number from their clues.
package numbers

import (
	"encoding/json"
	"errors"
	"slices"

	"wavelength/internal/game"
)

// Numbers is the package's one mode.
const Numbers game.Mode = "numbers"

var highest = game.NewSetting("numberMax", 10, 10, 20)

// Kind plugs the rules into a room.
var Kind = &game.Kind{
	Key:   "numbers",
	Modes: []game.ModeRules{{Mode: Numbers, Fewest: 2, Settings: []game.Setting{highest, game.PaceSetting}}},
	Moves: []game.Move{game.Clue, Propose, Agree, Ask, Withdraw, Pick, GiveUp, game.Void, game.Next, game.Pass, game.End},
	New: func(s game.Setup, env game.Env) game.Game {
		g := New(game.Chosen[int](s.Choices, highest), s.FirstRound, env)
		g.Pace = game.ChosenPace(s.Choices)
		return g
	},
	Load: load,
	Wire: game.Wire{
		Name: "Numbers", Fields: Fields{}, View: View{}, Recap: Recap{},
		Enums: []any{Phases}, Constants: map[string]any{"MAX_CATEGORY": MaxCategoryLength},
	},
}

func load(data json.RawMessage) (game.Game, error) {
	g := &Game{}
	if err := json.Unmarshal(data, g); err != nil {
		return nil, err
	}
	asked := g.Phase == Answering || g.Phase == Picking
	if g.Max <= 0 || !slices.Contains(Phases, g.Phase) || asked && len(g.Round.Trail) == 0 || g.Phase == game.Reveal && len(g.Results) == 0 {
		return nil, errors.New("the game lacks what its phase needs")
	}
	return g, nil
}
