package referee

import (
	"regexp"
	"slices"
	"strings"
)

// role is the part that a word plays in giving a number or a position.
type role int

const (
	ordinary   role = iota
	exception       // "just right", "nothing but"
	qualifier       // "slightly", "about"
	link            // the "out of" in "seven out of ten"
	loneNumber      // "one", "left": a number only if the clue has no other meaning
	number
	digits
)

func (l *language) addPhrase(phrase string, r role) {
	words := l.words(phrase)
	if len(words) == 0 {
		return
	}
	l.longestPhrase = max(l.longestPhrase, len(words))
	for _, spelling := range l.spellings(phraseKey(words)) {
		l.phrases[spelling] = r
	}
}

func phraseKey(words []word) string {
	keys := make([]string, len(words))
	for i, w := range words {
		keys[i] = w.key
	}
	return strings.Join(keys, " ")
}

func (l *language) roles(words []word) []role {
	roles := make([]role, 0, len(words))
	for len(roles) < len(words) {
		r, count := l.roleAt(words, len(roles))
		roles = append(roles, slices.Repeat([]role{r}, count)...)
	}
	return roles
}

// roleAt returns the role of the longest phrase that starts at words[i], and its length.
func (l *language) roleAt(words []word, i int) (role, int) {
	for count := min(l.longestPhrase, len(words)-i); count > 0; count-- {
		if r, ok := l.phrases[phraseKey(words[i:i+count])]; ok {
			return r, count
		}
	}
	w := words[i]
	switch {
	case w.class == digit && isCodeName(words, i):
		return ordinary, 1
	case w.class == digit:
		return digits, 1
	case w.key == "%":
		return number, 1
	case w.class == letter && w.gap == gapNone && w.glyphs <= 2 && words[i-1].class == digit && !isCodeName(words, i-1):
		return number, 1 // the "th" of "7th"
	}
	plain := withoutAccents(w.key)
	if slices.ContainsFunc(l.numberPatterns, func(p *regexp.Regexp) bool { return p.MatchString(plain) }) {
		return number, 1
	}
	if w.class == symbol {
		return qualifier, 1
	}
	return ordinary, 1
}

// isCodeName reports whether the digits words[i] belong to a name such as
// R2-D2, H2O or B-52.
func isCodeName(words []word, i int) bool {
	if i == 0 || words[i-1].class != letter {
		return false
	}
	letters := words[i-1]
	if letters.gap == gapNone && words[i-2].class == digit {
		return isCodeName(words, i-2) // R2D2 is a name, 7of10 is not
	}
	return words[i].gap == gapNone && letters.glyphs <= 2 || words[i].gap == gapHyphen && letters.glyphs == 1
}
