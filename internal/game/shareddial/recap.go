package shareddial

import (
	"maps"
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/dial"
)

// MaxHistory bounds the rounds that an endless game remembers.
const MaxHistory = 60

// PastRound is a revealed round. It names its psychic, who may leave later.
type PastRound struct {
	Turn     int               `json:"turn"`
	Team     game.Team         `json:"team"`
	Psychic  string            `json:"psychic"`
	Card     deck.Card         `json:"card"`
	Clue     string            `json:"clue,omitempty"`
	Dial     int               `json:"dial"`
	Target   int               `json:"target"`
	Points   int               `json:"points"`
	Bet      Side              `json:"bet,omitempty"`
	BetPoint int               `json:"betPoint,omitempty"`
	Scores   map[game.Team]int `json:"scores"`
}

func (g *Game) record() {
	r := &g.Round
	g.History = append(g.History[max(0, len(g.History)-MaxHistory+1):], PastRound{
		Turn: g.Played, Team: r.Team, Psychic: r.PsychicName, Card: r.Card, Clue: r.Clue,
		Dial: r.Dial, Target: r.Target, Points: r.Points, Bet: r.Bet, BetPoint: r.BetPoint,
		Scores: maps.Clone(g.Scores),
	})
}

// Recap lists the latest rounds, and the awards that they earned.
type Recap struct {
	Rounds []PastRound `json:"rounds,omitempty"`
	Awards []Award     `json:"awards,omitempty"`
}

// Recap returns the revealed rounds.
func (g *Game) Recap(game.Table) any { return Recap{Rounds: g.History, Awards: g.Awards()} }

// AwardKind names an award.
type AwardKind string

// The awards.
const (
	BestClue    AwardKind = "bestClue"
	WildestMiss AwardKind = "wildestMiss"
	MostInTune  AwardKind = "mostInTune"
)

// Award goes to a psychic. Off is how far the dial was from the target: in the
// round Turn, or on average.
type Award struct {
	Kind    AwardKind `json:"kind"`
	Psychic string    `json:"psychic"`
	Turn    int       `json:"turn,omitempty"`
	Off     int       `json:"off"`
}

// Awards works out the awards that the remembered rounds have earned.
func (g *Game) Awards() []Award {
	awards := []Award{}
	if len(g.History) == 0 {
		return awards
	}
	closer := func(a, b PastRound) int { return a.off() - b.off() }
	if best := slices.MinFunc(g.History, closer); best.Points > 0 {
		awards = append(awards, Award{BestClue, best.Psychic, best.Turn, best.off()})
	}
	if worst := slices.MaxFunc(g.History, closer); worst.Points == 0 {
		awards = append(awards, Award{WildestMiss, worst.Psychic, worst.Turn, worst.off()})
	}
	if tuned, ok := mostInTune(g.History); ok {
		awards = append(awards, tuned)
	}
	return awards
}

// mostInTune looks at psychics with two rounds or more: one good round is the best clue's business.
func mostInTune(history []PastRound) (best Award, found bool) {
	total, rounds := map[string]int{}, map[string]int{}
	for _, r := range history {
		total[r.Psychic] += r.off()
		rounds[r.Psychic]++
	}
	for _, r := range history {
		if mean := total[r.Psychic] / rounds[r.Psychic]; rounds[r.Psychic] > 1 && (!found || mean < best.Off) {
			best, found = Award{Kind: MostInTune, Psychic: r.Psychic, Off: mean}, true
		}
	}
	return best, found
}

func (r PastRound) off() int { return dial.Distance(r.Dial, r.Target) }
