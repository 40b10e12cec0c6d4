package referee

import (
	"regexp"
	"strings"

	"wavelength/internal/text"
)

func (u unspacedClue) findNumbers() []span {
	// Where scripts are mixed, a numeral inside a run of kanji is part of a word: 七夕, 八百屋.
	return u.matchWhere(u.glyphs, u.numberPatterns, func(start, end int) bool {
		return u.writing == unbroken || u.classAt(start) != kanji || u.classAt(start-1) != kanji && (u.classAt(end-1) != kanji || u.classAt(end) != kanji)
	})
}

func (u unspacedClue) findJoiners() []span { return u.match(u.glyphs, u.joinPatterns) }

func (l *language) match(glyphs []glyph, patterns []*regexp.Regexp) []span {
	return l.matchWhere(glyphs, patterns, func(_, _ int) bool { return true })
}

// matchWhere returns what the patterns match, or their first group if they
// have one, outside the exception patterns.
func (l *language) matchWhere(glyphs []glyph, patterns []*regexp.Regexp, accept func(start, end int) bool) []span {
	// Use one code point for each glyph, and turn katakana back, because patterns depend on it.
	runes := make([]rune, len(glyphs))
	for i, g := range glyphs {
		runes[i] = []rune(g.key + " ")[0]
		if g.class == katakana && runes[i] >= 'ぁ' && runes[i] <= 'ゖ' {
			runes[i] += 'ァ' - 'ぁ'
		}
	}
	clue := string(runes)
	for _, pattern := range l.exceptionPatterns {
		clue = pattern.ReplaceAllStringFunc(clue, func(match string) string { return strings.Repeat("x", text.Length(match)) })
	}
	var found []span
	for _, pattern := range patterns {
		group := 2 * min(1, pattern.NumSubexp())
		for _, match := range pattern.FindAllStringSubmatchIndex(clue, -1) {
			start, end := text.Length(clue[:match[group]]), text.Length(clue[:match[group+1]])
			if end > start && accept(start, end) {
				found = append(found, span{glyphs[start].start, glyphs[end-1].end})
			}
		}
	}
	return found
}
