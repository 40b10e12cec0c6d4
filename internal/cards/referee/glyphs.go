package referee

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"wavelength/internal/text"
)

// class is the kind of a character.
type class int

const (
	space class = iota
	punctuation
	symbol
	digit
	letter
	kanji
	hiragana
	katakana
	southeastAsian
)

func (c class) unspaced() bool { return c >= kanji }

// glyph is one character as a reader sees it. It keeps its place in the clue,
// because its key may have another length.
type glyph struct {
	span
	class class
	key   string // in lower case and ordinary width, with katakana as hiragana
	upper bool
}

func readGlyphs(s string) []glyph {
	runes := []rune(s)
	glyphs := make([]glyph, 0, len(runes))
	for start, end := 0, 0; start < len(runes); start = end {
		for end = start + 1; end < len(runes) && attaches(runes[end]); {
			end++
		}
		base, key := runes[start], text.Key(string(runes[start:end]))
		g := glyph{span{start, end}, classify(base, key), strings.Map(foldGlyph, key), unicode.IsUpper(base)}
		if strings.ContainsRune(apostrophes, base) {
			g.class, g.key = punctuation, "'"
		}
		if last := len(glyphs) - 1; key == "ー" && last >= 0 && glyphs[last].class == hiragana {
			g.class = hiragana
		}
		glyphs = append(glyphs, g)
	}
	return glyphs
}

const apostrophes = "'’‘ʼ´`＇"

// attaches reports whether r belongs to the character before it.
func attaches(r rune) bool {
	const tatweel = '\u0640'
	return r == 'ﾞ' || r == 'ﾟ' || r == tatweel || unicode.In(r, unicode.M, unicode.Cf) ||
		r >= '\U0001F3FB' && r <= '\U0001F3FF' // skin tones
}

func classify(base rune, key string) class {
	first, size := utf8.DecodeRuneInString(key)
	switch {
	case key == "":
		return space
	case base == '〇': // more often a placeholder than a zero
		return kanji
	case unicode.IsNumber(base), base == '🔟', base == '💯':
		return digit
	case unicode.Is(unicode.Han, first):
		return kanji
	case unicode.Is(unicode.Hiragana, first):
		return hiragana
	case unicode.Is(unicode.Katakana, first), first == 'ー':
		return katakana
	case unicode.IsLetter(base) && unicode.In(first, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar):
		return southeastAsian
	case unicode.IsLetter(base), unicode.IsLetter(first) && size == len(key): // ⓗ but not ™
		return letter
	case unicode.Is(unicode.So, base), strings.ContainsRune("%٪&+;", first):
		return symbol
	}
	return punctuation
}

func foldGlyph(r rune) rune {
	switch {
	case r >= 'ァ' && r <= 'ヶ':
		return r - 'ァ' + 'ぁ'
	case r == '‐':
		return '-'
	case r == '٪':
		return '%'
	}
	return r
}

var plainLetters = strings.NewReplacer("œ", "oe", "æ", "ae", "ø", "o", "ł", "l", "đ", "d", "ı", "i", "ё", "е", "\u0640", "")

// withoutAccents drops the accents that people leave out when they type. In other
// scripts, such as Devanagari, a mark is a vowel and stays.
func withoutAccents(key string) string {
	if !strings.ContainsFunc(key, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return key
	}
	var markIsOptional bool
	return norm.NFC.String(strings.Map(func(r rune) rune {
		if !unicode.Is(unicode.Mn, r) {
			markIsOptional = unicode.In(r, unicode.Latin, unicode.Greek, unicode.Arabic, unicode.Hebrew)
		} else if markIsOptional {
			return -1
		}
		return r
	}, norm.NFD.String(plainLetters.Replace(key))))
}
