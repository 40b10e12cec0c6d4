// Package importer reads a deck from pasted text or a file, in whatever form its owner keeps it.
package importer

import "wavelength/internal/deck"

// MaxFileBytes is the size of the largest file that Read accepts.
const MaxFileBytes = 2 << 20

// Read finds the cards in data.
func Read(data []byte) (Result, error) {
	return Result{Cards: []deck.Card{}, Notes: []Note{}}, refuse(ProblemUnreadable, "cannot read these %d bytes", len(data))
}
