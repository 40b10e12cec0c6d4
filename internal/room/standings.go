package room

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/dial"
	"wavelength/internal/refusal"
)

// Bounds of what a room's standings hold.
const (
	// KeptGames is how many finished games a room remembers.
	KeptGames   = 100
	keptPlayers = 3 * game.MaxPlayers
	keptPairs   = 1000
	shownPairs  = 5
	// fewestNeedles is how many needles it takes to call two people in tune.
	fewestNeedles = 2
)

// Standings is a season's totals and the list of finished games. It is saved
// apart from the room and only when it changes, so it never changes in place.
type Standings struct {
	// Season counts from 1.
	Season  int            `json:"season"`
	Players []PlayerTotals `json:"players"`
	Pairs   []game.Pair    `json:"pairs"`
	// Games is oldest first, and reaches back into earlier seasons.
	Games []PastGame `json:"games"`
}

// PlayerTotals is one person's season.
type PlayerTotals struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	Face   int    `json:"face"`
	Games  int    `json:"games"`
	Wins   int    `json:"wins"`
	game.Average
	// Partner is whom they are most in tune with. It is worked out for each answer.
	Partner string `json:"partner,omitempty"`
}

// PastGame is an entry in the list of finished games. Numbers count from 1.
type PastGame struct {
	Number  int       `json:"number"`
	Mode    game.Mode `json:"mode"`
	Season  int       `json:"season"`
	EndedAt time.Time `json:"endedAt"`
}

func firstStandings() *Standings { return &Standings{Season: 1} }

func (st *Standings) lastGame() int {
	if len(st.Games) == 0 {
		return 0
	}
	return st.Games[len(st.Games)-1].Number
}

// after returns the standings with one more game.
func (st *Standings) after(mode game.Mode, o game.Outcome, t game.Table, now time.Time) *Standings {
	past := PastGame{Number: st.lastGame() + 1, Mode: mode, Season: st.Season, EndedAt: now.Truncate(time.Second).UTC()}
	next := &Standings{Season: st.Season, Games: latest(append(slices.Clip(st.Games), past), KeptGames)}
	next.Players = slices.DeleteFunc(slices.Clone(st.Players), func(p PlayerTotals) bool { return t.Removed(p.Player) })
	// Whoever played moves to the end, so that those who have stayed away longest are forgotten first.
	for _, id := range o.Players {
		totals := PlayerTotals{Player: id}
		if i := slices.IndexFunc(next.Players, func(p PlayerTotals) bool { return p.Player == id }); i >= 0 {
			totals = next.Players[i]
			next.Players = slices.Delete(next.Players, i, i+1)
		}
		totals.Name, totals.Face = t.Person(id).Name, t.Person(id).Face
		totals.Games, totals.Average = totals.Games+1, totals.Plus(o.Averages[id])
		if slices.Contains(o.Winners, id) {
			totals.Wins++
		}
		next.Players = append(next.Players, totals)
	}
	next.Players, next.Pairs = latest(next.Players, keptPlayers), mergePairs(slices.Concat(st.Pairs, o.Pairs))
	return next
}

func latest[T any](items []T, count int) []T { return items[max(0, len(items)-count):] }

// mergePairs adds up the entries of each two people, and keeps the pairs with the most needles.
func mergePairs(entries []game.Pair) (pairs []game.Pair) {
	at := map[[2]string]int{}
	for _, e := range entries {
		key := [2]string{min(e.Player, e.Partner), max(e.Player, e.Partner)}
		if _, listed := at[key]; !listed {
			at[key], pairs = len(pairs), append(pairs, game.Pair{Player: key[0], Partner: key[1]})
		}
		pairs[at[key]].Needles += e.Needles
		pairs[at[key]].Off += e.Off
	}
	slices.SortFunc(pairs, func(a, b game.Pair) int { return cmp.Or(b.Needles-a.Needles, closerPair(a, b)) })
	return pairs[:min(len(pairs), keptPairs)]
}

func closerPair(a, b game.Pair) int {
	return cmp.Or(a.Off*b.Needles-b.Off*a.Needles, cmp.Compare(a.Player, b.Player), cmp.Compare(a.Partner, b.Partner))
}

// ShownStandings returns the standings for anyone to read: the best first, with
// present names, and only the pairs who are most in tune.
func (s *State) ShownStandings() Standings {
	t, listed := s.table(), map[string]bool{}
	shown := Standings{Season: s.Standings.Season, Players: []PlayerTotals{}, Games: append([]PastGame{}, s.Standings.Games...)}
	for _, p := range s.Standings.Players {
		if listed[p.Player] = !t.Removed(p.Player); listed[p.Player] {
			p.Name, p.Face = t.NameOr(p.Player, p.Name), cmp.Or(t.Person(p.Player).Face, p.Face)
			shown.Players = append(shown.Players, p)
		}
	}
	slices.SortStableFunc(shown.Players, func(a, b PlayerTotals) int {
		return cmp.Or(b.Wins-a.Wins, b.GuessPoints*max(a.Guesses, 1)-a.GuessPoints*max(b.Guesses, 1), b.Games-a.Games)
	})
	pairs := slices.DeleteFunc(append([]game.Pair{}, s.Standings.Pairs...), func(p game.Pair) bool {
		return p.Needles < fewestNeedles || !listed[p.Player] || !listed[p.Partner] || dial.Wedge(0, p.Off/p.Needles) == 0
	})
	slices.SortFunc(pairs, closerPair)
	partners := map[string]string{}
	for _, p := range slices.Backward(pairs) {
		partners[p.Player], partners[p.Partner] = p.Partner, p.Player
	}
	for i, p := range shown.Players {
		shown.Players[i].Partner = partners[p.Player]
	}
	shown.Pairs = pairs[:min(len(pairs), shownPairs)]
	return shown
}

func hasStandings(c call) error { return unless(len(c.Standings.Players) > 0, refusal.NotNow) }

func newSeason(c call) error {
	c.Standings = &Standings{Season: c.Standings.Season + 1, Games: c.Standings.Games}
	return nil
}

// nameGroup takes an empty name for none.
func nameGroup(c call) error {
	name, err := game.Typed(c.fields.Name, MaxGroupLength, refusal.EmptyName)
	if c.Group = name; errors.Is(err, refusal.EmptyName) {
		return nil
	}
	return err
}
