package room

import (
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/cards/referee"
	"wavelength/internal/refusal"
)

// Foul is the referee's answer to a clue. Only its author sees it.
type Foul struct {
	// Clue is the tidied text that the findings point into.
	Clue     string            `json:"clue"`
	Findings []referee.Finding `json:"findings"`
	// Final means that anyway will not get the clue through.
	Final bool `json:"final"`
}

func (f *Foul) Error() string { return f.Unwrap().Error() }

// Unwrap gives the refusal, which names the first finding that stands in the way.
func (f *Foul) Unwrap() error {
	first := f.Findings[slices.IndexFunc(f.Findings, func(found referee.Finding) bool { return found.Firm || !f.Final })]
	return refusal.UnfairClue.Because("%q (%s)", first.Word, first.Kind)
}

func giveClue(c call) error {
	var said string
	if !c.action.Spoken {
		var err error
		if said, err = cleaned(c.action.Text, MaxClueLength, refusal.EmptyText); err != nil {
			return err
		}
		if foul := c.judge(said); foul != nil && (foul.Final || !c.action.Anyway) {
			return foul
		}
	}
	if c.Dial != nil {
		c.Dial.GiveClue(said)
	} else {
		c.Numbers.GiveClue(said)
	}
	return nil
}

func (c call) judge(said string) *Foul {
	if c.Settings.ClueRules == CluesOff {
		return nil
	}
	var findings []referee.Finding
	if c.Dial != nil {
		card := c.Dial.Round.Card
		synonyms := deck.Synonyms(c.pile(c.env).Decks, card)
		findings = referee.Check(c.Settings.Language, said, referee.Card{Left: card.Left, Right: card.Right, Synonyms: synonyms})
	} else {
		// Numbers has no card, and one foul: naming a number.
		findings = slices.DeleteFunc(referee.Check(c.Settings.Language, said, referee.Card{}), func(f referee.Finding) bool { return f.Kind != referee.Number })
	}
	if len(findings) == 0 {
		return nil
	}
	firm := slices.ContainsFunc(findings, func(f referee.Finding) bool { return f.Firm })
	return &Foul{Clue: said, Findings: findings, Final: firm && c.Settings.ClueRules == CluesStrict}
}
