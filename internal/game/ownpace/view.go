package ownpace

import (
	"math"
	"slices"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
)

// shownResults is how many of the clues that a player wrote, and of those that they guessed, a state has.
const shownResults = 12

// OpenClue is a clue without its secret.
type OpenClue struct {
	Number      int       `json:"number"`
	Psychic     string    `json:"psychic"`
	PsychicName string    `json:"psychicName"`
	Card        deck.Card `json:"card"`
	Clue        string    `json:"clue"`
}

// ClueResult is a clue that the viewer wrote or guessed.
type ClueResult struct {
	OpenClue
	// Turn counts from 1 in each game, as in the recap.
	Turn    int                    `json:"turn"`
	Target  int                    `json:"target"`
	Needles map[string]dial.Needle `json:"needles"`
}

// View is the game's part of a state.
type View struct {
	// Round is the oldest clue that the viewer has yet to guess.
	Round *OpenClue  `json:"round,omitempty"`
	Desk  *desk.Desk `json:"desk,omitempty"`
	// Results is newest first.
	Results []ClueResult `json:"results,omitempty"`
	// Unguessed counts the viewer's clues that have no needle yet, and Clues all that were ever written.
	Unguessed int            `json:"unguessed,omitempty"`
	Clues     int            `json:"clues,omitempty"`
	Scores    map[string]int `json:"scores"`
	Averages  game.Averages  `json:"averages,omitempty"`
}

func (c Clue) open(t game.Table) OpenClue {
	return OpenClue{Number: c.Number, Psychic: c.Writer, PsychicName: t.NameOr(c.Writer, c.Name), Card: t.Worded(c.Card), Clue: c.Text}
}

func (g *Game) turn(c Clue) int { return c.Number - g.First + 1 }

// View returns what one viewer may see.
func (g *Game) View(viewer string, t game.Table, _ time.Time) any {
	v := View{Desk: g.Desks.View(viewer, t), Unguessed: g.unguessed(viewer), Clues: g.Next - g.First, Scores: map[string]int{}, Averages: g.Averages}
	if v.Desk != nil {
		v.Desk.Left = maxUnguessed - v.Unguessed
	}
	if places := g.toGuess(viewer); len(places) > 0 {
		v.Round = new(g.Clues[places[0]].open(t))
	}
	shown := map[bool]int{}
	for _, c := range slices.Backward(g.Clues) {
		if own := c.Writer == viewer; c.shownTo(viewer) && shown[own] < shownResults {
			shown[own]++
			v.Results = append(v.Results, ClueResult{c.open(t), g.turn(c), c.Target, c.Needles.Scored(c.Target)})
		}
	}
	for _, s := range t.Seats {
		v.Scores[s.ID] = g.Averages[s.ID].GuessPoints
	}
	return v
}

// Recap lists the clues that a viewer may see, and the awards that they earned.
type Recap struct {
	Rounds []dial.PastClue `json:"rounds,omitempty"`
	dial.Summary
}

// pastClues lists the guessed clues that a viewer may see. Once the game is over nobody can guess, so all may be seen.
func (g *Game) pastClues(viewer string, t game.Table) (clues []dial.PastClue) {
	for _, c := range g.Clues {
		if len(c.Needles) > 0 && (g.Phase == game.Over || c.shownTo(viewer)) {
			played := dial.PlayedClue{
				Turn: g.turn(c), Player: c.Writer, Psychic: c.Name, Card: c.Card, Clue: c.Text,
				Target: c.Target, Points: int(math.Round(c.Needles.AverageWedge(c.Target))),
			}
			clues = append(clues, played.Past(c.Needles, t))
		}
	}
	return clues
}

// Recap returns the clues that a viewer may see.
func (g *Game) Recap(viewer string, t game.Table) any {
	clues := g.pastClues(viewer, t)
	return Recap{Rounds: clues, Summary: dial.Summarise(dial.Reveal(clues), g.Averages, t)}
}

// Outcome has no winners, as people guess different numbers of clues.
func (g *Game) Outcome(t game.Table) game.Outcome {
	return game.Outcome{
		LastDesk: g.Desks.LastID, Players: g.Averages.Players(t), Averages: g.Averages, Pairs: dial.Pairs(dial.Reveal(g.pastClues("", t))),
	}
}
