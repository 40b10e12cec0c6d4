// Package dial is the dial's geometry, and what a needle on it scores.
package dial

import (
	"math/rand/v2"

	"wavelength/internal/refusal"
)

// The page draws from the same constants.
const (
	MaxPosition = 1000
	Middle      = MaxPosition / 2
	WedgeWidth  = 44
	Bullseye    = 4
)

// Holds tells whether pos is on the dial.
func Holds(pos int) bool { return pos >= 0 && pos <= MaxPosition }

// Position reads the `pos` of a move.
func Position(pos *int) (int, error) {
	if pos == nil || !Holds(*pos) {
		return 0, refusal.Malformed.Because("pos must be from 0 to %d", MaxPosition)
	}
	return *pos, nil
}

// NewTarget draws the centre of a target.
func NewTarget(rng *rand.Rand) int { return rng.IntN(MaxPosition + 1) }

// Distance is how far apart two positions are.
func Distance(a, b int) int { return max(a-b, b-a) }

// Wedge is the value of the wedge under a needle. A needle on a line gets the higher value.
func Wedge(needle, target int) int {
	switch off := Distance(needle, target); {
	case off <= WedgeWidth/2:
		return Bullseye
	case off <= WedgeWidth/2+WedgeWidth:
		return 3
	case off <= WedgeWidth/2+2*WedgeWidth:
		return 2
	}
	return 0
}
