package game

import (
	"encoding/json"
	"slices"

	"wavelength/internal/refusal"
)

// Mode names a way to play, as the setting `mode` does.
type Mode string

// Kind is one family of rules. A room finds it by mode.
type Kind struct {
	// Key is the field of a saved room that holds the game.
	Key   string
	Modes []ModeRules
	// Moves lists the game's moves, in the order of `can`. Each carries the current round's number,
	// except those in Unnumbered, for which the game itself must refuse a late one.
	Moves, Unnumbered []Move
	// New starts a game at a table that is Ready.
	New func(Setup, Env) Game
	// Load reads a saved game, and refuses one that the rules could not play.
	Load func(json.RawMessage) (Game, error)
	Wire Wire
}

// ModeRules is what a room needs to know about a mode before a game starts.
type ModeRules struct {
	Mode Mode
	// Teams is set if players are on Coral or Teal, and Cards if the mode deals cards.
	Teams, Cards bool
	// OverDays is set if players need not be there together. Nobody is then treated as away, the host included.
	OverDays bool
	// Fewest is how many present players it takes to start.
	Fewest int
	// Suits is the range of group sizes to which the lobby suggests the mode.
	Suits    Range
	Settings []Setting
	// Defaults take the place of the settings' own, until the host chooses.
	Defaults Choices
	// Format is the first format of a saved room that holds the mode, or 0 for all.
	Format int
}

// Range includes both ends. The zero Range is empty.
type Range struct{ From, To int }

// Setup is what a game starts with.
type Setup struct {
	Mode    Mode
	Choices Choices
	// FirstRound is the first round's number. Numbers count up for a room's whole life.
	FirstRound int
	Memory
}

// Wire describes a game's messages, for the page's generated types and the test of the docs.
type Wire struct {
	// Name begins the names of the page's types.
	Name string
	// Fields, View and Recap are zero values of what Apply reads, and View and Recap return.
	Fields, View, Recap any
	// Enums has a slice of all values for each named string type.
	Enums     []any
	Constants map[string]any
}

// Ready refuses a table with too few players for the mode.
func (m ModeRules) Ready(t Table) *refusal.Error {
	switch {
	case m.OverDays && t.OneDevice:
		return refusal.NotNow
	case m.Teams && (t.Short(Coral) != nil || t.Short(Teal) != nil):
		return refusal.NeedTwoPerTeam
	case len(t.Present(Group)) >= m.Fewest:
		return nil
	case m.Fewest == 2:
		return refusal.NeedTwoPlayers
	}
	return refusal.NeedPlayers.At(m.Fewest)
}

// Registry lists the games that a server plays. A new room has the first mode.
type Registry []*Kind

// Find returns a mode's rules. The Kind is nil for an unknown mode.
func (r Registry) Find(mode Mode) (*Kind, ModeRules) {
	for _, kind := range r {
		for _, rules := range kind.Modes {
			if rules.Mode == mode {
				return kind, rules
			}
		}
	}
	return nil, ModeRules{}
}

// Modes lists every mode.
func (r Registry) Modes() (modes []Mode) {
	for _, kind := range r {
		for _, rules := range kind.Modes {
			modes = append(modes, rules.Mode)
		}
	}
	return modes
}

// Settings lists every mode's settings, each once.
func (r Registry) Settings() (settings []Setting) {
	for _, mode := range r.Modes() {
		_, rules := r.Find(mode)
		for _, s := range rules.Settings {
			if !slices.ContainsFunc(settings, func(listed Setting) bool { return listed.Key == s.Key }) {
				settings = append(settings, s)
			}
		}
	}
	return settings
}

// Moves lists every game's moves, each once.
func (r Registry) Moves() (moves []Move) {
	for _, kind := range r {
		moves = append(moves, Without(kind.Moves, moves)...)
	}
	return moves
}

// Owner returns a game that has a move, or nil. It prefers the game of a mode.
func (r Registry) Owner(move Move, mode Mode) *Kind {
	preferred, _ := r.Find(mode)
	for _, kind := range append(Registry{preferred}, r...) {
		if slices.Contains(kind.Moves, move) {
			return kind
		}
	}
	return nil
}

// Suggest returns the first mode that suits a number of players.
func (r Registry) Suggest(players int) Mode {
	for _, kind := range r {
		for _, rules := range kind.Modes {
			if rules.Suits != (Range{}) && rules.Suits.From <= players && players <= rules.Suits.To {
				return rules.Mode
			}
		}
	}
	return ""
}
