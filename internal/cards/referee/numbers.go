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
	innocent        // "just right", "nothing but"
	hedge           // "slightly", "about"
	link            // the "out of" in "seven out of ten"
	loneNumber      // "one", "left": a number only with nothing else to mean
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
	w := words[i]
	switch {
	case w.class == digit && isCodeName(words, i):
		return ordinary, 1
	case w.class == digit:
		return digits, 1
	case w.key == "%":
		return number, 1
	case w.class == letter && w.bond == touching && w.glyphs <= 2 && words[i-1].class == digit && !isCodeName(words, i-1):
		return number, 1 // the "th" of "7th"
	}
	for count := min(l.longestPhrase, len(words)-i); count > 0; count-- {
		if r, ok := l.phrases[phraseKey(words[i:i+count])]; ok {
			return r, count
		}
	}
	plain := bare(w.key)
	if slices.ContainsFunc(l.numberPatterns, func(p *regexp.Regexp) bool { return p.MatchString(plain) }) {
		return number, 1
	}
	if w.class == symbol {
		return hedge, 1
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
	if letters.bond == touching && words[i-2].class == digit {
		return isCodeName(words, i-2) // R2D2 is a name, 7of10 is not
	}
	return words[i].bond == touching && letters.glyphs <= 2 || words[i].bond == hyphen && letters.glyphs == 1
}

// findNumbers returns the numbers and positions that hold digits, and those that do not.
func (l *language) findNumbers(words []word) (inDigits, inWords []span) {
	roles := l.roles(words)
	if len(roles) > 0 && slices.Min(roles) >= hedge && slices.Max(roles) == loneNumber {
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
		// "Four-leaf" and "mille-feuille" are words of their own.
		inCompound := end < len(words) && words[end].bond == hyphen && roles[end] == ordinary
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
