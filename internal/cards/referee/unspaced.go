package referee

import (
	"regexp"
	"slices"
	"strings"

	"wavelength/internal/text"
)

// unspaced searches a clue in a script without spaces. Changes of script stand
// in for the edges of words. The script, not the room's language, calls for it.
type unspaced struct {
	*language
	glyphs  []glyph
	chinese bool // one character is a word wherever it stands
}

func newUnspaced(glyphs []glyph, isJapanese bool) unspaced {
	u := unspaced{language: languages()["ja"]}
	if slices.ContainsFunc(glyphs, func(g glyph) bool { return g.class.unspaced() }) {
		u.glyphs = glyphs
	}
	isKana := func(g glyph) bool { return g.class == hiragana || g.class == katakana }
	u.chinese = !isJapanese && !slices.ContainsFunc(glyphs, isKana)
	return u
}

// findWordsOf returns where the clue holds a word of one of the labels.
func (u unspaced) findWordsOf(labels ...string) []span {
	if u.glyphs == nil {
		return nil
	}
	var forms []string
	for _, label := range labels {
		forms = append(forms, u.labelForms(u.words(label))...)
	}
	return u.findForms(forms)
}

// findPhrases returns where the clue holds one of the phrases, whole.
func (u unspaced) findPhrases(phrases []string) []span {
	if u.glyphs == nil {
		return nil
	}
	var forms []string
	for _, phrase := range phrases {
		glyphs := readGlyphs(phrase)
		if slices.ContainsFunc(glyphs, func(g glyph) bool { return g.class.unspaced() }) {
			key := keyOf(glyphs)
			if stem, ok := strings.CutSuffix(key, "な"); ok && len(glyphs) > 2 {
				key = stem
			}
			forms = append(forms, u.inflections(key)...)
		}
	}
	return u.findForms(forms)
}

func (u unspaced) findForms(forms []string) []span {
	slices.SortStableFunc(forms, func(a, b string) int { return len(b) - len(a) })
	var found []span
	for start := range u.glyphs {
		for _, form := range forms {
			if end := u.endOf(form, start); end > start && u.standsAlone(start, end) {
				found = append(found, span{u.glyphs[start].start, u.glyphs[end-1].end})
				break
			}
		}
	}
	return found
}

// endOf returns the index after form if the glyphs from start spell it, or else start.
func (u unspaced) endOf(form string, start int) int {
	end := start
	for ; form != ""; end++ {
		if end == len(u.glyphs) || !strings.HasPrefix(form, u.glyphs[end].key) {
			return start
		}
		form = form[len(u.glyphs[end].key):]
	}
	return end
}

// So many kana in a row are unlikely to be part of another word by chance.
const tellingKana = 4

// standsAlone reports whether the glyphs from start to end are a word, and not
// the パン of パンダ or the 白い of 面白い.
func (u unspaced) standsAlone(start, end int) bool {
	first, length := u.glyphs[start].class, end-start
	before, after := u.classAt(start-1), u.classAt(end)
	switch {
	case first == kanji && (u.chinese || length > 1 && u.classAt(start+1) == kanji):
		return true
	case first == kanji:
		opens := before != kanji || u.follows(start)
		return opens && (length > 1 || after != kanji && (after != hiragana || u.particleAt(end)))
	case first == southeastAsian, length >= tellingKana:
		return true
	case first == hiragana:
		opens := before != hiragana && before != kanji || u.follows(start)
		return opens && (length > 2 || after != hiragana || u.particleAt(end))
	}
	last := u.glyphs[end-1].class
	return before != first && (after != last || last == hiragana)
}

func (u unspaced) classAt(i int) class {
	if i < 0 || i >= len(u.glyphs) {
		return space
	}
	return u.glyphs[i].class
}

func (u unspaced) particleAt(i int) bool {
	for particle := range u.little {
		if u.endOf(particle, i) > i {
			return true
		}
	}
	return false
}

// follows reports whether a particle or a prefix such as 超 ends where glyph i starts.
func (u unspaced) follows(i int) bool {
	const longest = 4
	for start := max(0, i-longest); start < i; start++ {
		key := keyOf(u.glyphs[start:i])
		// A particle comes after a word in another script; the う of しゅうまい does not.
		if slices.Contains(u.prefixes, key) || u.little[key] && start > 0 && u.classAt(start-1) != hiragana {
			return true
		}
	}
	return false
}

func (u unspaced) findNumbers() []span {
	// A numeral inside a run of kanji is part of a word: 七夕, 八百屋.
	return u.findPatterns(u.numberPatterns, func(start, end int) bool {
		return u.classAt(start) != kanji || u.classAt(start-1) != kanji && (u.classAt(end-1) != kanji || u.classAt(end) != kanji)
	})
}

func (u unspaced) findJoiners() []span {
	return u.findPatterns(u.joinPatterns, func(_, _ int) bool { return true })
}

// findPatterns returns what the patterns match, or their first group if they
// have one, outside the innocent patterns.
func (u unspaced) findPatterns(patterns []*regexp.Regexp, accept func(start, end int) bool) []span {
	// One code point a glyph, with katakana kept apart from hiragana.
	runes := make([]rune, len(u.glyphs))
	for i, g := range u.glyphs {
		runes[i] = []rune(g.key + " ")[0]
		if g.class == katakana && runes[i] >= 'ぁ' && runes[i] <= 'ゖ' {
			runes[i] += 'ァ' - 'ぁ'
		}
	}
	clue := string(runes)
	for _, pattern := range u.innocentPatterns {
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
