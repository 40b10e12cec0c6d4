package importer

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// separator is a way to write the gap between two ends. A lower value is surer.
type separator int

const (
	sepNone separator = iota
	// Strong separators are rare inside a label.
	sepTab
	sepTwoWayArrow
	sepArrow
	sepPipe
	sepDash
	sepVersus
	sepSpacedSlash
	sepSemicolon
	sepSymbol
	// These are also common inside labels.
	sepUnevenDash // "Cold -Hot", "Cold–Hot"
	sepColon
	sepComma
	sepSpacedComma
	sepSlash
	sepWideSpace
	// Weak separators are more often inside a label than between two.
	sepWord
	sepHyphen
	sepSpace // only in a list of such lines, so it is never a mark
	separatorCount
)

func (s separator) strong() bool { return s != sepNone && s <= sepSymbol }
func (s separator) weak() bool   { return s >= sepWord }

// mark is one possible separator in a line. Start and end are in bytes.
type mark struct {
	kind       separator
	start, end int
}

const (
	dashes       = "-‐‑‒–—―−－─"
	leftHeads    = "<＜←⇐⟵⬅◀◄"
	rightHeads   = ">＞→⇒⟶➡➔➜▶►"
	twoWayArrows = "↔⟷⇔⟺⇄⇆⇋⇌⇿⬌"
	emojiStyles  = "\ufe0e\ufe0f"
	arrowParts   = dashes + leftHeads + rightHeads + twoWayArrows + "=＝~〜～" + emojiStyles
)

var closingBrackets = map[rune]string{'"': `"`, '“': "”", '„': "“", '«': "»", '「': "」", '『': "』", '(': ")", '（': "）", '[': "]"}

// separatorWords need a space on each side.
var separatorWords = map[string]separator{
	"vs": sepVersus, "vs.": sepVersus, "v.s.": sepVersus, "v/s": sepVersus, "versus": sepVersus,
	"to": sepWord, "or": sepWord, "v": sepWord, "v.": sepWord, "x": sepWord, "o": sepWord, "ou": sepWord,
	"bis": sepWord, "oder": sepWord, "gegen": sepWord, "contra": sepWord, "contre": sepWord, "hasta": sepWord, "até": sepWord,
	"対": sepVersus, "ー": sepDash, "×": sepSymbol, "•": sepSymbol, "·": sepSymbol, "・": sepSymbol, `\`: sepSymbol,
	"...": sepSymbol, "…": sepSymbol, "_": sepSymbol,
}

var separatorSigns = map[rune]separator{
	'|': sepPipe, '｜': sepPipe, ';': sepSemicolon, '；': sepSemicolon, '/': sepSlash, '／': sepSpacedSlash,
	':': sepColon, '：': sepColon, ',': sepComma, '，': sepSpacedComma, '、': sepSpacedComma, '،': sepSpacedComma, '・': sepWord,
}

// marksOf lists the separators in unwrap(line), outside quotes and brackets.
func marksOf(line string) (marks []mark) {
	if len(line) > maxLineBytes {
		return nil
	}
	line = unwrap(line)
	for start := 0; start < len(line); {
		kind, size := markAt(line[:start], line[start:])
		if kind != sepNone && start > 0 && start+size < len(line) {
			marks = append(marks, mark{kind, start, start + size})
		}
		start += size
	}
	return marks
}

// markAt returns the kind of separator that rest starts with, and how many bytes to move on.
func markAt(before, rest string) (separator, int) {
	r, size := utf8.DecodeRuneInString(rest)
	previous := lastRune(before)
	if unicode.IsSpace(previous) {
		word := rest[:max(0, strings.IndexFunc(rest[:min(len(rest), 10)], unicode.IsSpace))]
		if kind, ok := separatorWords[strings.ToLower(word)]; ok {
			return kind, len(word)
		}
	}
	switch {
	case previous > unicode.MaxASCII && len(rest) > 2 && strings.EqualFold(rest[:2], "vs") && rest[2] > unicode.MaxASCII: // 海vs山
		return sepVersus, 2
	case unicode.IsLetter(r) || unicode.IsDigit(r):
		return sepNone, size
	case closingBrackets[r] != "":
		// After a digit, a quote means inches.
		if _, after, closed := strings.Cut(rest[size:], closingBrackets[r]); closed && !unicode.IsDigit(previous) {
			size = len(rest) - len(after)
		}
		return sepNone, size
	case strings.HasPrefix(rest, "://"):
		address, _, _ := strings.Cut(rest, " ")
		return sepNone, len(address)
	case unicode.IsSpace(r):
		after := strings.TrimLeftFunc(rest, unicode.IsSpace)
		spaces := rest[:len(rest)-len(after)]
		return spaceKind(before, spaces, after), len(spaces)
	case strings.ContainsRune(arrowParts, r):
		size = arrowLength(rest)
		return arrowKind(previous, rest[:size], firstRune(rest[size:])), size
	}
	size = len(rest) - len(strings.TrimLeft(rest, rest[:size]))
	return signKind(previous, rest[:size], firstRune(rest[size:])), size
}

func spaceKind(before, spaces, after string) separator {
	switch {
	case strings.HasSuffix(before, " -") || strings.HasPrefix(after, "- "):
		return sepNone // the dash is the separator, and a tab beside it only lines up the text
	case strings.Contains(spaces, "\t"):
		return sepTab
	case utf8.RuneCountInString(spaces) > 1 || spaces == "\u3000":
		return sepWideSpace
	}
	return sepNone
}

func arrowLength(rest string) int {
	// A typed arrow may have gaps or a needle in it: "< - >", "<--|-->".
	if strings.ContainsRune(leftHeads, firstRune(rest)) {
		const longest = 40
		start := rest[:min(len(rest), longest)]
		if at := strings.LastIndexAny(start[:len(start)-len(strings.TrimLeft(start, arrowParts+" |"))], rightHeads); at >= 0 {
			return len(rest) - len(strings.TrimLeft(rest[at:], rightHeads+emojiStyles))
		}
	}
	size := len(rest) - len(strings.TrimLeft(rest, arrowParts))
	if size > 1 && rest[size-1] == '-' && rest[size-2] != '-' && unicode.IsDigit(firstRune(rest[size:])) {
		return size - 1 // the right end starts with a minus sign
	}
	return size
}

func arrowKind(previous rune, arrow string, next rune) separator {
	has := func(characters string) bool { return strings.ContainsAny(arrow, characters) }
	spaced := unicode.IsSpace(previous) && unicode.IsSpace(next)
	compares := arrow == "<" || arrow == ">" || arrow == "~" || arrow == "<=" || arrow == ">="
	switch {
	case has(twoWayArrows), has(leftHeads) && has(rightHeads):
		return sepTwoWayArrow
	case compares && !spaced, strings.Trim(arrow, emojiStyles) == "":
		return sepNone
	case !compares && has(leftHeads+rightHeads):
		return sepArrow
	case !has(dashes) && spaced:
		return sepSymbol
	case !has(dashes):
		return sepUnevenDash
	case spaced || utf8.RuneCountInString(arrow) > 1:
		return sepDash
	case !unicode.IsLetter(previous) && !unicode.IsDigit(previous) && previous != '%' && unicode.IsDigit(next):
		return sepNone // a minus sign
	case unicode.IsSpace(previous) || unicode.IsSpace(next) || !has("-‐‑"):
		return sepUnevenDash
	}
	return sepHyphen
}

// signKind is for one sign, which may be repeated.
func signKind(previous rune, signs string, next rune) separator {
	kind := separatorSigns[firstRune(signs)]
	switch {
	case kind == sepSlash && unicode.IsSpace(previous) && unicode.IsSpace(next):
		return sepSpacedSlash
	case kind == sepComma && unicode.IsSpace(next):
		return sepSpacedComma
	case (kind == sepSlash || kind == sepColon || kind == sepComma) && unicode.IsDigit(previous) && unicode.IsDigit(next):
		return sepNone // 1/2, 9:00, 1,000
	case strings.HasPrefix(signs, "....") || strings.HasPrefix(signs, "____"):
		return sepSymbol
	}
	return kind
}

func surest(marks []mark) (best separator) {
	for _, m := range marks {
		if best == sepNone || m.kind < best {
			best = m.kind
		}
	}
	return best
}

func marksOfKind(marks []mark, kind separator) []mark {
	return filter(marks, func(m mark) bool { return m.kind == kind })
}

// isWholeCard reports whether a text has a strong separator, like "Cold - Hot".
func isWholeCard(s string) bool { return surest(marksOf(s)).strong() }
