// Package deck holds the spectra: the built-in decks, and a room's pile of them.
package deck

import "wavelength/internal/text"

// Limits on a deck that people bring.
const (
	MaxCards       = 2000
	MaxLabelLength = 80
)

// Card is one spectrum.
type Card struct {
	Left  string `json:"left"`
	Right string `json:"right"`
	// Local is the card in the reader's language, and Second in a big screen's other one. Only views have them.
	Local  *Card `json:"local,omitempty"`
	Second *Card `json:"second,omitempty"`
}

// Key is equal for cards that differ only in case, spacing or direction.
func (c Card) Key() string {
	left, right := text.Key(c.Left), text.Key(c.Right)
	return min(left, right) + "\n" + max(left, right)
}

func (c Card) String() string { return c.Left + " ↔ " + c.Right }
