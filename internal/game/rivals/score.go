package rivals

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/dial"
)

// total is one person's game so far. Off adds up the distances of their Needles.
type total struct {
	Points  int `json:"points,omitempty"`
	Needles int `json:"needles,omitempty"`
	Off     int `json:"off,omitempty"`
}

// totals is by player id. It is copied on every change, so clones of a game share it.
type totals map[string]total

// with adds a revealed round. With a sign of -1 it takes the round away again.
func (all totals) with(r Round, sign int) totals {
	next := totals{}
	maps.Copy(next, all)
	add := func(id string, points, needles, off int) {
		was := next[id]
		next[id] = total{was.Points + sign*points, was.Needles + sign*needles, was.Off + sign*off}
	}
	for id, pos := range r.Needles {
		add(id, dial.Wedge(pos, r.Target), 1, dial.Distance(pos, r.Target))
	}
	add(r.Psychic, r.Points, 0, 0)
	return next
}

func (g *Game) reveal(t game.Table) {
	r := &g.Round
	if len(r.Needles) > 0 {
		// The psychic scores double, unless only some people's clues are played.
		factor := 2.0
		if g.Limited {
			factor = 1
		}
		average := r.Needles.AverageWedge(r.Target)
		r.Points = int(math.Round(factor * average))
		g.Averages = g.Averages.With(r.Psychic, game.Average{Clues: 1, CluePoints: average}, r.Needles.Wedges(r.Target), t)
	}
	g.Phase, r.Revealed, r.Timer = game.Reveal, true, game.Timer{}
	g.Played++
	g.Totals = g.Totals.with(*r, 1)
	maps.DeleteFunc(g.Totals, func(id string, _ total) bool { return t.Person(id).ID == "" })
	g.record()
}

// Standing is one person's place. Equal results share one.
type Standing struct {
	Place int `json:"place"`
	// Before is the place before this round, at a reveal.
	Before int    `json:"before,omitempty"`
	Player string `json:"player"`
	Name   string `json:"name"`
	Points int    `json:"points"`
}

// contestants lists those who play now or have played a round, unless the host removed them.
func (g *Game) contestants(t game.Table) []game.Seat {
	return slices.DeleteFunc(t.People(), func(s game.Seat) bool {
		_, scored := g.Totals[s.ID]
		return t.Removed(s.ID) || !scored && !s.Playing()
	})
}

// compare puts more points first, and then the smaller average distance. Without a needle there is no average.
func compare(a, b total) int {
	return cmp.Or(b.Points-a.Points, min(b.Needles, 1)-min(a.Needles, 1), a.Off*b.Needles-b.Off*a.Needles)
}

func (all totals) rank(people []game.Seat) []Standing {
	ranking := make([]Standing, len(people))
	for i, s := range people {
		ranking[i] = Standing{Player: s.ID, Name: s.Name, Points: all[s.ID].Points}
	}
	order := func(a, b Standing) int { return compare(all[a.Player], all[b.Player]) }
	slices.SortStableFunc(ranking, order)
	for i := range ranking {
		ranking[i].Place = i + 1
		if i > 0 && order(ranking[i-1], ranking[i]) == 0 {
			ranking[i].Place = ranking[i-1].Place
		}
	}
	return ranking
}

func (g *Game) ranking(people []game.Seat) []Standing {
	ranking := g.Totals.rank(people)
	if g.Phase == game.Reveal {
		before := map[string]int{}
		for _, s := range g.Totals.with(g.Round, -1).rank(people) {
			before[s.Player] = s.Place
		}
		for i, s := range ranking {
			ranking[i].Before = before[s.Player]
		}
	}
	return ranking
}
