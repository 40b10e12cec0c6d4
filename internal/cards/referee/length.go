package referee

import "math"

// In scripts without spaces, this many characters count as one word.
const (
	japanesePerWord = 3
	thaiPerWord     = 5
)

// countWords counts "room-temperature", "l'eau" and "7/10" as one word each.
func countWords(words []word) int {
	var count, japanese, thai int
	for i, w := range words {
		switch {
		case w.class == symbol:
		case w.class == southeastAsian:
			thai += w.glyphs
		case w.class.unspaced():
			japanese += w.glyphs
		case w.gap == gapSpace, words[i-1].class == symbol:
			count++
		}
	}
	return count + int(math.Ceil(float64(japanese)/japanesePerWord+float64(thai)/thaiPerWord))
}
