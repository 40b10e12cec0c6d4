package room

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/dial"
	"wavelength/internal/refusal"
)

const (
	// CrowdBins is how many equal stretches of the dial the audience's guesses are counted in.
	CrowdBins = 50
	// keptWatchers is how many watchers' scores a game keeps. Beyond it, the lowest go.
	keptWatchers  = 3000
	shownWatchers = 5
)

// HoldLengths are the times for which the host can hold each guess open, in seconds.
var HoldLengths = []int{0, 5, 10, 20, 30}

// Audience is saved apart from the room and only when it changes, so it never changes in place.
type Audience struct {
	WatchCode string
	// Watchers has this game's scores, by WatcherID.
	Watchers map[string]Watcher
}

// Watcher is one watcher's game so far.
type Watcher struct {
	Leader
	Rounds int `json:"rounds"`
	// Off adds up the distances of their guesses, and breaks ties.
	Off  int     `json:"off"`
	Last *Result `json:"last,omitempty"`
}

// Leader is what others see of a watcher.
type Leader struct {
	ID     string `json:"id"`
	Name   string `json:"name,omitempty"`
	Points int    `json:"points"`
	Place  int    `json:"place,omitempty"`
}

// Result is a watcher's scored guess.
type Result struct {
	Round  int `json:"round"`
	Pos    int `json:"pos"`
	Target int `json:"target"`
	Points int `json:"points"`
}

// Crowd sums up the audience's guesses at a reveal.
type Crowd struct {
	Count int            `json:"count"`
	Bins  [CrowdBins]int `json:"bins"`
	// Median and its Points are missing from a reveal that release c8ab7b9 saved.
	Median *int `json:"median,omitempty"`
	Points *int `json:"points,omitempty"`
}

// Tally is the audience's game so far. Points and Rounds are those of its median.
type Tally struct {
	Points   int      `json:"points"`
	Rounds   int      `json:"rounds"`
	Watchers int      `json:"watchers"`
	Top      []Leader `json:"top"`
}

// Guess is one watcher's private guess. Points appear at the reveal.
type Guess struct {
	Pos    int  `json:"pos"`
	Points *int `json:"points,omitempty"`
}

// Guessed is a guess that waits for the reveal.
type Guessed struct {
	ID, Name string
	Pos      int
}

// WatcherID hashes a watcher's key. It leaves out the room's code, which a watcher could otherwise work out from it.
func WatcherID(key string) string { return "w" + digest("watcher", key)[:12] }

// WatcherName tidies the name that a watcher typed, which may be empty.
func (s *State) WatcherName(typed string) (string, error) {
	name, err := s.cleanName(typed)
	if errors.Is(err, refusal.EmptyName) {
		return "", nil
	}
	return name, err
}

// TakesGuesses tells whether watchers may guess in a round now.
func (s *State) TakesGuesses(round int) bool {
	g, ok := s.Game.(game.Guessable)
	return ok && round == s.RoundNumber() && g.TakesGuesses()
}

// Judge returns a watcher's guess in the current round, with its points at the reveal.
func (s *State) Judge(pos int) Guess {
	if g, ok := s.Game.(game.Guessable); ok && s.Phase() == game.Reveal {
		return Guess{Pos: pos, Points: new(g.ScoreGuess(pos))}
	}
	return Guess{Pos: pos}
}

func (s *State) settleCrowd(env Env) {
	g, ok := s.Game.(game.Guessable)
	if !ok || s.Phase() != game.Reveal {
		s.Crowd = nil
	} else if s.Crowd == nil && env.Guesses != nil {
		if guesses := env.Guesses(); len(guesses) > 0 {
			s.scoreCrowd(g, guesses)
		}
	}
}

func (s *State) scoreCrowd(g game.Guessable, guesses []Guessed) {
	slices.SortFunc(guesses, func(a, b Guessed) int { return a.Pos - b.Pos })
	median := (guesses[(len(guesses)-1)/2].Pos + guesses[len(guesses)/2].Pos) / 2
	s.Crowd = &Crowd{Count: len(guesses), Median: &median, Points: new(g.ScoreGuess(median))}
	watchers := make(map[string]Watcher, len(guesses))
	maps.Copy(watchers, s.Audience.Watchers)
	for _, guess := range guesses {
		s.Crowd.Bins[min(guess.Pos*CrowdBins/dial.MaxPosition, CrowdBins-1)]++
		w := watchers[guess.ID]
		w.ID, w.Name, w.Last = guess.ID, guess.Name, &Result{s.RoundNumber(), guess.Pos, g.Target(), g.ScoreGuess(guess.Pos)}
		w.Points, w.Rounds, w.Off = w.Points+w.Last.Points, w.Rounds+1, w.Off+dial.Distance(guess.Pos, g.Target())
		watchers[guess.ID] = w
	}
	before := cmp.Or(s.Tally, &Tally{})
	s.rankWatchers(watchers, Tally{Points: before.Points + *s.Crowd.Points, Rounds: before.Rounds + 1})
}

// betterWatcher puts more points first, and then the smaller average distance.
func betterWatcher(a, b Watcher) int { return cmp.Or(b.Points-a.Points, a.Off*b.Rounds-b.Off*a.Rounds) }

// rankWatchers gives the watchers their places, and makes them and the tally the room's.
func (s *State) rankWatchers(watchers map[string]Watcher, tally Tally) {
	ranked := slices.SortedFunc(maps.Values(watchers), func(a, b Watcher) int { return cmp.Or(betterWatcher(a, b), cmp.Compare(a.ID, b.ID)) })
	ranked = ranked[:min(len(ranked), keptWatchers)]
	clear(watchers)
	tally.Watchers, tally.Top = len(ranked), []Leader{}
	for i := range ranked {
		w := &ranked[i]
		if w.Place = i + 1; i > 0 && betterWatcher(ranked[i-1], *w) == 0 {
			w.Place = ranked[i-1].Place
		}
		watchers[w.ID] = *w
		if i < shownWatchers {
			// The name may be from before the room was safe.
			if s.checkWords(w.Name) != nil {
				w.Name = ""
			}
			tally.Top = append(tally.Top, w.Leader)
		}
	}
	s.Tally, s.Audience = &tally, &Audience{s.Audience.WatchCode, watchers}
}

func (s *State) removeWatcher(id string) error {
	w, scored := s.Audience.Watchers[id]
	if !scored || s.Tally == nil {
		return refusal.UnknownPlayer
	}
	s.bar(id, w.Name)
	others := maps.Clone(s.Audience.Watchers)
	delete(others, id)
	s.rankWatchers(others, *s.Tally)
	return nil
}

func (s *State) clearWatchersScores() {
	if s.Tally = nil; len(s.Audience.Watchers) > 0 {
		s.Audience = &Audience{WatchCode: s.Audience.WatchCode}
	}
}

func holdGuesses(c call) error {
	c.HoldSeconds = c.fields.Seconds
	return unless(slices.Contains(HoldLengths, c.HoldSeconds), refusal.Malformed.Because("seconds must be one of %v", HoldLengths))
}
