package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// machineValue matches numbers, ids, dates, flags, colours and addresses.
var machineValue = regexp.MustCompile(`(?i)^(?:[-+#]?\d[\d.,:/ -]*|\d{4}-\d\d-\d\d[T ][\d:.+Z-]+|[a-z]{1,6}[-_]?\d+|[\da-f]{8}-[\da-f-]+|true|false|#[\da-f]{3,8}|https?://\S+|\S+@\S+\.\w+)$`)

func isMachineValue(cell string) bool { return len(cell) < 300 && machineValue.MatchString(cell) }

// column is the filled cells of one column in the sample.
type column struct {
	index int
	cells []string
}

func columnsOf(rows []row) []column {
	var columns []column
	for _, r := range rows {
		for i, cell := range r.cells {
			if i == len(columns) {
				columns = append(columns, column{index: i})
			}
			if cell != "" {
				columns[i].cells = append(columns[i].cells, cell)
			}
		}
	}
	return columns
}

func hasSeparator(cell string) bool { return len(marksOf(cell)) > 0 }

func (c column) mostly(matches func(string) bool) bool { return c.share(matches) > 0.66 }

func (c column) share(matches func(string) bool) float64 {
	count := 0
	for _, cell := range c.cells {
		if matches(cell) {
			count++
		}
	}
	return float64(count) / float64(max(len(c.cells), 1))
}

func (c column) isCounter() bool {
	steps, previous := 0, -2
	for _, cell := range c.cells {
		number, err := strconv.Atoi(strings.Trim(cell, "#.)"))
		if err != nil {
			return false
		}
		if number == previous+1 {
			steps++
		}
		previous = number
	}
	return steps > 0 && steps*2 >= len(c.cells)
}

// variety is the share of distinct values, which is low for categories.
func (c column) variety() float64 {
	distinct := slices.Compact(slices.Sorted(slices.Values(c.cells)))
	return float64(len(distinct)) / float64(len(c.cells))
}

// layout says where the cards are in the rows of a table.
type layout struct {
	pairs    []ends
	whole    *column      // instead of pairs: its cells each hold a whole card
	splitter *splitter    // for whole
	ignored  map[int]bool // columns that one note has covered
}

func findLayout(rows []row, names columnNames) layout {
	columns := columnsOf(rows)
	fullest := 0
	for _, c := range columns {
		fullest = max(fullest, len(c.cells))
	}
	regular := slices.DeleteFunc(slices.Clone(columns), func(c column) bool { return len(c.cells)*2 <= fullest })
	found := layout{pairs: names.pairs, ignored: map[int]bool{}}
	if len(found.pairs) == 0 {
		found.pairs, found.whole = guessEnds(columns, slices.Clone(regular), names.roles, rows)
	}
	for _, c := range columns {
		isRegular := len(c.cells)*2 > fullest && len(c.cells) > 1
		if !found.reads(c.index) && len(c.cells) > 0 && (isRegular || c.index < len(names.roles)) {
			found.ignored[c.index] = true
		}
	}
	return found
}

func (l layout) reads(index int) bool {
	return l.whole != nil && l.whole.index == index ||
		slices.ContainsFunc(l.pairs, func(e ends) bool { return e.left == index || e.right == index })
}

func guessEnds(all, candidates []column, roles []role, rows []row) ([]ends, *column) {
	drop := func(keepAtLeast int, unfit func(column) bool) {
		for i := 0; i < len(candidates) && len(candidates) > keepAtLeast; i++ {
			if unfit(candidates[i]) {
				candidates = slices.Delete(candidates, i, i+1)
				i--
			}
		}
	}
	regularCount := len(candidates)
	drop(1, func(c column) bool { return c.index < len(roles) && roles[c.index] == roleOther })
	drop(1, column.isCounter)
	if whole := wholeCardColumn(candidates); whole != nil {
		return nil, whole
	}
	drop(2, func(c column) bool { return c.mostly(isMachineValue) })
	drop(2, func(c column) bool { return c.mostly(isSeparatorCell) })
	for len(candidates) > 2 && isCategory(candidates, rows) {
		candidates = candidates[1:]
	}
	switch len(candidates) {
	case 0:
		return []ends{{0, 1}}, nil
	case 1:
		// The other end may be there, but seldom filled in.
		if next := candidates[0].index + 1; regularCount == 1 && next < len(all) && len(all[next].cells) > 0 {
			return []ends{{next - 1, next}}, nil
		}
		if before := candidates[0].index - 1; regularCount == 1 && before >= 0 && len(all[before].cells) > 0 {
			return []ends{{before, before + 1}}, nil
		}
		return nil, &candidates[0]
	}
	return []ends{{candidates[0].index, candidates[1].index}}, nil
}

// wholeCardColumn finds the only column with cells like "Cold - Hot", unless
// its neighbour looks like the other end.
func wholeCardColumn(candidates []column) *column {
	var whole *column
	for i, c := range candidates {
		if len(c.cells) > 1 && c.mostly(holdsPair) && c.share(hasSeparator) >= 0.9 {
			if whole != nil {
				return nil
			}
			whole = &candidates[i]
		}
	}
	// With two more columns of varied labels before it, it is a column of remarks.
	if whole != nil && len(candidates) > 2 && whole.index > candidates[1].index && min(candidates[0].variety(), candidates[1].variety()) > 0.7 {
		return nil
	}
	return whole
}

// isCategory reports whether the first of three or more columns groups the two after it.
func isCategory(c []column, rows []row) bool {
	if c[0].variety() <= 0.7*min(c[1].variety(), c[2].variety()) {
		return true
	}
	// The ends of a card often share a word: "Picnic food" and "Banquet food".
	firstTwo, nextTwo := 0, 0
	for _, r := range rows {
		firstTwo += sharedWords(r.cell(c[0].index), r.cell(c[1].index))
		nextTwo += sharedWords(r.cell(c[1].index), r.cell(c[2].index))
	}
	return firstTwo == 0 && nextTwo*4 >= len(rows) && c[2].variety() > 0.7
}

// sharedWords is 1 for labels of as many words that start or end alike.
func sharedWords(a, b string) int {
	if len(a)+len(b) > maxSplitBytes {
		return 0
	}
	first, second := strings.Fields(a), strings.Fields(b)
	if n := len(first); n > 1 && n == len(second) && (first[0] == second[0] || first[n-1] == second[n-1]) {
		return 1
	}
	return 0
}

func isSeparatorCell(cell string) bool {
	return strings.Trim(cell, arrowParts) == "" || separatorWords[strings.ToLower(cell)] == sepVersus
}
