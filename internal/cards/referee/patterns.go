package referee

import (
	"regexp"
	"strings"

	"wavelength/internal/text"
)

func (u unspacedClue) findNumbers() []span {
	// A numeral inside a run of kanji is part of a word: 七夕, 八百屋.
	return u.findPatterns(u.numberPatterns, func(start, end int) bool {
		return u.classAt(start) != kanji || u.classAt(start-1) != kanji && (u.classAt(end-1) != kanji || u.classAt(end) != kanji)
	})
}

func (u unspacedClue) findJoiners() []span {
	return u.findPatterns(u.joinPatterns, func(_, _ int) bool { return true })
}

// findPatterns returns what the patterns match, or their first group if they
// have one, outside the exception patterns.
func (u unspacedClue) findPatterns(patterns []*regexp.Regexp, accept func(start, end int) bool) []span {
	// Use one code point for each glyph, and turn katakana back, because patterns depend on it.
	runes := make([]rune, len(u.glyphs))
	for i, g := range u.glyphs {
		runes[i] = []rune(g.key + " ")[0]
		if g.class == katakana && runes[i] >= 'ぁ' && runes[i] <= 'ゖ' {
			runes[i] += 'ァ' - 'ぁ'
		}
	}
	clue := string(runes)
	for _, pattern := range u.exceptionPatterns {
		clue = pattern.ReplaceAllStringFunc(clue, func(match string) string { return strings.Repeat("x", text.Length(match)) })
	}
	var found []span
	for _, pattern := range patterns {
		group := 2 * min(1, pattern.NumSubexp())
		for _, match := range pattern.FindAllStringSubmatchIndex(clue, -1) {
			start, end := text.Length(clue[:match[group]]), text.Length(clue[:match[group+1]])
			if end > start && accept(start, end) {
				found = append(found, span{u.glyphs[start].start, u.glyphs[end-1].end})
			}
		}
	}
	return found
}
