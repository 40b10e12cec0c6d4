package shareddial

import (
	"encoding/json"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/dial"
	"wavelength/internal/refusal"
)

// Fields are the fields of the game's moves.
type Fields struct {
	game.ClueFields
	Option  *int `json:"option,omitempty"`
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
	switch move {
	case Choose:
		return g.choose(f.Option, env)
	case game.Clue:
		return g.giveClue(f.ClueFields, env)
	case Confirm:
		return g.confirm(player, f.Pos)
	case Bet:
		return g.vote(player, f.Side)
	case game.StartTimer:
		return g.Round.Timer.StartByHand(f.Seconds, env.Now)
	case game.Pass, Void:
		g.redeal(env)
	case game.Next:
		g.next(env)
	case game.End:
		g.end()
	}
	return nil
}

func (g *Game) choose(option *int, env game.Env) error {
	if option == nil || *option != 0 && *option != 1 {
		return refusal.Malformed.Because("option must be 0 or 1")
	}
	g.Round.Card = g.Round.Options[*option]
	env.Dealer.Played(g.Round.Card)
	g.Phase = Cluing
	return nil
}

func (g *Game) giveClue(f game.ClueFields, env game.Env) (err error) {
	if g.Round.Clue, err = f.Judged(g.Round.Card, env); err == nil {
		g.Phase = Guessing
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

// redeal replaces a passed or voided round: same team, next psychic, new card and target.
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
	g.Round.Timer = game.Timer{}
	g.Winner = g.winner()
}
