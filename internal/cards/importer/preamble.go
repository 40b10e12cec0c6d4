package importer

import (
	"slices"
	"unicode"
)

// maxPreamble is how far down a header is looked for.
const maxPreamble = 20

// findHeader returns the index of the header among rows, or -1.
func findHeader(rows []row) (int, columnNames) {
	var above []row // that could be cards
	for i, r := range rows[:min(len(rows), maxPreamble)] {
		if r.isHeader {
			return i, nameColumns(r.cells)
		}
		if len(filled(r.cells)) < 2 {
			continue
		}
		if !r.listed {
			names, below := nameColumns(r.cells), rows[i+1:]
			if len(above) == 0 && isFirstRowHeader(r, names, below) || names.sure && len(names.pairs) > 0 && arePreamble(above, r, below) {
				return i, names
			}
		}
		above = append(above, r)
	}
	return -1, columnNames{}
}

func isFirstRowHeader(r row, names columnNames, below []row) bool {
	if r.cutAt != sepNone && len(names.pairs) == 0 {
		return false
	}
	if names.sure {
		// A category such as "Theme" comes again further down, and a header does not.
		return len(names.pairs) > 0 || !slices.ContainsFunc(below, func(b row) bool { return b.cell(0) == r.cell(0) && !slices.Equal(b.cells, r.cells) })
	}
	cells := filled(r.cells)
	if standsOut(r, below) && (len(names.pairs) > 0 || numberedAlike(cells) || caseOf(cells) == caseSnake) {
		return true
	}
	// A word, or nothing, above a column of ids.
	if len(r.cells) > 2 && r.cutAt == sepNone {
		for _, c := range columnsOf(below) {
			if top := r.cell(c.index); c.isCounter() && !isMachineValue(top) && c.index < len(r.cells) && (top != "" || c.index == 0) {
				return true
			}
		}
	}
	return false
}

// standsOut reports whether r is written in another case than all the rows below it.
func standsOut(r row, below []row) bool {
	style := caseOf(r.cells)
	return style != caseMixed && len(below) > 0 && !slices.ContainsFunc(below, func(b row) bool { return caseOf(b.cells) == style })
}

// mayBeHeader is for a first row that is kept as a card.
func mayBeHeader(r row, below []row) bool {
	if r.cutAt != sepNone || r.listed || len(below) == 0 {
		return false
	}
	cells := filled(r.cells)
	names := nameColumns(cells)
	// "0,100" may name the columns, but "1,10" is more likely a card.
	isNumberCard := len(cells) > 0 && unicode.IsDigit(firstRune(cells[0])) && cells[0] != "0"
	return len(names.pairs) > 0 && !names.mirrored && caseOf(cells) == caseMixed && !isNumberCard ||
		len(below) > 1 && standsOut(r, below)
}

// arePreamble tells "Exported, 3 May" above a header from cards above the card "Left, Right".
func arePreamble(above []row, header row, below []row) bool {
	if header.cutAt != sepNone || len(below) == 0 {
		return false
	}
	otherShape := !slices.ContainsFunc(above, func(r row) bool {
		return r.cutAt == sepNone && len(filled(r.cells)) >= len(filled(header.cells))
	})
	setApart := header.afterGap && !below[0].afterGap && len(above) <= min(3, len(below))
	return otherShape && len(above) <= 5 || setApart
}

// startsSection reports whether r is the header of a further table below the first.
func startsSection(r row) bool {
	if !r.afterGap || r.listed || r.cutAt != sepNone {
		return false
	}
	names := nameColumns(r.cells)
	return names.sure && len(names.pairs) > 0
}

// skipTitles counts the rows before the first card of a list without a header.
func (t *table) skipTitles(rows []row) int {
	for i, r := range rows {
		cells := filled(r.cells)
		if len(cells) > 1 && !t.isSplitTitle(r, rows[i+1:]) || r.listed {
			return i
		}
		if i == maxPreamble {
			break
		}
	}
	return 0 // with no card near, these are lines that lack an end
}

// isSplitTitle recognises "Game night: our cards" above a list that is written otherwise.
func (t *table) isSplitTitle(r row, below []row) bool {
	below = slices.DeleteFunc(slices.Clone(below), func(b row) bool { return len(filled(b.cells)) < 2 })
	if len(below) < 2 {
		return false
	}
	unlisted := slices.ContainsFunc(below, func(b row) bool { return !b.listed })
	alike := slices.ContainsFunc(below, func(b row) bool { return b.cutAt == r.cutAt })
	setApart := below[0].afterGap && !below[1].afterGap
	if !unlisted {
		return setApart || !alike
	}
	return !alike && t.splitter.usual != sepNone && r.cutAt != sepTwoWayArrow && (setApart || r.cutAt.weak())
}
