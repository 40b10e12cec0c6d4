package ownpace

import (
	"encoding/json"
	"maps"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
	"wavelength/internal/refusal"
)

// Fields are the fields of the game's moves. A needle's Round is its clue's number.
type Fields struct {
	desk.Fields
	Pos *int `json:"pos,omitempty"`
}

// Check tells whether a seated player may make a move now.
func (g *Game) Check(move game.Move, player string, t game.Table) error {
	switch {
	case g.Phase == game.Over:
		return refusal.TooLate
	case move == game.Void && len(g.Clues) == 0:
		return refusal.NotNow
	case move == game.End || move == game.Void:
		return t.HostOnly(player)
	case t.Seat(player).Out:
		return refusal.SittingOut
	case move != dial.Place:
		return g.Desks.Check(move, player)
	case g.Pending(player) == 0:
		return refusal.NothingToGuess
	}
	return nil
}

// Apply makes a move that Check has allowed.
func (g *Game) Apply(move game.Move, player string, message json.RawMessage, env game.Env) error {
	f, err := game.Decode[Fields](message)
	switch {
	case err != nil:
		return err
	case move == dial.Place:
		return g.place(player, f, env.Table)
	case move == game.Void:
		return g.void(f.Round)
	case move == game.End:
		g.Phase, g.Desks = game.Over, desk.Desks{LastID: g.Desks.LastID}
		return nil
	}
	err = g.Desks.Apply(move, player, f.Fields, env)
	for _, written := range g.Desks.Written {
		g.Clues = append(g.Clues[max(0, len(g.Clues)-keptClues+1):], Clue{Number: g.Next, Clue: written})
		g.Next++
	}
	g.Desks.Written = nil
	return err
}

func (g *Game) place(player string, f Fields, t game.Table) error {
	pos, err := dial.Position(f.Pos)
	places := g.toGuess(player)
	c := &g.Clues[places[0]]
	switch {
	case err != nil:
		return err
	case f.Round == nil:
		return refusal.Malformed.Because("place needs a round")
	case *f.Round == c.Number:
	case slices.ContainsFunc(places, func(i int) bool { return g.Clues[i].Number == *f.Round }):
		return refusal.NotNow
	default:
		return refusal.TooLate
	}
	// The writer's sum holds the clue's average so far, which this needle changes.
	gain := game.Average{CluePoints: -c.Needles.AverageWedge(c.Target)}
	if len(c.Needles) == 0 {
		gain.Clues = 1
	}
	c.Needles = c.Needles.With(player, pos)
	gain.CluePoints += c.Needles.AverageWedge(c.Target)
	g.Averages = g.Averages.With(c.Writer, gain, map[string]int{player: dial.Wedge(pos, c.Target)}, t)
	return nil
}

// void takes a clue away from everyone, with all that it scored.
func (g *Game) void(number *int) error {
	if number == nil {
		return refusal.Malformed.Because("void needs a round")
	}
	i := slices.IndexFunc(g.Clues, func(c Clue) bool { return c.Number == *number })
	if i < 0 {
		return refusal.TooLate
	}
	if c := g.Clues[i]; len(c.Needles) > 0 {
		g.Averages = maps.Clone(g.Averages)
		g.takeBack(c.Writer, game.Average{Clues: -1, CluePoints: -c.Needles.AverageWedge(c.Target)})
		for id, wedge := range c.Needles.Wedges(c.Target) {
			g.takeBack(id, game.Average{Guesses: -1, GuessPoints: -wedge})
		}
	}
	g.Clues = slices.Delete(g.Clues, i, i+1)
	return nil
}

func (g *Game) takeBack(player string, loss game.Average) {
	if sums, known := g.Averages[player]; known {
		g.Averages[player] = sums.Plus(loss)
	}
}
