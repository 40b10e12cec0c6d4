package shareddial

import (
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
	Pos     *int `json:"pos,omitempty"`
	Side    Side `json:"side,omitempty"`
	Seconds int  `json:"seconds,omitempty"`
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
	case Hunch:
		return g.hunch(player, f.Pos)
	case Confirm:
		return g.confirm(player, f.Pos)
	case Bet:
		return g.vote(player, f.Side)
	case game.StartTimer:
		return g.Round.Timer.StartByHand(f.Seconds, env.Now)
	case game.Pass, game.Void:
		g.redeal(env)
	case game.Next:
		g.next(env)
	case game.End:
		g.end()
	}
	return err
}

func (g *Game) hunch(player string, at *int) error {
	pos, err := dial.Position(at)
	if err == nil {
		g.Round.Hunches = g.Round.Hunches.With(player, pos)
	}
	return err
}

// Dial returns where the dial stands.
func (g *Game) Dial() int { return g.Round.Dial }

// DragUndoesMoves tells whether a drag would clear confirmations.
func (g *Game) DragUndoesMoves(pos int) bool {
	return pos != g.Round.Dial && len(g.Round.Confirmed) > 0
}

// Drag moves the dial, which clears all confirmations.
func (g *Game) Drag(player string, pos int) {
	if pos != g.Round.Dial {
		g.Round.Dial, g.Round.By = pos, player
		g.Round.Confirmed = nil
	}
}

// confirm agrees to the dial, provided that it is where the player saw it.
func (g *Game) confirm(player string, seenAt *int) error {
	switch pos, err := dial.Position(seenAt); {
	case err != nil:
		return err
	case pos != g.Round.Dial:
		return refusal.DialMoved
	case !slices.Contains(g.Round.Confirmed, player):
		g.Round.Confirmed = append(g.Round.Confirmed, player)
	}
	return nil
}

// vote backs a side, or changes an earlier vote.
func (g *Game) vote(player string, side Side) error {
	if side != Left && side != Right {
		return refusal.Malformed.Because(`side must be "left" or "right"`)
	}
	if g.Round.Votes == nil {
		g.Round.Votes = map[string]Side{}
	}
	g.Round.Votes[player] = side
	return nil
}

// redeal replaces a round that will not be scored. The same team plays the next one.
func (g *Game) redeal(env game.Env) {
	g.begin(g.Round.Number+1, g.Round.Team, g.Round.Kind, env)
}

// next leaves the reveal.
func (g *Game) next(env game.Env) {
	if g.Round.Then == NoTurn {
		g.end()
		return
	}
	g.begin(g.Round.Number+1, g.nextTeam(), g.Round.Then, env)
}

// end finishes the game where it stands.
func (g *Game) end() {
	g.Phase = game.Over
	g.Round.Timer, g.Desks = game.Timer{}, desk.Desks{LastID: g.Desks.LastID}
	g.Winner = g.winner()
}
