package importer

import (
	"slices"
	"strings"
	"unicode"
)

// maxTitles is how many rows may stand above a header or the first card.
const maxTitles = 20

// findHeader returns the index of the header among rows.
func findHeader(rows []row) (index int, found bool) {
	var above []row // only those that could be cards
	for i, r := range rows[:min(len(rows), maxTitles)] {
		below := rows[i+1:]
		switch {
		case r.isHeader:
			return i, true
		case r.width() < 2:
			continue
		case r.isItem:
		case len(above) == 0 && isTopHeader(r, below), nameColumns(r.cells).sureOfEnds() && areTitles(above, r, below):
			return i, true
		}
		above = append(above, r)
	}
	return 0, false
}

// isTopHeader is for a row with no card above it.
func isTopHeader(r row, below []row) bool {
	names := nameColumns(r.cells)
	switch {
	case r.splitAt != sepNone && len(names.pairs) == 0:
		return false
	case names.sure:
		// A category such as "Theme" comes again in a later row, and a header does not.
		return len(names.pairs) > 0 || !slices.ContainsFunc(below, func(b row) bool { return b.cell(0) == r.cell(0) && !slices.Equal(b.cells, r.cells) })
	case differsInCase(r, below) && (len(names.pairs) > 0 || differInSide(filled(r.cells)) || caseOf(r.cells) == "snake"):
		return true
	}
	// The row has a word, or nothing, above a column of ids.
	return len(r.cells) > 2 && r.splitAt == sepNone && slices.ContainsFunc(columnsOf(below), func(c column) bool {
		top := r.cell(c.index)
		return c.isCounter() && !isMachineValue(top) && (top != "" || c.index == 0)
	})
}

// areTitles is true for "Exported, 3 May" above a header, and false for cards above the card "Left, Right".
func areTitles(above []row, header row, below []row) bool {
	if header.splitAt != sepNone || len(below) == 0 {
		return false
	}
	otherShape := len(above) <= 5 && all(above, func(r row) bool { return r.splitAt != sepNone || r.width() < header.width() })
	return otherShape || header.afterBlank && !below[0].afterBlank && len(above) <= min(3, len(below))
}

// startsSection reports whether r is the header of a further table below the first.
func startsSection(r row) bool {
	return r.afterBlank && !r.isItem && r.splitAt == sepNone && nameColumns(r.cells).sureOfEnds()
}

// mayBeHeader reports whether a first row that is kept as a card needs a note.
func mayBeHeader(r row, below []row) bool {
	if r.splitAt != sepNone || r.isItem || r.width() == 0 || len(below) == 0 {
		return false
	}
	cells := filled(r.cells)
	names := nameColumns(cells)
	// "0,100" may name the columns, but "1,10" is more likely a card.
	isNumberCard := unicode.IsDigit(firstRune(cells[0])) && cells[0] != "0"
	return len(names.pairs) > 0 && !names.mirrored && caseOf(cells) == "" && !isNumberCard || len(below) > 1 && differsInCase(r, below)
}

// couldBeCard reports whether cells are two labels with no word of a column name in them.
func couldBeCard(cells []string) bool {
	return len(cells) == 2 && len(filled(cells)) == 2 && len(cells[0])+len(cells[1]) <= maxLineBytes &&
		all(nameWords(cells[0]+" "+cells[1]), isNoName)
}

// countTitles counts the rows above the first card of a list that has no header.
func countTitles(rows []row, style *listStyle) int {
	for i, r := range rows[:min(len(rows), maxTitles+1)] {
		if r.isItem || r.width() > 1 && !isTitle(r, rows[i+1:], style) {
			return i
		}
	}
	return 0 // with no card near, these are lines that lack an end
}

// isTitle recognises "Game night: our cards" above cards that are written in another way.
func isTitle(r row, below []row, style *listStyle) bool {
	cards := filter(below, func(b row) bool { return b.width() > 1 })
	if len(cards) < 2 {
		return false
	}
	differs := all(cards, func(card row) bool { return card.splitAt != r.splitAt })
	standsApart := cards[0].afterBlank && !cards[1].afterBlank
	if all(cards, func(card row) bool { return card.isItem }) {
		return differs || standsApart
	}
	return differs && style.usual != sepNone && r.splitAt != sepTwoWayArrow && (standsApart || r.splitAt.weak())
}

// caseOf returns "snake", "lower" or "upper", or "" for ordinary text.
func caseOf(cells []string) string {
	joined := strings.Join(cells, "")
	lower, upper := strings.ContainsFunc(joined, unicode.IsLower), strings.ContainsFunc(joined, unicode.IsUpper)
	switch {
	case unicode.IsDigit(firstRune(joined)): // "1990s" is not written in lower case
	case strings.Count(joined, "_") >= 2 && !strings.Contains(joined, " ") && (lower || upper):
		return "snake"
	case lower && !upper:
		return "lower"
	case upper && !lower:
		return "upper"
	}
	return ""
}

// differsInCase reports whether r has a special case that no row below has.
func differsInCase(r row, below []row) bool {
	own := caseOf(r.cells)
	return own != "" && len(below) > 0 && all(below, func(b row) bool { return caseOf(b.cells) != own })
}

// differInSide reports whether two names are like "Thing 1" and "Thing 2".
func differInSide(cells []string) bool {
	if len(cells) != 2 || len(cells[0])+len(cells[1]) > 120 {
		return false
	}
	first, second := nameWords(cells[0]), nameWords(cells[1])
	for i := range min(len(first), len(second)) {
		if first[i] != second[i] {
			return leftWords[first[i]] && rightWords[second[i]] && slices.Equal(first[i+1:], second[i+1:])
		}
	}
	return false
}
