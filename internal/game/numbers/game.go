package numbers

import (
	"slices"

	"wavelength/internal/game"
)

// The phases of a round before its reveal. The last three repeat after a wrong pick.
const (
	Agreeing  game.Phase = "agree"
	Asking    game.Phase = "ask"
	Answering game.Phase = "answer"
	Picking   game.Phase = "pick"
)

// Phases lists a round's phases in order.
var Phases = []game.Phase{Agreeing, Asking, Answering, Picking, game.Reveal, game.Over}

// Game is the whole state of one game, secrets included.
type Game struct {
	Max     int        `json:"max"`
	Phase   game.Phase `json:"phase"`
	Round   Round      `json:"round"`
	Results []PastTurn `json:"results,omitempty"`
}

// Round is one guesser's turn.
type Round struct {
	Number  int    `json:"number"`
	Guesser string `json:"guesser"`
	// Secret is 0 until someone proposes one.
	Secret int      `json:"secret,omitempty"`
	Agreed []string `json:"agreed,omitempty"`
	// Asked lists who has answered since everyone last had.
	Asked       []string `json:"asked,omitempty"`
	Trail       []Step   `json:"trail,omitempty"`
	Suggestions []string `json:"suggestions,omitempty"`
}

// Step is one question, with its clue and the guess as they come. An empty
// clue in an answered step was said aloud.
type Step struct {
	Player   string `json:"player"`
	Name     string `json:"name"`
	Category string `json:"category"`
	Clue     string `json:"clue,omitempty"`
	Answered bool   `json:"answered,omitempty"`
	Pick     int    `json:"pick,omitempty"`
}

// PastTurn is a finished turn.
type PastTurn struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	Secret int    `json:"secret,omitempty"`
	Found  bool   `json:"found,omitempty"`
	Trail  []Step `json:"trail,omitempty"`
}

// New starts a game with numbers from 1 to highest.
func New(highest, firstRound int, env game.Env) *Game {
	present := env.Present(game.Group)
	guesser := present[env.Rand.IntN(len(present))]
	return &Game{Max: highest, Phase: Agreeing, Round: Round{Number: firstRound, Guesser: guesser}}
}

// Clone returns a copy that moves can change without touching g.
func (g *Game) Clone() game.Game {
	c := *g
	c.Results = slices.Clone(g.Results)
	c.Round.Agreed = slices.Clone(g.Round.Agreed)
	c.Round.Asked = slices.Clone(g.Round.Asked)
	c.Round.Trail = slices.Clone(g.Round.Trail)
	return &c
}

// Stage returns the phase and the round's number.
func (g *Game) Stage() (game.Phase, int) { return g.Phase, g.Round.Number }

// Outcome is empty, as Numbers has no psychics.
func (g *Game) Outcome() game.Outcome { return game.Outcome{} }

// Settle completes whatever no longer has anyone to wait for.
func (g *Game) Settle(env game.Env) {
	r := &g.Round
	r.Agreed = slices.DeleteFunc(r.Agreed, func(id string) bool { return !env.Has(id) })
	switch others := g.others(env.Table); {
	case len(env.Present(game.Group)) == 0:
	case g.Phase == Agreeing && r.Secret != 0:
		missing := len(game.Without(others, r.Agreed))
		if len(others) > 0 && (missing == 0 || env.OneDevice && missing < len(others)) {
			g.askAgain(env)
		}
	case g.Phase == Answering && !env.Seat(g.step().Player).Present:
		r.Trail = r.Trail[:len(r.Trail)-1]
		g.askAgain(env)
	}
}

// Returned records that a player who left is back under a new seat, so that
// they do not get a second turn.
func (g *Game) Returned(was, now string) {
	for i := range g.Results {
		if g.Results[i].Player == was {
			g.Results[i].Player = now
		}
	}
}

const suggestionCount = 12

func (g *Game) askAgain(env game.Env) {
	g.Phase = Asking
	g.Round.Suggestions = nil
	used := g.usedCategories()
	for _, i := range env.Rand.Perm(len(env.Categories)) {
		if len(g.Round.Suggestions) == suggestionCount {
			break
		}
		if !used.has(env.Categories[i]) {
			g.Round.Suggestions = append(g.Round.Suggestions, env.Categories[i])
		}
	}
}

func (g *Game) step() *Step { return &g.Round.Trail[len(g.Round.Trail)-1] }
