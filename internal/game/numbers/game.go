package numbers

import (
	"maps"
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
	Pace    game.Pace  `json:"pace,omitempty"`
	Phase   game.Phase `json:"phase"`
	Round   Round      `json:"round"`
	Results []PastTurn `json:"results,omitempty"`
	// Earlier counts the clues that each guesser used in turns that were cut short.
	Earlier    map[string]int `json:"earlier,omitempty"`
	EndedEarly bool           `json:"endedEarly,omitempty"`
}

// Round is one guesser's turn.
type Round struct {
	Number  int    `json:"number"`
	Guesser string `json:"guesser"`
	// Secret is 0 until someone proposes one.
	Secret int      `json:"secret,omitempty"`
	Agreed []string `json:"agreed,omitempty"`
	// Asked lists who has answered since everyone last had.
	Asked       []string   `json:"asked,omitempty"`
	Trail       []Step     `json:"trail,omitempty"`
	Suggestions []string   `json:"suggestions,omitempty"`
	Timer       game.Timer `json:"timer,omitzero"`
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
	// Passed marks a turn that the host or the clock ended.
	Passed bool `json:"passed,omitempty"`
	// Earlier counts the clues of the guesser's turns that were cut short.
	Earlier int    `json:"earlier,omitempty"`
	Trail   []Step `json:"trail,omitempty"`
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
	c.Earlier = maps.Clone(g.Earlier)
	c.Round.Agreed = slices.Clone(g.Round.Agreed)
	c.Round.Asked = slices.Clone(g.Round.Asked)
	c.Round.Trail = slices.Clone(g.Round.Trail)
	return &c
}

// Stage returns the phase and the round's number.
func (g *Game) Stage() (game.Phase, int) { return g.Phase, g.Round.Number }

// Timer returns the round's timer.
func (g *Game) Timer() *game.Timer { return &g.Round.Timer }

// enter begins a step, which has a timer of its own.
func (g *Game) enter(phase game.Phase) { g.Phase, g.Round.Timer = phase, game.Timer{} }

func (g *Game) begin(guesser string) {
	g.Phase, g.Round = Agreeing, Round{Number: g.Round.Number + 1, Guesser: guesser}
}

// carryClues makes the clues of an unfinished turn count towards the guesser's next one.
func (g *Game) carryClues(t game.Table) {
	maps.DeleteFunc(g.Earlier, func(id string, _ int) bool { return t.Person(id).ID == "" })
	if used := len(g.answeredSteps()); used > 0 {
		if g.Earlier == nil {
			g.Earlier = map[string]int{}
		}
		g.Earlier[g.Round.Guesser] += used
	}
}

func (g *Game) answeredSteps() []Step {
	return slices.DeleteFunc(slices.Clone(g.Round.Trail), func(s Step) bool { return !s.Answered })
}

// Returned gives someone who comes back under a new id their turn and their clues so far.
func (g *Game) Returned(was, now string, t game.Table) {
	if t.Has(was) || g.hadTurn(now) {
		return
	}
	for i := range g.Results {
		if g.Results[i].Player == was {
			g.Results[i].Player = now
		}
	}
	if used := g.Earlier[was]; used > 0 {
		g.Earlier[now] += used
		delete(g.Earlier, was)
	}
}

// Format is 2 once clues are carried over, which an older program would forget.
func (g *Game) Format() int {
	if len(g.Earlier) > 0 || slices.ContainsFunc(g.Results, func(r PastTurn) bool { return r.Earlier > 0 }) {
		return 2
	}
	return 1
}

func (g *Game) inTurn() bool { return g.Phase != game.Reveal && g.Phase != game.Over }

const suggestionCount = 12

func (g *Game) askAgain(env game.Env) {
	g.enter(Asking)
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
