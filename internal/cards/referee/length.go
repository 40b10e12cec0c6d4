package referee

import "math"

// In scripts without spaces, this many characters count as one word.
const (
	chinesePerWord  = 2
	japanesePerWord = 3
	thaiPerWord     = 5
)

// countWords counts "room-temperature", "l'eau" and "7/10" as one word each.
func (l *language) countWords(words []word) int {
	var count, characters, thai int
	for i, w := range words {
		switch {
		case w.class == symbol:
		case w.class == southeastAsian:
			thai += w.glyphs
		case w.class.unspaced():
			characters += w.glyphs
		case w.gap == gapSpace, words[i-1].class == symbol:
			count++
		}
	}
	perWord := float64(japanesePerWord)
	if l.writing == unbroken {
		perWord = chinesePerWord
	}
	return count + int(math.Ceil(float64(characters)/perWord+float64(thai)/thaiPerWord))
}
