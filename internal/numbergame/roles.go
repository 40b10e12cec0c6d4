package numbergame

import (
	"slices"

	"wavelength/internal/refusal"
	"wavelength/internal/table"
)

// The moves of Numbers, beside those in package table.
const (
	Propose table.Move = "propose"
	Agree   table.Move = "agree"
	Ask     table.Move = "ask"
	Pick    table.Move = "pick"
	GiveUp  table.Move = "giveUp"
)

// Check tells whether a seated player may make a move now. Every move, and the
// list of what a viewer can do, goes through it.
func (g *Game) Check(move table.Move, player string, t table.Table) error {
	var phases []table.Phase
	guessing := player == g.Round.Guesser
	who := table.Only(guessing)
	switch move {
	case Propose:
		phases, who = []table.Phase{Agreeing}, table.Only(!guessing)
	case Agree:
		phases, who = []table.Phase{Agreeing}, table.Only(!guessing && g.Round.Secret != 0)
	case Ask:
		phases = []table.Phase{Asking}
		if short := Ready(t); guessing && short != nil {
			who = short
		}
	case table.Clue:
		phases, who = []table.Phase{Answering}, table.Only(g.Phase == Answering && player == g.step().Player)
	case Pick:
		phases = []table.Phase{Picking}
	case GiveUp:
		phases = []table.Phase{Asking, Answering, Picking}
	case table.Pass:
		phases, who = []table.Phase{Agreeing, Asking, Answering, Picking}, g.checkPass(player, t)
	case table.End:
		phases, who = []table.Phase{Agreeing, Asking, Answering, Picking, table.Reveal}, t.HostOnly(player)
	case table.Next:
		phases, who = []table.Phase{table.Reveal}, nil
		if blocked := g.Blocked(t); blocked != nil {
			who = blocked
		}
	default:
		return refusal.NotNow
	}
	if err := table.During(Phases, g.Phase, phases...); err != nil {
		return err
	}
	return who
}

func (g *Game) checkPass(player string, t table.Table) error {
	if err := Ready(t); err != nil {
		return err
	}
	if t.Seat(g.Round.Guesser).Present {
		return t.HostOnly(player)
	}
	return nil
}

// Blocked says why play cannot go on, if it cannot.
func (g *Game) Blocked(t table.Table) *refusal.Error {
	everyoneDone := !slices.ContainsFunc(t.Seats, func(s table.Seat) bool { return !g.hadTurn(s.ID) })
	if g.Phase == table.Over || g.Phase == Picking && t.Seat(g.Round.Guesser).Present || g.Phase == table.Reveal && everyoneDone {
		return nil
	}
	return Ready(t)
}

// Waiting lists the players whom the round waits for.
func (g *Game) Waiting(t table.Table) []string {
	switch g.Phase {
	case Agreeing:
		return table.Without(g.others(t), g.Round.Agreed)
	case Answering:
		return []string{g.step().Player}
	case Asking, Picking:
		if t.Has(g.Round.Guesser) {
			return []string{g.Round.Guesser}
		}
	}
	return []string{}
}

func (g *Game) others(t table.Table) []string { return t.Present(table.Group, g.Round.Guesser) }

// askable lists those not yet asked. Once all have been, it is anyone but the
// last to answer, unless there is nobody else.
func (g *Game) askable(t table.Table) []string {
	others, asked := g.others(t), g.Round.Asked
	if fresh := table.Without(others, asked); len(fresh) > 0 {
		return fresh
	}
	if len(others) > 1 {
		return table.Without(others, asked[len(asked)-1:])
	}
	return others
}

func (g *Game) hadTurn(player string) bool {
	return slices.ContainsFunc(g.Results, func(r Result) bool { return r.Player == player })
}

// nextGuesser goes round the table from the guesser, or returns "" when
// everyone present has had a turn.
func (g *Game) nextGuesser(t table.Table) string {
	at := slices.IndexFunc(t.Seats, func(s table.Seat) bool { return s.ID == g.Round.Guesser })
	for i := range t.Seats {
		if s := t.Seats[(at+1+i)%len(t.Seats)]; s.Present && !g.hadTurn(s.ID) {
			return s.ID
		}
	}
	return ""
}
