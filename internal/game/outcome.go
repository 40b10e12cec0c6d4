package game

import "maps"

// Outcome is what outlasts a game.
type Outcome struct {
	// Psychics and LastDesk are as in Memory. A game without psychics leaves them zero.
	Psychics []string
	LastDesk int
	// Players lists who took part, and is empty if no round was played.
	Players, Winners []string
	Averages         Averages
	Pairs            []Pair
}

// Memory is what a room carries from game to game. Games share it, and never change it in place.
type Memory struct {
	// Psychics lists those who have been psychic, longest ago first.
	Psychics []string `json:"psychics,omitempty"`
	// CluesPlayed counts each person's clues that were played.
	CluesPlayed map[string]int `json:"cluesPlayed,omitempty"`
	// LastDesk is the id of the latest desk at which a clue was written.
	LastDesk int `json:"lastDesk,omitempty"`
}

// NextMemory returns the memory once a game is over. It drops anyone whom the room has forgotten.
func (m Memory) NextMemory(o Outcome, t Table) Memory {
	next := Memory{Psychics: m.Psychics, CluesPlayed: map[string]int{}, LastDesk: max(m.LastDesk, o.LastDesk)}
	if o.Psychics != nil {
		next.Psychics = o.Psychics
	}
	for _, s := range t.People() {
		if clues := m.CluesPlayed[s.ID] + o.Averages[s.ID].Clues; clues > 0 {
			next.CluesPlayed[s.ID] = clues
		}
	}
	return next
}

// Pair is how well two people guess each other's clues. Off adds up the distances of their Needles.
type Pair struct {
	Player  string `json:"player"`
	Partner string `json:"partner"`
	Needles int    `json:"needles"`
	Off     int    `json:"off"`
}

// Average holds the sums behind one person's averages. Points are wedges, in every mode.
type Average struct {
	Guesses     int `json:"guesses,omitempty"`
	GuessPoints int `json:"guessPoints,omitempty"`
	// Clues counts the person's clues that were guessed, and CluePoints adds up each one's average wedge.
	Clues      int     `json:"clues,omitempty"`
	CluePoints float64 `json:"cluePoints,omitempty"`
}

// Plus adds two sets of sums.
func (a Average) Plus(b Average) Average {
	return Average{a.Guesses + b.Guesses, a.GuessPoints + b.GuessPoints, a.Clues + b.Clues, a.CluePoints + b.CluePoints}
}

// Averages is by player id. It is copied on every change, so clones of a game share it.
type Averages map[string]Average

// With adds to a psychic's sums, and a guess for each wedge. It drops anyone whom the room has forgotten.
func (a Averages) With(psychic string, gain Average, wedges map[string]int, t Table) Averages {
	next := Averages{}
	maps.Copy(next, a)
	for id, wedge := range wedges {
		next[id] = next[id].Plus(Average{Guesses: 1, GuessPoints: wedge})
	}
	next[psychic] = next[psychic].Plus(gain)
	maps.DeleteFunc(next, func(id string, _ Average) bool { return t.Person(id).ID == "" })
	return next
}

// Players lists who has guessed or given a clue, and once anyone has, the others who are playing.
func (a Averages) Players(t Table) (ids []string) {
	for _, s := range t.People() {
		if _, counted := a[s.ID]; !t.Removed(s.ID) && (counted || len(a) > 0 && s.Playing()) {
			ids = append(ids, s.ID)
		}
	}
	return ids
}
