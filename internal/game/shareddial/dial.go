// Package shareddial holds the rules of Teams, Co-op and Party. It is pure: time,
// randomness and cards are passed in.
package shareddial

// The dial's geometry. The page draws from the same constants.
const (
	MaxPosition = 1000
	Middle      = MaxPosition / 2
	WedgeWidth  = 44
	Bullseye    = 4
)

// OnDial tells whether pos is a position.
func OnDial(pos int) bool { return pos >= 0 && pos <= MaxPosition }

// Wedge is the value of the wedge under the dial. A line scores high.
func Wedge(dial, target int) int {
	switch off := distance(dial, target); {
	case off <= WedgeWidth/2:
		return Bullseye
	case off <= WedgeWidth/2+WedgeWidth:
		return 3
	case off <= WedgeWidth/2+2*WedgeWidth:
		return 2
	}
	return 0
}

func distance(a, b int) int { return max(a-b, b-a) }

// Side is where a team bets that the target lies, seen from the dial.
type Side string

// The sides.
const (
	Left  Side = "left"
	Right Side = "right"
)

func (s Side) holds(target, dial int) bool {
	return s == Left && target < dial || s == Right && target > dial
}
