package referee

import (
	"slices"
	"strings"
)

// unspacedClue searches a clue in a script without spaces, whatever the room's
// language is. It takes a change of script as the edge of a word.
type unspacedClue struct {
	*language
	glyphs  []glyph
	chinese bool // any one character can be a word
}

func newUnspacedClue(glyphs []glyph, own *language) unspacedClue {
	u := unspacedClue{language: own}
	if own.writing == spaced {
		u.language = languages()["ja"]
	}
	if slices.ContainsFunc(glyphs, func(g glyph) bool { return g.class.unspaced() }) {
		u.glyphs = glyphs
	}
	isKana := func(g glyph) bool { return g.class == hiragana || g.class == katakana }
	u.chinese = own.writing == unbroken || own.writing == spaced && !slices.ContainsFunc(glyphs, isKana)
	return u
}

// findWordsOf returns where the clue has a word of one of the labels.
func (u unspacedClue) findWordsOf(labels ...string) []span {
	if u.glyphs == nil {
		return nil
	}
	var forms []string
	for _, label := range labels {
		if u.writing == unbroken {
			forms = append(forms, u.unbrokenForms(u.words(label))...)
		} else {
			forms = append(forms, u.labelForms(u.words(label))...)
		}
	}
	return u.findForms(forms)
}

// findPhrases returns where the clue has one of the phrases, whole.
func (u unspacedClue) findPhrases(phrases []string) []span {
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

func (u unspacedClue) findForms(forms []string) []span {
	slices.SortStableFunc(forms, func(a, b string) int { return len(b) - len(a) })
	var found []span
	for start := range u.glyphs {
		for _, form := range forms {
			if end := u.matchEnd(form, start); end > start && u.isWholeWord(start, end) {
				found = append(found, span{u.glyphs[start].start, u.glyphs[end-1].end})
				break
			}
		}
	}
	return found
}

// matchEnd returns the index after form if the glyphs from start spell it, or else start.
func (u unspacedClue) matchEnd(form string, start int) int {
	end := start
	for ; form != ""; end++ {
		if end == len(u.glyphs) || !strings.HasPrefix(form, u.glyphs[end].key) {
			return start
		}
		form = form[len(u.glyphs[end].key):]
	}
	return end
}

// This many kana in a row are unlikely to be part of another word by chance.
const minDistinctKana = 4

// isWholeWord reports whether the glyphs from start to end are a word, and not
// the パン of パンダ or the 白い of 面白い.
func (u unspacedClue) isWholeWord(start, end int) bool {
	first, length := u.glyphs[start].class, end-start
	before, after := u.classAt(start-1), u.classAt(end)
	switch {
	case first == kanji && (u.chinese || length > 1 && u.classAt(start+1) == kanji):
		return true
	case first == kanji:
		startsWord := before != kanji || u.followsParticle(start)
		return startsWord && (length > 1 || after != kanji && (after != hiragana || u.particleAt(end)))
	case first == southeastAsian, length >= minDistinctKana:
		return true
	case first == hiragana:
		startsWord := before != hiragana && before != kanji || u.followsParticle(start)
		return startsWord && (length > 2 || after != hiragana || u.particleAt(end))
	}
	last := u.glyphs[end-1].class
	return before != first && (after != last || last == hiragana)
}

func (u unspacedClue) classAt(i int) class {
	if i < 0 || i >= len(u.glyphs) {
		return space
	}
	return u.glyphs[i].class
}

func (u unspacedClue) particleAt(i int) bool {
	for particle := range u.stopWords {
		if u.matchEnd(particle, i) > i {
			return true
		}
	}
	return false
}

// followsParticle reports whether a particle or a prefix such as 超 ends where glyph i starts.
func (u unspacedClue) followsParticle(i int) bool {
	const longest = 4
	for start := max(0, i-longest); start < i; start++ {
		key := keyOf(u.glyphs[start:i])
		// A particle comes after a word in another script; the う of しゅうまい does not.
		if slices.Contains(u.prefixes, key) || u.stopWords[key] && start > 0 && u.classAt(start-1) != hiragana {
			return true
		}
	}
	return false
}
