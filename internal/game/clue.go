package game

import (
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/cards/referee"
	"wavelength/internal/refusal"
	"wavelength/internal/text"
)

// MaxClueLength is in characters.
const MaxClueLength = 120

// Referee judges clues by the room's settings.
type Referee interface {
	// Judge returns nil for a fair clue. Without a card, the only foul is naming a number.
	Judge(clue string, card deck.Card) *Foul
	// CheckWords refuses text that the room does not allow on its screens.
	CheckWords(text string) error
}

// Foul is the referee's answer to a clue. Only its author sees it.
type Foul struct {
	// Clue is the tidied text that the findings point into.
	Clue     string            `json:"clue"`
	Findings []referee.Finding `json:"findings"`
	// Final means that `anyway` will not get the clue through.
	Final bool `json:"final"`
}

func (f *Foul) Error() string { return f.Unwrap().Error() }

// Unwrap gives the refusal, which names the first finding that stops the clue.
func (f *Foul) Unwrap() error {
	first := f.Findings[slices.IndexFunc(f.Findings, func(found referee.Finding) bool { return found.Firm || !f.Final })]
	return refusal.UnfairClue.Because("%q (%s)", first.Word, first.Kind)
}

// ClueFields are the fields of a move that gives a clue.
type ClueFields struct {
	Text   string `json:"text,omitempty"`
	Anyway bool   `json:"anyway,omitempty"`
	Spoken bool   `json:"spoken,omitempty"`
}

// Judged returns the tidied clue once it has passed the referee, or "" for one said aloud.
func (f ClueFields) Judged(card deck.Card, env Env) (string, error) {
	if f.Spoken {
		return "", nil
	}
	clue, err := Typed(f.Text, MaxClueLength, refusal.EmptyText)
	if err != nil {
		return "", err
	}
	if err := env.Referee.CheckWords(clue); err != nil {
		return "", err
	}
	if foul := env.Referee.Judge(clue, card); foul != nil && (foul.Final || !f.Anyway) {
		return "", foul
	}
	return clue, nil
}

// Typed tidies what a player typed, and refuses it when it is empty or has more than limit characters.
func Typed(typed string, limit int, empty *refusal.Error) (string, error) {
	const bytesPerCharacter = 16 // generous; it saves tidying a megabyte only to refuse it
	if len(typed) > limit*bytesPerCharacter {
		return "", refusal.TooLong.At(limit)
	}
	switch clean := text.Clean(typed); {
	case clean == "":
		return "", empty
	case text.Length(clean) > limit:
		return "", refusal.TooLong.At(limit)
	default:
		return clean, nil
	}
}
