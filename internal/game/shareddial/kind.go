// Package shareddial holds the rules of Teams, Co-op and Party, in which the
// guessers turn one dial together.
package shareddial

import (
	"encoding/json"
	"errors"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
)

// The modes.
const (
	Teams game.Mode = "teams"
	Coop  game.Mode = "coop"
	Party game.Mode = "party"
)

// SuddenDeath is how a tie at the goal is broken.
type SuddenDeath string

// The kinds of sudden death.
const (
	TurnEach  SuddenDeath = "turnEach"
	FirstLead SuddenDeath = "firstLead"
)

// LockIn is how many guessers must confirm the dial.
type LockIn string

// The kinds of lock-in.
const (
	LockAll  LockIn = "all"
	LockMost LockIn = "most"
	LockAny  LockIn = "any"
)

var (
	goal        = game.NewSetting("goal", 10, 5, 10, 15, 20)
	suddenDeath = game.NewSetting("suddenDeath", TurnEach, TurnEach, FirstLead)
	lockIn      = game.NewSetting("lockIn", LockAll, LockAll, LockMost, LockAny)
)

// Rules are the host's choices, fixed for one game.
type Rules struct {
	Mode        game.Mode   `json:"mode"`
	Goal        int         `json:"goal"`
	SuddenDeath SuddenDeath `json:"suddenDeath"`
	LockIn      LockIn      `json:"lockIn"`
	desk.Rules
}

// Kind plugs the rules into a room.
var Kind = &game.Kind{
	Key: "dial",
	Modes: []game.ModeRules{
		{
			Mode: Teams, Cards: true, Teams: true, Fewest: 4, Suits: game.Range{From: 4, To: 14},
			Settings: []game.Setting{goal, suddenDeath, lockIn, game.PaceSetting},
		},
		{
			Mode: Coop, Cards: true, Fewest: 2, Suits: game.Range{From: 0, To: 2},
			Settings: []game.Setting{desk.WritingSetting, lockIn, game.PaceSetting},
		},
		{
			Mode: Party, Cards: true, Fewest: 2, Suits: game.Range{From: 15, To: game.MaxPlayers},
			Settings: []game.Setting{desk.WritingSetting, desk.CluesEachSetting, lockIn, game.PaceSetting},
		},
	},
	Moves: []game.Move{
		desk.PickCard, desk.Write, desk.Choose, desk.Redraw, game.Clue, game.Drag, Confirm, Hunch, Bet,
		game.StartTimer, game.Void, game.Next, game.Pass, game.End,
	},
	Unnumbered: desk.Unnumbered,
	New:        start,
	Load:       load,
	Wire: game.Wire{
		Name: "SharedDial", Fields: Fields{}, View: View{}, Recap: Recap{},
		Enums: []any{
			Phases, []Side{Left, Right}, []Turn{PlainTurn, CatchUpTurn, SuddenTurn, NoTurn}, dial.AwardKinds,
		},
		Constants: map[string]any{"COOP_WIN": CoopWin},
	},
}

func start(s game.Setup, env game.Env) game.Game {
	rules := Rules{
		Mode:        s.Mode,
		Goal:        game.Chosen[int](s.Choices, goal),
		SuddenDeath: game.Chosen[SuddenDeath](s.Choices, suddenDeath),
		LockIn:      game.Chosen[LockIn](s.Choices, lockIn),
		Rules:       desk.ChosenRules(s.Choices),
	}
	rules.AtOnce = rules.AtOnce && s.Mode != Teams
	return New(rules, s.FirstRound, s.Memory, env)
}

func load(data json.RawMessage) (game.Game, error) {
	g := &Game{}
	if err := json.Unmarshal(data, g); err != nil {
		return nil, err
	}
	if g.Scores == nil || !slices.Contains(Phases, g.Phase) {
		return nil, errors.New("the game has no scores or phase")
	}
	// Release c8ab7b9 saved no kind, and players could start only the lengths on offer.
	if t := &g.Round.Timer; t.Runs() && t.Kind == "" {
		t.Kind = game.ForAbsent
		if slices.Contains(game.TimerLengths, t.Seconds) {
			t.Kind = game.ByHand
		}
	}
	return g, nil
}
