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
	// Earlier counts the clues that the guesser used in turns that were cut short.
	Earlier int             `json:"earlier,omitempty"`
	Timer   *game.Countdown `json:"timer,omitempty"`
	Found   bool            `json:"found,omitempty"`
	// Last is set at a reveal after which the game ends.
	Last    bool   `json:"last,omitempty"`
	Ranking []Rank `json:"ranking,omitempty"`
	// Unplayed lists those who have had no turn, once the game is over or would end without them.
	Unplayed []string `json:"unplayed,omitempty"`
}

// Rank is a guesser's place. Equal results share one. There are no places if nobody found a number.
type Rank struct {
	Place  int    `json:"place,omitempty"`
	Player string `json:"player"`
	Name   string `json:"name"`
	Clues  int    `json:"clues"`
	Found  bool   `json:"found"`
}

// View is the game's part of a state.
type View struct {
	Round NumberRound `json:"round"`
	Early bool        `json:"early,omitempty"`
}

// Recap lists the finished turns.
type Recap struct {
	Turns  []PastTurn  `json:"turns,omitempty"`
	People []game.Seat `json:"people"`
}

// Recap returns the finished turns, with everyone's present name.
func (g *Game) Recap(_ string, t game.Table) any {
	turns := slices.Clone(g.Results)
	for i, turn := range turns {
		turns[i].Name, turns[i].Trail = t.NameOr(turn.Player, turn.Name), renamed(turn.Trail, t)
	}
	return Recap{Turns: turns, People: t.People()}
}

// Outcome lists those who had a turn. It has no averages, as Numbers has no dial.
func (g *Game) Outcome(t game.Table) (o game.Outcome) {
	for _, rank := range g.ranking(t) {
		if t.Person(rank.Player).ID == "" || t.Removed(rank.Player) {
			continue
		}
		o.Players = append(o.Players, rank.Player)
		if rank.Place == 1 && !g.EndedEarly {
			o.Winners = append(o.Winners, rank.Player)
		}
	}
	return o
}

func renamed(trail []Step, t game.Table) []Step {
	trail = slices.Clone(trail)
	for i, step := range trail {
		trail[i].Name = t.NameOr(step.Player, step.Name)
	}
	return trail
}

// View returns what one viewer may see.
func (g *Game) View(viewer string, t game.Table, now time.Time) any {
	round := g.roundView(viewer, t)
	round.Timer = g.Round.Timer.Countdown(now)
	return View{Round: round, Early: g.EndedEarly}
}

func (g *Game) roundView(viewer string, t game.Table) NumberRound {
	r := &g.Round
	v := NumberRound{Number: r.Number, Max: g.Max, Guesser: r.Guesser, Trail: renamed(r.Trail, t), Earlier: g.Earlier[r.Guesser], Unplayed: g.unplayed(t)}
	switch g.Phase {
	case Agreeing:
		v.Agreed = r.Agreed
	case Asking:
		v.Askable = g.askable(t)
		if viewer == r.Guesser {
			v.Suggestions = r.Suggestions
		}
	case game.Reveal:
		turn := g.Results[len(g.Results)-1]
		v.Found, v.Earlier, v.Last = turn.Found, turn.Earlier, g.lastReveal(t)
	case game.Over:
		v.Ranking = g.ranking(t)
		return v
	}
	if !g.KeptFrom(viewer) {
		v.Secret = r.Secret
	}
	return v
}

func (g *Game) ranking(t game.Table) []Rank {
	cost := func(r Rank) int {
		if !r.Found {
			return math.MaxInt32
		}
		return r.Clues
	}
	ranks := make([]Rank, len(g.Results))
	for i, r := range g.Results {
		ranks[i] = Rank{Player: r.Player, Name: t.NameOr(r.Player, r.Name), Clues: r.Earlier + len(r.Trail), Found: r.Found}
	}
	slices.SortStableFunc(ranks, func(a, b Rank) int { return cost(a) - cost(b) })
	if len(ranks) == 0 || !ranks[0].Found {
		return ranks
	}
	for i := range ranks {
		ranks[i].Place = i + 1
		if i > 0 && cost(ranks[i]) == cost(ranks[i-1]) {
			ranks[i].Place = ranks[i-1].Place
		}
	}
	return ranks
}
