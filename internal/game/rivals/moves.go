package rivals

import (
	"cmp"
	"encoding/json"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
	"wavelength/internal/refusal"
)

// Fields are the fields of the game's moves.
type Fields struct {
	desk.Fields
	Pos *int `json:"pos,omitempty"`
	// Player is whom a needle is for. One device sends it, so that a second tap is not the next guesser's needle.
	Player  string `json:"player,omitempty"`
	Seconds int    `json:"seconds,omitempty"`
}

// Check tells whether a seated player may make a move now.
func (g *Game) Check(move game.Move, player string, t game.Table) error {
	if desk.AtDesk(move, g.Phase) && !g.Rules.AtOnce {
		return refusal.NotNow
	}
	phases, who := g.whenAndWho(move, player, t)
	return cmp.Or(game.During(Phases, g.Phase, phases...), who)
}

// whenAndWho returns a move's phases, and whether the player may make it then.
func (g *Game) whenAndWho(move game.Move, player string, t game.Table) ([]game.Phase, error) {
	if desk.AtDesk(move, g.Phase) {
		return []game.Phase{desk.Writing}, g.Desks.Check(move, player)
	}
	switch r := &g.Round; move {
	case dial.Place:
		return []game.Phase{desk.Guessing}, r.CheckGuesser(player, t)
	case game.StartTimer:
		return Phases[:slices.Index(Phases, game.Reveal)], r.Timer.CheckStart(g.Blocked(t), t.HostOnly(player))
	case game.Void:
		return []game.Phase{desk.Guessing}, t.HostOnly(player)
	case game.Next:
		return []game.Phase{game.Reveal}, game.Unless(g.Blocked(t))
	case game.End:
		return Phases[:len(Phases)-1], t.HostOnly(player)
	default:
		return r.Check(move, player, t)
	}
}

// Apply makes a move that Check has allowed.
func (g *Game) Apply(move game.Move, player string, message json.RawMessage, env game.Env) error {
	f, err := game.Decode[Fields](message)
	if err != nil {
		return err
	}
	if desk.AtDesk(move, g.Phase) {
		return g.Desks.Apply(move, player, f.Fields, env)
	}
	switch move {
	case desk.Choose, desk.Redraw, game.Clue:
		g.Phase, err = g.Round.Apply(move, f.Fields, env)
	case dial.Place:
		return g.place(player, f)
	case game.StartTimer:
		return g.Round.Timer.StartByHand(f.Seconds, env.Now)
	case game.Pass:
		// A psychic who is away may still have this turn on returning.
		if !env.Seat(g.Round.Psychic).Present {
			g.Turns[g.Round.Psychic]--
		}
		g.next(env)
	case game.Void, game.Next:
		g.next(env)
	case game.End:
		g.EndedEarly = !g.lastReveal(env.Table)
		g.end()
	}
	return err
}

func (g *Game) place(player string, f Fields) error {
	pos, err := dial.Position(f.Pos)
	switch {
	case err != nil:
		return err
	case f.Player != "" && f.Player != player:
		return refusal.NotYourTurn
	}
	g.Round.Needles = g.Round.Needles.With(player, pos)
	return nil
}

func (g *Game) lastReveal(t game.Table) bool {
	return g.Phase == game.Reveal && g.finished(t)
}

// Blocked says why the next round cannot begin, if it cannot.
func (g *Game) Blocked(t game.Table) *refusal.Error {
	between := g.Phase == desk.Writing || g.Phase == desk.Choosing && g.Round.Psychic == ""
	if between || g.Phase == game.Reveal && g.cluesRemain(t) {
		return t.Short(game.Group)
	}
	return nil
}

// Waiting lists the players whom the round waits for.
func (g *Game) Waiting(t game.Table) []string {
	if g.Round.Held() {
		return []string{}
	}
	switch g.Phase {
	case desk.Writing:
		return g.Desks.Waiting(t)
	case desk.Choosing, desk.Cluing:
		return g.Round.Waiting(t)
	case desk.Guessing:
		return slices.DeleteFunc(t.Present(game.Group, g.Round.Seen...), func(id string) bool {
			_, placed := g.Round.Needles[id]
			return placed
		})
	}
	return []string{}
}

func (g *Game) targetIsSecret() bool { return g.Phase == desk.Cluing || g.Phase == desk.Guessing }

// Silenced tells whether a player knows a target that is still secret.
func (g *Game) Silenced(player string) bool { return g.targetIsSecret() && g.Round.Knows(player) }

// Returned keeps someone who saw a target from guessing it under a new id.
func (g *Game) Returned(was, now string, t game.Table) {
	g.Desks.Returned(was, now, t)
	if g.targetIsSecret() {
		g.Round.Returned(was, now, t)
	}
}

// TakesGuesses tells whether watchers may guess now.
func (g *Game) TakesGuesses() bool { return g.Phase == desk.Guessing }

// Target is for the reveal.
func (g *Game) Target() int { return g.Round.Target }

// ScoreGuess returns what a needle scores.
func (g *Game) ScoreGuess(pos int) int { return dial.Wedge(pos, g.Round.Target) }
