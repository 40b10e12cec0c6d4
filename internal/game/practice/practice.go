// Package practice is the game for one: a few ready-made clues, scored like any round.
package practice

import (
	"math/rand/v2"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/dial"
	"wavelength/internal/refusal"
)

// Rounds is the length of a practice game.
const Rounds = 5

// Question is a puzzle without its answer.
type Question struct {
	ID   int       `json:"id"`
	Card deck.Card `json:"card"`
	Clue string    `json:"clue"`
}

// Answer is the reveal.
type Answer struct {
	Target int `json:"target"`
	Points int `json:"points"`
}

// Deal draws a game's questions, each on a different spectrum. Those whose ids are in seen come last.
func Deal(puzzles []deck.Puzzle, seen []int, rng *rand.Rand) []Question {
	questions, dealt := []Question{}, map[deck.Card]bool{}
	order := rng.Perm(len(puzzles))
	unseen := game.Without(order, seen)
	for _, i := range append(unseen, game.Without(order, unseen)...) {
		if p := puzzles[i]; len(questions) < Rounds && !dealt[p.Card] {
			questions, dealt[p.Card] = append(questions, Question{i, p.Card, p.Clue}), true
		}
	}
	return questions
}

// Score judges a guess at a question.
func Score(puzzles []deck.Puzzle, id, pos int) (Answer, error) {
	if id < 0 || id >= len(puzzles) || !dial.Holds(pos) {
		return Answer{}, refusal.Malformed.Because("id must be a question's, and pos from 0 to %d", dial.MaxPosition)
	}
	return Answer{Target: puzzles[id].Target, Points: dial.Wedge(pos, puzzles[id].Target)}, nil
}
