package shareddial

import (
	"maps"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
)

// Betting follows the guess in Teams.
const Betting game.Phase = "bet"

// Phases lists a round's phases in order.
var Phases = []game.Phase{desk.Writing, desk.Choosing, desk.Cluing, desk.Guessing, Betting, game.Reveal, game.Over}

// Game is the whole state of one game, secrets included.
type Game struct {
	Rules     Rules             `json:"rules"`
	Phase     game.Phase        `json:"phase"`
	Round     Round             `json:"round"`
	Scores    map[game.Team]int `json:"scores"`
	Desks     desk.Desks        `json:"desks,omitzero"`
	Psychics  desk.Queue        `json:"psychics,omitempty"`
	Played    int               `json:"played,omitempty"`
	CardsLeft int               `json:"cardsLeft,omitempty"`
	// SuddenTurns counts the turns until sudden death compares the scores.
	SuddenTurns int           `json:"suddenTurns,omitempty"`
	Winner      game.Team     `json:"winner,omitempty"`
	History     []PastRound   `json:"history,omitempty"`
	Averages    game.Averages `json:"averages,omitempty"`
}

// Round is one clue and the team's guess at it.
type Round struct {
	desk.Round
	Team game.Team `json:"team"`
	Kind Turn      `json:"kind"`
	Dial int       `json:"dial"`
	// By is who last moved the dial.
	By        string          `json:"by,omitempty"`
	Confirmed []string        `json:"confirmed,omitempty"`
	Hunches   dial.Needles    `json:"hunches,omitempty"`
	Votes     map[string]Side `json:"votes,omitempty"`
	Bet       Side            `json:"bet,omitempty"`
	Points    int             `json:"points,omitempty"`
	BetPoint  int             `json:"betPoint,omitempty"`
	// Then is what follows the reveal.
	Then Turn `json:"then,omitempty"`
}

// Turn says why a round is played.
type Turn string

// The kinds of turn. NoTurn follows a game's last round.
const (
	PlainTurn   Turn = "plain"
	CatchUpTurn Turn = "catchUp"
	SuddenTurn  Turn = "suddenDeath"
	NoTurn      Turn = "over"
)

// New starts a game.
func New(rules Rules, firstRound int, memory game.Memory, env game.Env) *Game {
	g := &Game{Rules: rules, Psychics: memory.Psychics, Scores: map[game.Team]int{game.Group: 0}}
	if rules.AtOnce {
		g.Desks.LastID = memory.LastDesk
	}
	team := game.Group
	switch rules.Mode {
	case Teams:
		team = []game.Team{game.Coral, game.Teal}[env.Rand.IntN(2)]
		g.Scores = map[game.Team]int{team: 0, team.Other(): 1}
	case Coop:
		g.CardsLeft = coopStack
	}
	g.begin(firstRound, team, PlainTurn, env)
	return g
}

// Clone returns a copy that moves can change without touching g.
func (g *Game) Clone() game.Game {
	c := *g
	c.Scores = maps.Clone(g.Scores)
	c.Desks = g.Desks.Clone()
	c.History = slices.Clip(g.History) // records never change, so clones share them
	c.Round.Confirmed = slices.Clone(g.Round.Confirmed)
	c.Round.Votes = maps.Clone(g.Round.Votes)
	return &c
}

// Stage returns the phase and the round's number.
func (g *Game) Stage() (game.Phase, int) { return g.Phase, g.Round.Number }

// Timer returns the round's timer.
func (g *Game) Timer() *game.Timer { return &g.Round.Timer }

// Format is 2 with hunches, a held guess or a timer on the psychic. The newer settings have their own Format.
func (g *Game) Format() int {
	hunches := len(g.Round.Hunches) > 0 || slices.ContainsFunc(g.History, func(r PastRound) bool { return len(r.Needles) > 0 })
	if hunches || g.Round.Held() || g.Round.Timer.Runs() && (g.Phase == desk.Choosing || g.Phase == desk.Cluing) {
		return 2
	}
	return 1
}

func (g *Game) begin(number int, team game.Team, kind Turn, env game.Env) {
	g.Round = Round{Round: desk.Round{Number: number}, Team: team, Kind: kind, Dial: dial.Middle}
	switch {
	case !g.Rules.AtOnce:
		g.Phase = desk.Choosing
		g.deal(env)
	case len(g.Desks.Written) > 0:
		g.playClue(env)
	case g.Rules.Mode == Coop:
		g.Phase = desk.Writing
		g.Desks.Begin(desk.Share{Stack: g.CardsLeft}, g.Psychics, env)
	default:
		g.Phase = desk.Writing
		g.Desks.Begin(desk.Share{Each: g.Rules.Each(env.Table)}, g.Psychics, env)
	}
}

// deal gives the round its psychic, card and target, once the team can begin.
func (g *Game) deal(env game.Env) {
	if env.Short(g.Round.Team) == nil {
		g.Round.Deal(g.Psychics.Order(env.Present(g.Round.Team))[0], env)
		g.Psychics = g.Psychics.After(g.Round.Psychic, env.Table)
	}
}

func (g *Game) playClue(env game.Env) {
	g.Round.Play(g.Desks.Draw(g.Psychics.Last(), env))
	g.Phase, g.Psychics = desk.Guessing, g.Psychics.After(g.Round.Psychic, env.Table)
}

// Side is where a team bets that the target lies, seen from the dial.
type Side string

// The sides.
const (
	Left  Side = "left"
	Right Side = "right"
)

func (s Side) holds(target, needle int) bool {
	return s == Left && target < needle || s == Right && target > needle
}
