package rivals

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
)

// Game is the whole state of one game, secrets included. A game is one set of clues.
type Game struct {
	Rules desk.Rules `json:"rules"`
	// Each is how many clues a player gives, and MaxRounds how many are played at most.
	Each      int        `json:"each"`
	MaxRounds int        `json:"maxRounds"`
	Phase     game.Phase `json:"phase"`
	Round     Round      `json:"round"`
	Desks     desk.Desks `json:"desks,omitzero"`
	Psychics  desk.Queue `json:"psychics,omitempty"`
	// PlayedBefore counts each person's clues that the room played in earlier games.
	PlayedBefore map[string]int `json:"playedBefore,omitempty"`
	// Turns counts each player's turns as psychic, when they take turns.
	Turns map[string]int `json:"turns,omitempty"`
	// Limited is set if MaxRounds leaves clues unplayed.
	Limited    bool `json:"limited,omitempty"`
	Played     int  `json:"played,omitempty"`
	EndedEarly bool `json:"endedEarly,omitempty"`

	Totals   totals        `json:"totals,omitempty"`
	History  []savedRound  `json:"history,omitempty"`
	Averages game.Averages `json:"averages,omitempty"`
}

// Round is one clue and the needles placed for it.
type Round struct {
	desk.Round
	Needles dial.Needles `json:"needles,omitempty"`
	// Points is the psychic's score, once the round is Revealed.
	Points   int  `json:"points,omitempty"`
	Revealed bool `json:"revealed,omitempty"`
}

func start(s game.Setup, env game.Env) game.Game {
	g := &Game{
		Rules: desk.ChosenRules(s.Choices), MaxRounds: cmp.Or(game.Chosen[int](s.Choices, maxRounds), math.MaxInt32),
		Desks: desk.Desks{LastID: s.LastDesk}, Psychics: s.Psychics, PlayedBefore: s.CluesPlayed,
	}
	g.Each, g.Round.Number = g.Rules.Each(env.Table), s.FirstRound
	if g.Rules.AtOnce {
		g.Phase = desk.Writing
		g.Desks.Begin(desk.Share{Each: g.Each}, g.Psychics, env)
	} else {
		g.Phase, g.Limited = desk.Choosing, g.Each*len(env.Present(game.Group)) > g.MaxRounds
		g.deal(env)
	}
	return g
}

// Clone returns a copy that moves can change without touching g.
func (g *Game) Clone() game.Game {
	c := *g
	c.Desks, c.Turns = g.Desks.Clone(), maps.Clone(g.Turns)
	c.History = slices.Clip(g.History) // rounds never change, so clones share them
	return &c
}

// Stage returns the phase and the round's number.
func (g *Game) Stage() (game.Phase, int) { return g.Phase, g.Round.Number }

// Timer returns the round's timer.
func (g *Game) Timer() *game.Timer { return &g.Round.Timer }

// roundsToCome counts the rounds after this one, if nobody comes or goes.
func (g *Game) roundsToCome(t game.Table) int {
	if g.Rules.AtOnce {
		return min(len(g.Desks.Written), g.MaxRounds)
	}
	turns := 0
	for _, id := range t.Present(game.Group) {
		turns += g.Each - g.Turns[id]
	}
	return min(turns, g.MaxRounds-g.roundsBegun())
}

// cluesRemain counts the turns of those who are away too.
func (g *Game) cluesRemain(t game.Table) bool {
	if g.Rules.AtOnce {
		return len(g.Desks.Written) > 0
	}
	return g.Played < g.MaxRounds && slices.ContainsFunc(t.Seats, func(s game.Seat) bool { return !s.Out && g.Turns[s.ID] < g.Each })
}

// finished tells whether no round follows this one. The game goes on without
// the turns of those who are away, but an outage does not end it.
func (g *Game) finished(t game.Table) bool {
	return !g.cluesRemain(t) || g.roundsToCome(t) == 0 && t.Short(game.Group) == nil
}

func (g *Game) roundsBegun() int {
	if g.Round.Psychic == "" || g.Round.Revealed {
		return g.Played
	}
	return g.Played + 1
}

// next replaces the round, whether or not it was scored. It ends the game when no clue is left.
func (g *Game) next(env game.Env) {
	last := g.Round
	g.Round = Round{Round: desk.Round{Number: last.Number + 1}}
	switch {
	case g.finished(env.Table):
		g.Round = last
		g.end()
	case g.Rules.AtOnce:
		g.playClue(env)
	default:
		g.Phase = desk.Choosing
		g.deal(env)
	}
}

func (g *Game) playClue(env game.Env) {
	g.Round.Play(g.Desks.Draw(g.Psychics.Last(), env))
	g.Phase, g.Psychics = desk.Guessing, g.Psychics.After(g.Round.Psychic, env.Table)
}

// deal gives the turn to whoever has had the fewest, once two players are here.
func (g *Game) deal(env game.Env) {
	if env.Short(game.Group) != nil {
		return
	}
	psychic := slices.MinFunc(g.Psychics.Order(env.Present(game.Group)), func(a, b string) int {
		if g.Limited && g.Turns[a] == g.Turns[b] {
			return g.PlayedBefore[a] - g.PlayedBefore[b]
		}
		return g.Turns[a] - g.Turns[b]
	})
	if g.Turns == nil {
		g.Turns = map[string]int{}
	}
	g.Turns[psychic]++
	g.Psychics = g.Psychics.After(psychic, env.Table)
	g.Round.Deal(psychic, env)
}

func (g *Game) end() {
	g.Phase, g.Round.Timer, g.Desks = game.Over, game.Timer{}, desk.Desks{LastID: g.Desks.LastID}
}

// Settle completes whatever no longer has anyone to wait for, and keeps the pace.
func (g *Game) Settle(env game.Env) {
	if g.Phase == game.Over {
		return
	}
	g.Desks.FollowSeats(env.Table)
	if !g.Round.Revealed {
		g.Round.Needles = g.Round.Needles.Without(env.Removed)
	}
	if len(env.Present(game.Group)) == 0 {
		return
	}
	switch timeUp := g.Round.Timer.Up(env.Now); {
	case g.Round.Abandoned(g.Phase, g.Rules, env), g.Phase == game.Reveal && timeUp && g.Blocked(env.Table) == nil:
		g.next(env)
	case g.Round.Held():
		if timeUp {
			g.reveal(env.Table)
		}
	case g.Phase == desk.Writing && g.Desks.Finish(&g.Round.Timer, g.Psychics, env):
		g.Limited = g.Desks.Keep(g.MaxRounds, g.PlayedBefore, env)
		g.playClue(env)
	case g.Phase == desk.Choosing && g.Round.Psychic == "" && g.finished(env.Table):
		g.end()
	case g.Phase == desk.Choosing && g.Round.Psychic == "":
		g.deal(env)
	case g.Phase == desk.Guessing && (timeUp || len(g.Round.Needles) > 0 && len(g.Waiting(env.Table)) == 0):
		if !g.Round.Hold(env) {
			g.reveal(env.Table)
		}
	}
	g.Rules.Pace.Keep(&g.Round.Timer, g.briskSeconds(env.Table), env.Now)
}

func (g *Game) briskSeconds(t game.Table) int {
	switch {
	case g.Phase == game.Over || g.Blocked(t) != nil:
		return 0
	case g.Phase == desk.Writing:
		return g.Desks.BriskSeconds(t)
	case g.Phase == game.Reveal:
		return game.SecondsToReveal
	case g.Phase != desk.Guessing:
		return game.SecondsToWrite
	case t.OneDevice:
		return game.SecondsToGuess * max(1, len(g.Waiting(t)))
	}
	return game.SecondsToGuess
}
