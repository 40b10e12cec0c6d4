package referee

import (
	"regexp"
	"slices"
)

// scoreInSigns is a score in any language: 70%, 7/10.
var scoreInSigns = regexp.MustCompile(`\pN ?%|\pN ?/ ?(?:5|10|100)\b`)

// isBareNumber reports whether a clue says nothing but a number that could be a place
// on the dial. Any other digits may belong to a title: "toy story 3", "1984".
func (l *language) isBareNumber(words []word) bool {
	for i, r := range l.roles(words) {
		w := words[i]
		tooLarge := r == digits && w.glyphs > 2 && w.key != "100"
		if tooLarge || r <= exception && (l.isContentWord(w) || w.class.unspaced()) {
			return false
		}
	}
	return true
}

// findNumbers returns the numbers and positions with digits, and those without.
func (l *language) findNumbers(words []word) (inDigits, inWords []span) {
	roles := l.roles(words)
	if len(roles) > 0 && slices.Min(roles) >= qualifier && slices.Max(roles) == loneNumber {
		return nil, []span{spanOf(words)} // "slightly left of centre"
	}
	for start, end := 0, 0; start < len(words); start = end {
		end = start + 1
		if roles[start] < loneNumber {
			continue
		}
		for next := end; next < len(words) && roles[next] >= link; next++ {
			if roles[next] != link {
				end = next + 1
			}
		}
		// "Four-leaf" and "mille-feuille" are not numbers.
		inCompound := end < len(words) && words[end].gap == gapHyphen && roles[end] == ordinary
		inName := end == start+1 && l.isInName(words, roles, start)
		switch strongest := slices.Max(roles[start:end]); {
		case strongest == digits:
			inDigits = append(inDigits, spanOf(words[start:end]))
		case strongest == number && !inCompound && !inName:
			inWords = append(inWords, spanOf(words[start:end]))
		}
	}
	return inDigits, inWords
}
