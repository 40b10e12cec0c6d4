// Package numbers holds the rules of Numbers. It is pure: randomness and
// categories are passed in.
package numbers

import (
	"math/rand/v2"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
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

// Env is everything outside the game that a move may need.
type Env struct {
	game.Table
	Rand       *rand.Rand
	Categories []string
}

// Game is the whole state of one game, secrets included.
type Game struct {
	Max     int        `json:"max"`
	Phase   game.Phase `json:"phase"`
	Round   Round      `json:"round"`
	Results []Result   `json:"results,omitempty"`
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

// Result is a finished turn.
type Result struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	Secret int    `json:"secret,omitempty"`
	Found  bool   `json:"found,omitempty"`
	Trail  []Step `json:"trail,omitempty"`
}

// Ready refuses a table that is too short.
func Ready(t game.Table) *refusal.Error {
	if len(t.Present(game.Group)) < 2 {
		return refusal.NeedTwoPlayers
	}
	return nil
}

// New starts a game with numbers from 1 to highest, at a table that is Ready.
func New(highest, firstRound int, env Env) *Game {
	present := env.Present(game.Group)
	guesser := present[env.Rand.IntN(len(present))]
	return &Game{Max: highest, Phase: Agreeing, Round: Round{Number: firstRound, Guesser: guesser}}
}

// Clone returns a copy that moves can change without touching g.
func (g *Game) Clone() *Game {
	if g == nil {
		return nil
	}
	c := *g
	c.Results = slices.Clone(g.Results)
	c.Round.Agreed = slices.Clone(g.Round.Agreed)
	c.Round.Asked = slices.Clone(g.Round.Asked)
	c.Round.Trail = slices.Clone(g.Round.Trail)
	return &c
}

// Settle completes whatever no longer has anyone to wait for. It runs after
// every move and every change of who is present.
func (g *Game) Settle(env Env) {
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

func (g *Game) askAgain(env Env) {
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
