package dial

import (
	"cmp"
	"maps"
	"slices"

	"wavelength/internal/game"
)

// AwardKind names an award.
type AwardKind string

// The awards for psychics, and those for guessers.
const (
	BestClue    AwardKind = "bestClue"
	WildestMiss AwardKind = "wildestMiss"
	MostInTune  AwardKind = "mostInTune"

	SharpestGuesser AwardKind = "sharpestGuesser"
	ClosestPair     AwardKind = "closestPair"
)

// AwardKinds lists every AwardKind.
var AwardKinds = []AwardKind{BestClue, WildestMiss, MostInTune, SharpestGuesser, ClosestPair}

// Award goes to Player, whose name is Psychic, and for a pair to Partner too.
// Off is the distance from the target: in the round Turn, or on average.
type Award struct {
	Kind    AwardKind `json:"kind"`
	Player  string    `json:"player,omitempty"`
	Psychic string    `json:"psychic"`
	Partner string    `json:"partner,omitempty"`
	Turn    int       `json:"turn,omitempty"`
	Off     int       `json:"off"`
}

// Revealed is what the awards need to know of a round.
type Revealed struct {
	Turn int
	// Player is the psychic's id, which rounds saved by release c8ab7b9 lack.
	Player, Name string
	Spoken       bool
	// Off is how far the round's needle was from the target, or its needles on average.
	Off int
	// Guessers has the distance of each needle that one person set.
	Guessers map[string]int
}

// Summary is the part of a recap that all games with a dial share.
type Summary struct {
	Awards        []Award       `json:"awards,omitempty"`
	GuesserAwards []Award       `json:"guesserAwards,omitempty"`
	Averages      game.Averages `json:"averages,omitempty"`
	People        []game.Seat   `json:"people"`
}

// Summarise works out the awards that some rounds have earned.
func Summarise(rounds []Revealed, averages game.Averages, t game.Table) Summary {
	return Summary{Awards: psychicAwards(rounds), GuesserAwards: guesserAwards(rounds, t), Averages: averages, People: t.People()}
}

func scores(off int) bool { return Wedge(0, off) > 0 }

func psychicAwards(rounds []Revealed) (awards []Award) {
	closer := func(a, b Revealed) int { return a.Off - b.Off }
	forRound := func(kind AwardKind, r Revealed) Award {
		return Award{Kind: kind, Player: r.Player, Psychic: r.Name, Turn: r.Turn, Off: r.Off}
	}
	// A clue that was said aloud cannot be quoted.
	if typed := slices.DeleteFunc(slices.Clone(rounds), func(r Revealed) bool { return r.Spoken || !scores(r.Off) }); len(typed) > 0 {
		awards = append(awards, forRound(BestClue, slices.MinFunc(typed, closer)))
	}
	if missed := slices.DeleteFunc(slices.Clone(rounds), func(r Revealed) bool { return scores(r.Off) }); len(missed) > 0 {
		awards = append(awards, forRound(WildestMiss, slices.MaxFunc(missed, closer)))
	}
	var psychics contest
	for _, r := range rounds {
		psychics.add(Award{Kind: MostInTune, Player: r.Player, Psychic: r.Name}, r.Off)
	}
	return append(awards, psychics.winner(2)...)
}

func guesserAwards(rounds []Revealed, t game.Table) []Award {
	var guessers, pairs contest
	for _, r := range rounds {
		for _, id := range slices.Sorted(maps.Keys(r.Guessers)) {
			first, second := min(id, r.Player), max(id, r.Player)
			if t.Person(first).ID != "" && t.Person(second).ID != "" {
				guessers.add(Award{Kind: SharpestGuesser, Player: id, Psychic: t.Person(id).Name}, r.Guessers[id])
				pairs.add(Award{Kind: ClosestPair, Player: first, Psychic: t.Person(first).Name, Partner: second}, r.Guessers[id])
			}
		}
	}
	// A pair wins nothing when it is the only one.
	if len(pairs.entrants) < 2 {
		return guessers.winner(2)
	}
	pair := pairs.winner(2)
	if pair == nil {
		pair = pairs.winner(1)
	}
	return append(guessers.winner(2), pair...)
}

// contest finds the entrant with the smallest average distance. The earliest wins a tie.
type contest struct {
	entrants     []Award
	total, count map[Award]int
}

func (c *contest) add(entrant Award, off int) {
	if c.count == nil {
		c.total, c.count = map[Award]int{}, map[Award]int{}
	}
	if c.count[entrant]++; c.count[entrant] == 1 {
		c.entrants = append(c.entrants, entrant)
	}
	c.total[entrant] += off
}

// winner returns one award, or none unless someone with enough tries scored on average.
func (c *contest) winner(fewestTries int) []Award {
	var eligible []Award
	for _, entrant := range c.entrants {
		if tries, off := c.count[entrant], c.total[entrant]/c.count[entrant]; tries >= fewestTries && scores(off) {
			entrant.Off = off
			eligible = append(eligible, entrant)
		}
	}
	if len(eligible) == 0 {
		return nil
	}
	return []Award{slices.MinFunc(eligible, func(a, b Award) int { return cmp.Compare(a.Off, b.Off) })}
}
