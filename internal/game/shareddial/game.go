package shareddial

import (
	"maps"
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/dial"
)

// The phases of a round before its reveal.
const (
	Choosing game.Phase = "choose"
	Cluing   game.Phase = "clue"
	Guessing game.Phase = "guess"
	Betting  game.Phase = "bet"
)

// Phases lists a round's phases in order.
var Phases = []game.Phase{Choosing, Cluing, Guessing, Betting, game.Reveal, game.Over}

// Game is the whole state of one game, secrets included.
type Game struct {
	Rules  Rules             `json:"rules"`
	Phase  game.Phase        `json:"phase"`
	Round  Round             `json:"round"`
	Scores map[game.Team]int `json:"scores"`
	// Psychics lists those who have had a turn, longest ago first.
	Psychics  []string `json:"psychics,omitempty"`
	Played    int      `json:"played,omitempty"`
	CardsLeft int      `json:"cardsLeft,omitempty"`
	// SuddenTurns counts the turns until sudden death compares the scores.
	SuddenTurns int           `json:"suddenTurns,omitempty"`
	Winner      game.Team     `json:"winner,omitempty"`
	History     []PastRound   `json:"history,omitempty"`
	Averages    dial.Averages `json:"averages,omitempty"`
}

// Round is one psychic's turn. Psychic is empty while the team is too short to begin.
type Round struct {
	Number  int       `json:"number"`
	Team    game.Team `json:"team"`
	Psychic string    `json:"psychic,omitempty"`
	// PsychicName is kept for the recap, as the psychic may leave.
	PsychicName string       `json:"psychicName,omitempty"`
	Kind        Turn         `json:"kind"`
	Options     [2]deck.Card `json:"options,omitzero"`
	Card        deck.Card    `json:"card,omitzero"`
	Target      int          `json:"target"`
	Clue        string       `json:"clue,omitempty"`
	Dial        int          `json:"dial"`
	// By is who last moved the dial.
	By string `json:"by,omitempty"`
	// Seen lists everyone who knows the target: the psychic, under any new seat too.
	Seen      []string        `json:"seen,omitempty"`
	Confirmed []string        `json:"confirmed,omitempty"`
	Votes     map[string]Side `json:"votes,omitempty"`
	Timer     game.Timer      `json:"timer,omitzero"`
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

// New starts a game. psychics is the last game's queue, which carries on.
func New(rules Rules, firstRound int, psychics []string, env game.Env) *Game {
	g := &Game{Rules: rules, Psychics: psychics, Scores: map[game.Team]int{game.Group: 0}}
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
	c.Psychics = slices.Clone(g.Psychics)
	c.History = slices.Clip(g.History) // records never change, so clones share them
	c.Round.Seen = slices.Clone(g.Round.Seen)
	c.Round.Confirmed = slices.Clone(g.Round.Confirmed)
	c.Round.Votes = maps.Clone(g.Round.Votes)
	return &c
}

// Stage returns the phase and the round's number.
func (g *Game) Stage() (game.Phase, int) { return g.Phase, g.Round.Number }

// Timer returns the round's timer.
func (g *Game) Timer() *game.Timer { return &g.Round.Timer }

// Outcome hands the queue of psychics on.
func (g *Game) Outcome() game.Outcome { return game.Outcome{Psychics: g.Psychics} }

func (g *Game) begin(number int, team game.Team, kind Turn, env game.Env) {
	g.Phase = Choosing
	g.Round = Round{Number: number, Team: team, Kind: kind, Dial: dial.Middle}
	g.deal(env)
}

// deal gives the round its psychic, card and target, once the team can begin.
func (g *Game) deal(env game.Env) {
	if env.Short(g.Round.Team) != nil {
		return
	}
	// Someone who has had no turn has index -1, and so comes first.
	psychic := slices.MinFunc(env.Present(g.Round.Team), func(a, b string) int {
		return slices.Index(g.Psychics, a) - slices.Index(g.Psychics, b)
	})
	g.Psychics = slices.DeleteFunc(g.Psychics, func(id string) bool { return id == psychic || env.Person(id).ID == "" })
	g.Psychics = append(g.Psychics, psychic)
	g.Round.Psychic, g.Round.PsychicName = psychic, env.Seat(psychic).Name
	g.Round.Seen = []string{psychic}
	g.Round.Options = env.Dealer.Deal(env.Rand)
	g.Round.Target = dial.NewTarget(env.Rand)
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
