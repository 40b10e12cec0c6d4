package importer

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// separator is a way of writing the gap between two ends, from the surest down.
type separator int

const (
	sepNone separator = iota
	sepTab
	sepTwoWayArrow
	sepArrow
	sepPipe
	sepDash
	sepVersus
	sepSpacedSlash
	sepSemicolon
	sepSymbol
	// These also occur inside labels.
	sepUnevenDash
	sepColon
	sepComma
	sepProseComma
	sepSlash
	sepWideSpace
	// These occur inside labels more often than between them.
	sepWord
	sepHyphen
	separatorCount
)

func (s separator) strong() bool { return s != sepNone && s <= sepSymbol }
func (s separator) weak() bool   { return s >= sepWord }

// mark is one possible separator in a line.
type mark struct {
	kind       separator
	start, end int
}

const (
	maxArrowBytes = 40

	dashes       = "-‐‑‒–—―−－─"
	leftHeads    = "<＜←⇐⟵⬅◀◄"
	rightHeads   = ">＞→⇒⟶➡➔➜▶►"
	twoWayArrows = "↔⟷⇔⟺⇄⇆⇋⇌⇿⬌"
	arrowParts   = dashes + leftHeads + rightHeads + twoWayArrows + "=＝~〜～\ufe0e\ufe0f"
)

var closers = map[rune]string{'"': `"`, '“': "”", '„': "“", '«': "»", '「': "」", '『': "』", '(': ")", '（': "）", '[': "]"}

var separatorWords = map[string]separator{
	"vs": sepVersus, "vs.": sepVersus, "v.s.": sepVersus, "v/s": sepVersus, "versus": sepVersus,
	"to": sepWord, "or": sepWord, "v": sepWord, "v.": sepWord, "x": sepWord, "o": sepWord, "ou": sepWord,
	"bis": sepWord, "oder": sepWord, "gegen": sepWord, "contra": sepWord, "contre": sepWord, "hasta": sepWord, "até": sepWord,
	"対": sepVersus, "ー": sepDash, "×": sepSymbol, "•": sepSymbol, "·": sepSymbol, "・": sepSymbol, `\`: sepSymbol,
	"...": sepSymbol, "…": sepSymbol, "_": sepSymbol,
}

// findMarks lists the separators in a trimmed line, outside quotes and brackets.
func findMarks(line string) []mark {
	var marks []mark
	for start := 0; start < len(line); {
		kind, size := markAt(line[:start], line[start:])
		end := start + size
		if kind != sepNone && start > 0 && end < len(line) {
			marks = append(marks, mark{kind, start, end})
		}
		start = end
	}
	return marks
}

// markAt classifies what rest starts with, and says how many bytes that takes.
func markAt(before, rest string) (separator, int) {
	r, size := utf8.DecodeRuneInString(rest)
	previous := lastRune(before)
	if unicode.IsSpace(previous) {
		if end := strings.IndexFunc(rest[:min(len(rest), 10)], unicode.IsSpace); end > 0 {
			if kind, ok := separatorWords[strings.ToLower(rest[:end])]; ok {
				return kind, end
			}
		}
	}
	if !isASCII(previous) && len(rest) > 2 && strings.EqualFold(rest[:2], "vs") && !isASCII(rune(rest[2])) {
		return sepVersus, 2
	}
	if unicode.IsLetter(r) || unicode.IsDigit(r) {
		return sepNone, size
	}
	if closer, ok := closers[r]; ok {
		if at := strings.Index(rest[size:], closer); at >= 0 && !unicode.IsDigit(previous) {
			return sepNone, size + at + len(closer)
		}
		return sepNone, size
	}
	if unicode.IsSpace(r) {
		return spaceMark(rest)
	}
	if strings.ContainsRune(arrowParts, r) {
		size = arrowLength(rest)
		return arrowKind(rest[:size], previous, firstRune(rest[size:])), size
	}
	size = len(rest) - len(strings.TrimLeft(rest, rest[:size]))
	if r == ':' && strings.HasPrefix(rest, "://") {
		address, _, _ := strings.Cut(rest, " ")
		return sepNone, len(address)
	}
	return punctuationKind(r, size, previous, firstRune(rest[size:])), size
}

func spaceMark(rest string) (separator, int) {
	run := rest[:len(rest)-len(strings.TrimLeftFunc(rest, unicode.IsSpace))]
	switch {
	case strings.Contains(run, "\t"):
		return sepTab, len(run)
	case utf8.RuneCountInString(run) > 1 || run == "\u3000":
		return sepWideSpace, len(run)
	}
	return sepNone, len(run)
}

func arrowLength(rest string) int {
	// A drawn arrow may have gaps or a dial in it: "< - >", "<--|-->".
	if strings.ContainsRune(leftHeads, firstRune(rest)) {
		drawn := rest[:min(len(rest), maxArrowBytes)]
		drawn = drawn[:len(drawn)-len(strings.TrimLeft(drawn, arrowParts+" |"))]
		if at := strings.LastIndexAny(drawn, rightHeads); at >= 0 {
			return len(rest) - len(strings.TrimLeft(rest[at:], rightHeads+"\ufe0e\ufe0f"))
		}
	}
	size := len(rest) - len(strings.TrimLeft(rest, arrowParts))
	if size > 1 && rest[size-1] == '-' && rest[size-2] != '-' && unicode.IsDigit(firstRune(rest[size:])) {
		return size - 1 // the minus sign of the right end
	}
	return size
}

func arrowKind(run string, previous, next rune) separator {
	left, right := strings.ContainsAny(run, leftHeads), strings.ContainsAny(run, rightHeads)
	spaced := unicode.IsSpace(previous) && unicode.IsSpace(next)
	single := utf8.RuneCountInString(run) == 1
	switch {
	case left && right, strings.ContainsAny(run, twoWayArrows):
		return sepTwoWayArrow
	case run == "<" || run == ">" || run == "~" || run == "<=" || run == ">=":
		if spaced {
			return sepSymbol
		}
		return sepNone
	case left || right:
		return sepArrow
	case !strings.ContainsAny(run, dashes):
		if strings.Trim(run, "\ufe0e\ufe0f") == "" {
			return sepNone
		}
		if spaced {
			return sepSymbol
		}
		return sepUnevenDash
	case spaced || !single:
		return sepDash
	case !unicode.IsLetter(previous) && !unicode.IsDigit(previous) && previous != '%' && unicode.IsDigit(next):
		return sepNone // a minus sign
	case unicode.IsSpace(previous) || unicode.IsSpace(next), !strings.ContainsAny(run, "-‐‑"):
		return sepUnevenDash
	}
	return sepHyphen
}

func punctuationKind(r rune, size int, previous, next rune) separator {
	inNumber := unicode.IsDigit(previous) && unicode.IsDigit(next)
	switch r {
	case '|', '｜':
		return sepPipe
	case ';', '；':
		return sepSemicolon
	case '／':
		return sepSpacedSlash
	case '/':
		if unicode.IsSpace(previous) && unicode.IsSpace(next) {
			return sepSpacedSlash
		}
		if !inNumber {
			return sepSlash
		}
	case ':', '：':
		if !inNumber {
			return sepColon
		}
	case ',':
		if unicode.IsSpace(next) {
			return sepProseComma
		}
		if !inNumber {
			return sepComma
		}
	case '，', '、', '،':
		return sepProseComma
	case '・':
		return sepWord
	case '.', '_':
		if size > 3 {
			return sepSymbol
		}
	}
	return sepNone
}

// surest returns the best kind among marks.
func surest(marks []mark) separator {
	best := sepNone
	for _, m := range marks {
		if best == sepNone || m.kind < best {
			best = m.kind
		}
	}
	return best
}

func marksOfKind(marks []mark, kind separator) []mark {
	var found []mark
	for _, m := range marks {
		if m.kind == kind {
			found = append(found, m)
		}
	}
	return found
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func lastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}
