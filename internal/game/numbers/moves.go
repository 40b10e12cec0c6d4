package numbers

import (
	"encoding/json"
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/refusal"
	"wavelength/internal/text"
)

// MaxCategoryLength is in characters.
const MaxCategoryLength = 60

// Fields are the fields of the game's moves.
type Fields struct {
	game.ClueFields
	Number   int    `json:"number,omitempty"`
	Roll     bool   `json:"roll,omitempty"`
	Player   string `json:"player,omitempty"`
	Category string `json:"category,omitempty"`
}

// Apply makes a move that Check has allowed.
func (g *Game) Apply(move game.Move, player string, message json.RawMessage, env game.Env) error {
	f, err := game.Decode[Fields](message)
	if err != nil {
		return err
	}
	switch move {
	case Propose:
		if !f.Roll {
			return g.propose(player, f.Number)
		}
		g.roll(env)
	case Agree:
		return g.agree(player, f.Number)
	case Ask:
		return g.ask(f.Player, f.Category, env)
	case Withdraw:
		g.withdraw(env)
	case game.Void:
		g.step().Answered = false
		g.withdraw(env)
	case game.Clue:
		return g.giveClue(f, env)
	case Pick:
		return g.pick(f.Number, env)
	case GiveUp:
		g.finish(false, env.Table)
	case game.Pass:
		g.pass(env.Table)
	case game.Next:
		g.next(env.Table)
	case game.End:
		g.EndedEarly = !g.lastReveal(env.Table)
		g.enter(game.Over)
	}
	return nil
}

// propose puts up a secret, which the proposer agrees to.
func (g *Game) propose(player string, number int) error {
	if err := g.inRange(number); err != nil {
		return err
	}
	if number != g.Round.Secret {
		g.Round.Secret, g.Round.Agreed = number, nil
	}
	return g.agree(player, number)
}

// roll puts up a random secret, which nobody has seen and so nobody has agreed to.
func (g *Game) roll(env game.Env) {
	g.Round.Secret, g.Round.Agreed = 1+env.Rand.IntN(g.Max), nil
}

// agree confirms the secret, provided that it is the one that the player saw.
func (g *Game) agree(player string, number int) error {
	if number != g.Round.Secret {
		return refusal.ProposalChanged
	}
	if !slices.Contains(g.Round.Agreed, player) {
		g.Round.Agreed = append(g.Round.Agreed, player)
	}
	return nil
}

// ask puts a category to a player.
func (g *Game) ask(player, typed string, env game.Env) error {
	category, err := game.Typed(typed, MaxCategoryLength, refusal.EmptyText)
	switch {
	case err != nil:
		return err
	case !slices.Contains(g.askable(env.Table), player):
		return refusal.CannotAskPlayer
	case g.usedCategories().has(category):
		return refusal.CategoryUsed
	}
	g.Round.Trail = append(g.Round.Trail, Step{Player: player, Name: env.Seat(player).Name, Category: category})
	g.Round.Suggestions = nil
	g.enter(Answering)
	return env.Referee.CheckWords(category)
}

// withdraw takes back the question that has no answer yet.
func (g *Game) withdraw(env game.Env) {
	g.Round.Trail = g.answeredSteps()
	g.askAgain(env)
}

// giveClue answers the question. An empty clue was said aloud.
func (g *Game) giveClue(f Fields, env game.Env) error {
	if f.Category != "" && f.Category != g.step().Category {
		return refusal.TooLate
	}
	clue, err := f.Judged(deck.Card{}, env)
	if err != nil {
		return err
	}
	step := g.step()
	step.Clue, step.Answered = clue, true
	if slices.Contains(g.Round.Asked, step.Player) {
		g.Round.Asked = nil
	}
	g.Round.Asked = append(g.Round.Asked, step.Player)
	g.enter(Picking)
	return nil
}

// pick spends the one guess that a clue earns.
func (g *Game) pick(number int, env game.Env) error {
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

// pass skips the guesser. One who is away may still have a turn on returning.
func (g *Game) pass(t game.Table) {
	if t.Seat(g.Round.Guesser).Playing() {
		g.finishPassed(t)
	} else {
		g.carryClues(t)
	}
	g.next(t)
}

// next hands the turn on, or ends the game when everyone present has had one.
func (g *Game) next(t game.Table) {
	if guesser := g.nextGuesser(t); guesser != "" {
		g.begin(guesser)
	} else {
		g.enter(game.Over)
	}
}

// maxResults bounds a game that newcomers keep alive.
const maxResults = 200

func (g *Game) finish(found bool, t game.Table) {
	r := &g.Round
	r.Trail = g.answeredSteps()
	if len(g.Results) >= maxResults {
		g.Results = slices.DeleteFunc(g.Results, func(old PastTurn) bool { return !t.Has(old.Player) })
	}
	g.Results = append(g.Results, PastTurn{
		Player: r.Guesser, Name: t.Seat(r.Guesser).Name, Secret: r.Secret, Found: found, Earlier: g.Earlier[r.Guesser], Trail: r.Trail,
	})
	delete(g.Earlier, r.Guesser)
	g.enter(game.Reveal)
}

func (g *Game) finishPassed(t game.Table) {
	g.finish(false, t)
	g.Results[len(g.Results)-1].Passed = true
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
