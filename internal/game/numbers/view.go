package numbers

import (
	"math"
	"slices"
	"time"

	"wavelength/internal/game"
)

// NumberRound lists what one viewer may see of a round.
type NumberRound struct {
	Number      int      `json:"number"`
	Max         int      `json:"max"`
	Guesser     string   `json:"guesser"`
	Secret      int      `json:"secret,omitempty"`
	Agreed      []string `json:"agreed,omitempty"`
	Askable     []string `json:"askable,omitempty"`
	Suggestions []string `json:"suggestions,omitempty"`
	Trail       []Step   `json:"trail,omitempty"`
	Found       bool     `json:"found,omitempty"`
	// Last is set at a reveal after which the game ends.
	Last    bool   `json:"last,omitempty"`
	Ranking []Rank `json:"ranking,omitempty"`
}

// Rank is a guesser's place. Equal results share one.
type Rank struct {
	Place  int    `json:"place"`
	Player string `json:"player"`
	Name   string `json:"name"`
	Clues  int    `json:"clues"`
	Found  bool   `json:"found"`
}

// View is the game's part of a state.
type View struct {
	Round NumberRound `json:"round"`
}

// Recap lists the finished turns.
type Recap struct {
	Turns []PastTurn `json:"turns,omitempty"`
}

// Recap returns the finished turns.
func (g *Game) Recap(game.Table) any { return Recap{Turns: g.Results} }

// View returns what one viewer may see.
func (g *Game) View(viewer string, t game.Table, _ time.Time) any {
	return View{Round: g.roundView(viewer, t)}
}

func (g *Game) roundView(viewer string, t game.Table) NumberRound {
	r := &g.Round
	v := NumberRound{Number: r.Number, Max: g.Max, Guesser: r.Guesser, Trail: r.Trail}
	switch g.Phase {
	case Agreeing:
		v.Agreed = r.Agreed
	case Asking:
		v.Askable = g.askable(t)
		if viewer == r.Guesser {
			v.Suggestions = r.Suggestions
		}
	case game.Reveal:
		v.Found, v.Last = g.Results[len(g.Results)-1].Found, g.nextGuesser(t) == "" && g.Blocked(t) == nil
	case game.Over:
		v.Ranking = g.ranking()
		return v
	}
	if g.Phase == game.Reveal || viewer != "" && viewer != r.Guesser {
		v.Secret = r.Secret
	}
	return v
}

func (g *Game) ranking() []Rank {
	cost := func(r Rank) int {
		if !r.Found {
			return math.MaxInt32
		}
		return r.Clues
	}
	ranks := make([]Rank, len(g.Results))
	for i, r := range g.Results {
		ranks[i] = Rank{Player: r.Player, Name: r.Name, Clues: len(r.Trail), Found: r.Found}
	}
	slices.SortStableFunc(ranks, func(a, b Rank) int { return cost(a) - cost(b) })
	for i := range ranks {
		ranks[i].Place = i + 1
		if i > 0 && cost(ranks[i]) == cost(ranks[i-1]) {
			ranks[i].Place = ranks[i-1].Place
		}
	}
	return ranks
}
