package numbers

import (
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
	"wavelength/internal/text"
)

// Each method here makes a move that Check has allowed. Settle follows every one.

// Propose puts up a secret, which the proposer agrees to. It clears the other
// agreements even for the same number: the guesser sees who has agreed.
func (g *Game) Propose(player string, number int) error {
	if err := g.inRange(number); err != nil {
		return err
	}
	g.Round.Secret, g.Round.Agreed = number, []string{player}
	return nil
}

// Roll puts up a random secret, which nobody has seen and so nobody has agreed to.
func (g *Game) Roll(env Env) {
	g.Round.Secret, g.Round.Agreed = 1+env.Rand.IntN(g.Max), nil
}

// Agree confirms the secret, provided that it is the one that the player saw.
func (g *Game) Agree(player string, number int) error {
	if number != g.Round.Secret {
		return refusal.ProposalChanged
	}
	if !slices.Contains(g.Round.Agreed, player) {
		g.Round.Agreed = append(g.Round.Agreed, player)
	}
	return nil
}

// Ask puts a category to a player.
func (g *Game) Ask(player, category string, t game.Table) error {
	switch {
	case !slices.Contains(g.askable(t), player):
		return refusal.CannotAskPlayer
	case g.usedCategories().has(category):
		return refusal.CategoryUsed
	}
	g.Round.Trail = append(g.Round.Trail, Step{Player: player, Name: t.Seat(player).Name, Category: category})
	g.Round.Suggestions = nil
	g.Phase = Answering
	return nil
}

// GiveClue answers the question. An empty clue was said aloud.
func (g *Game) GiveClue(clue string) {
	step := g.step()
	step.Clue, step.Answered = clue, true
	if slices.Contains(g.Round.Asked, step.Player) {
		g.Round.Asked = nil
	}
	g.Round.Asked = append(g.Round.Asked, step.Player)
	g.Phase = Picking
}

// Pick spends the one guess that a clue earns.
func (g *Game) Pick(number int, env Env) error {
	if err := g.inRange(number); err != nil {
		return err
	}
	if slices.ContainsFunc(g.Round.Trail, func(s Step) bool { return s.Pick == number }) {
		return refusal.AlreadyStruck
	}
	g.step().Pick = number
	if number == g.Round.Secret {
		g.finish(true, env.Table)
	} else {
		g.askAgain(env)
	}
	return nil
}

// GiveUp reveals the secret unfound.
func (g *Game) GiveUp(t game.Table) { g.finish(false, t) }

// Pass skips the guesser. One who is away may still have a turn on returning.
func (g *Game) Pass(t game.Table) {
	if t.Seat(g.Round.Guesser).Present {
		g.finish(false, t)
	}
	g.Next(t)
}

// Next hands the turn on, or ends the game when everyone has had one.
func (g *Game) Next(t game.Table) {
	guesser := g.nextGuesser(t)
	if guesser == "" {
		g.End()
		return
	}
	g.Phase, g.Round = Agreeing, Round{Number: g.Round.Number + 1, Guesser: guesser}
}

// End finishes the game where it stands.
func (g *Game) End() { g.Phase = game.Over }

// maxResults bounds a game that newcomers keep alive.
const maxResults = 200

func (g *Game) finish(found bool, t game.Table) {
	r := &g.Round
	r.Trail = slices.DeleteFunc(r.Trail, func(s Step) bool { return !s.Answered })
	if len(g.Results) >= maxResults {
		g.Results = slices.DeleteFunc(g.Results, func(old Result) bool { return !t.Has(old.Player) })
	}
	g.Results = append(g.Results, Result{Player: r.Guesser, Name: t.Seat(r.Guesser).Name, Secret: r.Secret, Found: found, Trail: r.Trail})
	g.Phase = game.Reveal
}

func (g *Game) inRange(number int) error {
	if number < 1 || number > g.Max {
		return refusal.Malformed.Because("number must be from 1 to %d", g.Max)
	}
	return nil
}

// categories holds keys, so that case and spacing make no new category.
type categories []string

func (c categories) has(category string) bool {
	return len(c) > 0 && slices.Contains(c, text.Key(category))
}

func (g *Game) usedCategories() categories {
	used := make(categories, len(g.Round.Trail))
	for i, s := range g.Round.Trail {
		used[i] = text.Key(s.Category)
	}
	return used
}
