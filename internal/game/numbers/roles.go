package numbers

import (
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

// The moves of Numbers, beside those in package game.
const (
	Propose  game.Move = "propose"
	Agree    game.Move = "agree"
	Ask      game.Move = "ask"
	Withdraw game.Move = "withdraw"
	Pick     game.Move = "pick"
	GiveUp   game.Move = "giveUp"
)

// Check tells whether a seated player may make a move now.
func (g *Game) Check(move game.Move, player string, t game.Table) error {
	var phases []game.Phase
	guessing := player == g.Round.Guesser
	who := game.Only(guessing)
	switch move {
	case Propose:
		phases, who = []game.Phase{Agreeing}, game.Only(!guessing && t.TakesPart(player))
	case Agree:
		phases, who = []game.Phase{Agreeing}, game.Only(!guessing && t.TakesPart(player) && g.Round.Secret != 0)
	case Ask:
		phases = []game.Phase{Asking}
		if short := t.Short(game.Group); guessing && short != nil {
			who = short
		}
	case game.Clue:
		phases, who = []game.Phase{Answering}, game.Only(g.Phase == Answering && player == g.step().Player)
	case Withdraw:
		// A shared device speaks for the player who was asked.
		phases, who = []game.Phase{Answering}, game.Only(guessing || t.OneDevice)
	case Pick:
		phases = []game.Phase{Picking}
	case game.Void:
		phases, who = []game.Phase{Answering, Picking}, t.HostOnly(player)
	case GiveUp:
		phases = []game.Phase{Asking, Answering, Picking}
	case game.Pass:
		phases, who = []game.Phase{Agreeing, Asking, Answering, Picking}, g.checkPass(player, t)
	case game.End:
		phases, who = []game.Phase{Agreeing, Asking, Answering, Picking, game.Reveal}, t.HostOnly(player)
	case game.Next:
		phases, who = []game.Phase{game.Reveal}, game.Unless(g.Blocked(t))
	default:
		return refusal.NotNow
	}
	if err := game.During(Phases, g.Phase, phases...); err != nil {
		return err
	}
	return who
}

func (g *Game) checkPass(player string, t game.Table) error {
	if err := t.Short(game.Group); err != nil {
		return err
	}
	if t.Seat(g.Round.Guesser).Playing() {
		return t.HostOnly(player)
	}
	return nil
}

// Blocked says why play cannot go on, if it cannot.
func (g *Game) Blocked(t game.Table) *refusal.Error {
	everyoneDone := !slices.ContainsFunc(t.Seats, func(s game.Seat) bool { return !s.Out && !g.hadTurn(s.ID) })
	if g.Phase == game.Over || g.Phase == Picking && t.Seat(g.Round.Guesser).Playing() || g.Phase == game.Reveal && everyoneDone {
		return nil
	}
	return t.Short(game.Group)
}

// Waiting lists the players whom the round waits for.
func (g *Game) Waiting(t game.Table) []string {
	switch g.Phase {
	case Agreeing:
		return game.Without(g.others(t), g.Round.Agreed)
	case Answering:
		return []string{g.step().Player}
	case Asking, Picking:
		if t.TakesPart(g.Round.Guesser) {
			return []string{g.Round.Guesser}
		}
	}
	return []string{}
}

func (g *Game) others(t game.Table) []string { return t.Present(game.Group, g.Round.Guesser) }

// askable lists those not yet asked. Once all have been, it is anyone but the
// last to answer, unless there is nobody else.
func (g *Game) askable(t game.Table) []string {
	others, asked := g.others(t), g.Round.Asked
	if fresh := game.Without(others, asked); len(fresh) > 0 {
		return fresh
	}
	if len(others) > 1 {
		return game.Without(others, asked[len(asked)-1:])
	}
	return others
}

func (g *Game) hadTurn(player string) bool {
	return slices.ContainsFunc(g.Results, func(r PastTurn) bool { return r.Player == player })
}

// nextGuesser goes round the table from the guesser, or returns "" when
// everyone present has had a turn.
func (g *Game) nextGuesser(t game.Table) string {
	at := slices.IndexFunc(t.Seats, func(s game.Seat) bool { return s.ID == g.Round.Guesser })
	for i := range t.Seats {
		if s := t.Seats[(at+1+i)%len(t.Seats)]; s.Playing() && !g.hadTurn(s.ID) {
			return s.ID
		}
	}
	return ""
}

func (g *Game) lastReveal(t game.Table) bool {
	return g.Phase == game.Reveal && g.nextGuesser(t) == "" && g.Blocked(t) == nil
}

// unplayed lists those who have had no turn, once the game is over or would end without them.
func (g *Game) unplayed(t game.Table) (ids []string) {
	if next := g.nextGuesser(t); g.Phase != game.Over && next != "" && next != g.Round.Guesser {
		return nil
	}
	for _, s := range t.People() {
		expected := t.TakesPart(s.ID) || g.Earlier[s.ID] > 0 || s.ID == g.Round.Guesser
		if expected && !g.hadTurn(s.ID) && (g.Phase == game.Over || !s.Playing()) {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// KeptFrom tells whether a viewer must not learn the number yet.
func (g *Game) KeptFrom(viewer string) bool {
	return g.inTurn() && (viewer == "" || viewer == g.Round.Guesser)
}
