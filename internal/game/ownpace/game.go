package ownpace

import (
	"maps"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
	"wavelength/internal/refusal"
)

const (
	// maxUnguessed is how many of a player's clues may be without a needle.
	maxUnguessed = 3
	// newcomerClues is how many of the latest clues a newcomer gets to guess.
	newcomerClues = 10
	keptClues     = 200
)

// Game is the whole state of one game, secrets included.
type Game struct {
	Phase game.Phase `json:"phase"`
	// First is the first clue's number, and Next the number that the next one will get.
	First int        `json:"first"`
	Next  int        `json:"next"`
	Desks desk.Desks `json:"desks,omitzero"`
	// Clues is oldest first.
	Clues []Clue `json:"clues,omitempty"`
	// From has the number of the oldest clue that each person gets to guess.
	From     map[string]int `json:"from"`
	Averages game.Averages  `json:"averages,omitempty"`
}

// Clue is a written clue and the needles that it has got so far.
type Clue struct {
	Number int `json:"number"`
	desk.Clue
	Needles dial.Needles `json:"needles,omitempty"`
}

func (c Clue) guessedBy(player string) bool {
	_, guessed := c.Needles[player]
	return guessed
}

// shownTo tells whether a viewer may see the target and the needles.
func (c Clue) shownTo(viewer string) bool { return c.Writer == viewer || c.guessedBy(viewer) }

func start(s game.Setup, _ game.Env) game.Game {
	return &Game{Phase: Open, First: s.FirstRound, Next: s.FirstRound, Desks: desk.Desks{LastID: s.LastDesk}, From: map[string]int{}}
}

// Clone returns a copy that moves can change without touching g.
func (g *Game) Clone() game.Game {
	c := *g
	c.Desks, c.Clues, c.From = g.Desks.Clone(), slices.Clone(g.Clues), maps.Clone(g.From)
	return &c
}

// Stage returns the phase and the next clue's number.
func (g *Game) Stage() (game.Phase, int) { return g.Phase, g.Next }

// Waiting lists nobody.
func (g *Game) Waiting(game.Table) []string { return []string{} }

// Blocked is always nil, as one player alone can write.
func (g *Game) Blocked(game.Table) *refusal.Error { return nil }

// Settle gives newcomers their clues, and a desk to everyone who may write.
func (g *Game) Settle(env game.Env) {
	if g.Phase == game.Over {
		return
	}
	g.Clues = slices.DeleteFunc(g.Clues, func(c Clue) bool { return len(c.Needles) == 0 && env.Removed(c.Writer) })
	g.Desks.FollowSeats(env.Table)
	maps.DeleteFunc(g.From, func(id string, _ int) bool { return env.Person(id).ID == "" })
	for _, s := range env.Seats {
		if _, known := g.From[s.ID]; !known {
			g.From[s.ID] = g.newcomersFirst()
		}
		if !s.Out && !g.Desks.Has(s.ID) && g.unguessed(s.ID) < maxUnguessed {
			g.Desks.Give(s.ID, 1, env)
		}
	}
}

func (g *Game) newcomersFirst() int {
	if len(g.Clues) <= newcomerClues {
		return g.First
	}
	return g.Clues[len(g.Clues)-newcomerClues].Number
}

// unguessed counts a writer's clues that have no needle yet.
func (g *Game) unguessed(writer string) (clues int) {
	for _, c := range g.Clues {
		if c.Writer == writer && len(c.Needles) == 0 {
			clues++
		}
	}
	return clues
}

// toGuess lists the places in Clues of those that a player has yet to guess, oldest first.
func (g *Game) toGuess(player string) (places []int) {
	from, known := g.From[player]
	if !known || g.Phase == game.Over {
		return nil
	}
	for i, c := range g.Clues {
		if c.Number >= from && !c.guessedBy(player) && !slices.Contains(c.Seen, player) {
			places = append(places, i)
		}
	}
	return places
}

// Pending counts the clues that wait for a player.
func (g *Game) Pending(player string) int { return len(g.toGuess(player)) }

// Returned keeps someone who saw a target from guessing it under a new id.
func (g *Game) Returned(was, now string, t game.Table) {
	g.Desks.Returned(was, now, t)
	for i, c := range g.Clues {
		if (c.guessedBy(was) || slices.Contains(c.Seen, was)) && !slices.Contains(c.Seen, now) {
			g.Clues[i].Seen = t.AlsoSeenBy(c.Seen, now)
		}
	}
}
