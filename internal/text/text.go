// Package text tidies what people type: names, clues, labels and chat.
package text

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Clean returns s as one trimmed NFC line, without control characters or the
// marks that would reorder the text around it. Text that shows nothing is "".
func Clean(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == '\u200b', r == '\ufeff', r == '\u00ad':
			return -1
		}
		return r
	}, strings.ToValidUTF8(s, "\ufffd"))
	words := slices.DeleteFunc(strings.Fields(s), func(word string) bool { return strings.TrimFunc(word, invisible) == "" })
	return tooManyMarks.ReplaceAllString(norm.NFC.String(strings.Join(words, " ")), "$1")
}

// Real writing stacks at most four accents on a letter. More would cover the line above.
var tooManyMarks = regexp.MustCompile(`([\p{Mn}\p{Me}]{4})[\p{Mn}\p{Me}]+`)

// Key is equal for two texts that a reader would take for the same.
func Key(s string) string {
	visible := strings.Map(func(r rune) rune {
		if invisible(r) {
			return -1
		}
		return r
	}, Clean(s))
	return cases.Fold().String(norm.NFKC.String(visible))
}

// Length counts characters as every limit does: in code points.
func Length(s string) int { return utf8.RuneCountInString(s) }

// blanks are drawn as nothing, although Unicode counts them as symbols or letters.
const blanks = "\u2800\U0001D159\U00013441\U00013442\U00016FE4"

// Joiners and variation selectors shape emoji and Persian, so Clean keeps them inside words.
func invisible(r rune) bool {
	return r > unicode.MaxASCII &&
		(strings.ContainsRune(blanks, r) || unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point))
}
