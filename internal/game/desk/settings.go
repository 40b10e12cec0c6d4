package desk

import "wavelength/internal/game"

// WritingStyle is whether psychics take turns.
type WritingStyle string

// The ways to write clues.
const (
	InTurn WritingStyle = "inTurn"
	AtOnce WritingStyle = "atOnce"
)

// The settings of the modes in which everyone can write at once.
var (
	WritingSetting   = game.NewSetting("writing", InTurn, InTurn, AtOnce).Since(2)
	CluesEachSetting = game.NewSetting("cluesEach", 0, 0, 1, 2, 3, 4, mostCluesEach).Since(2)
)

const mostCluesEach = 5

// Rules are the host's choices about clues and time. The zero Rules are turns without a clock.
type Rules struct {
	AtOnce bool `json:"atOnce,omitempty"`
	// CluesEach is 0 to go by the size of the group.
	CluesEach int       `json:"cluesEach,omitempty"`
	Pace      game.Pace `json:"pace,omitempty"`
}

// ChosenRules reads the settings.
func ChosenRules(c game.Choices) Rules {
	return Rules{
		AtOnce:    game.Chosen[WritingStyle](c, WritingSetting) == AtOnce,
		CluesEach: game.Chosen[int](c, CluesEachSetting),
		Pace:      game.ChosenPace(c),
	}
}

// Each returns how many clues each player gives in one set.
func (r Rules) Each(t game.Table) int {
	switch players := len(t.Present(game.Group)); {
	case r.CluesEach > 0:
		return r.CluesEach
	case players <= 3:
		return 3
	case players <= 5:
		return 2
	}
	return 1
}
