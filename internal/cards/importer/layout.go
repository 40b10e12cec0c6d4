package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// layout says where the cards are in the rows of a table.
type layout struct {
	pairs     []ends
	cardStyle *listStyle   // set if one column holds whole cards; it is both ends of the pair
	named     bool         // by a header or by the host
	hasRival  bool         // a column that is left out could well be an end
	dropEmpty bool         // empty cells only line up the text
	known     map[int]bool // the columns that are read, or named in unread
	unread    source       // a cell of each column that is left out
}

// column is the filled cells of one column in the sample.
type column struct {
	index int
	cells []string
}

func columnsOf(rows []row) (columns []column) {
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

func (c *collector) findLayout(header row, sample []row) layout {
	rows := filter(sample, func(r row) bool { return r.splitAt == sepNone && r.width() > 1 })
	if len(rows) == 0 {
		rows = filter(sample, func(r row) bool { return r.splitAt != sepNone })
	}
	aligned := header.width() <= 2 && all(rows, func(r row) bool { return r.tabbed && r.width() == 2 }) && len(c.choice) == 0 &&
		cardColumn(columnsOf(rows)) < 0
	if aligned {
		for i := range rows {
			rows[i].cells = filled(rows[i].cells)
		}
		header.cells = filled(header.cells)
	}
	names, columns, fullest := nameColumns(header.cells), columnsOf(rows), 0
	for _, c := range columns {
		fullest = max(fullest, len(c.cells))
	}
	isFull := func(c column) bool { return len(c.cells)*2 > fullest }
	found := layout{pairs: names.pairs, named: true, dropEmpty: aligned, known: map[int]bool{}}
	if len(c.choice) > 0 && slices.Max(c.choice) <= len(columns) {
		found.pairs, c.choiceFits = []ends{{c.choice[0] - 1, c.choice[len(c.choice)-1] - 1}}, true
	} else if len(found.pairs) == 0 {
		pair, rivals := guessEnds(columns, filter(columns, isFull), names.roles, rows)
		found.pairs, found.named, found.hasRival = []ends{pair}, false, len(rivals) > 0
		// Translations and categories beside the ends share no words with them.
		for _, rival := range rivals {
			shared := max(alike(rows, pair.left, rival.index), alike(rows, pair.right, rival.index))
			c.misfit = c.misfit || shared > 2+4*alike(rows, pair.left, pair.right) && shared*10 >= len(rows)
		}
	}
	if pair := found.pairs[0]; pair.left == pair.right {
		found.cardStyle = newListStyle(columns[pair.left].cells)
	}
	c.offer(header, columns, found.pairs[0])
	for _, pair := range found.pairs {
		found.known[pair.left], found.known[pair.right] = true, true
	}
	var examples []string
	for i, c := range columns {
		if !found.known[i] && len(c.cells) > 0 && (isFull(c) && len(c.cells) > 1 || i < len(header.cells)) {
			found.known[i], examples = true, append(examples, cmp.Or(header.cell(i), c.cells[0]))
			found.unread.line = cmp.Or(header.line, rows[0].line)
		}
	}
	found.unread.raw = strings.Join(examples, ", ")
	return found
}

// guessEnds picks among the full columns when no header names the ends.
// It returns one column twice if that column holds whole cards. The rivals would do as well.
func guessEnds(columns, full []column, roles []role, rows []row) (pair ends, rivals []column) {
	if len(full) == 0 {
		return ends{0, 1}, nil
	}
	// The other end may be beside the only full column, but seldom filled in.
	if only := full[0].index; len(full) == 1 && cardColumn(full) < 0 {
		if only+1 < len(columns) && len(columns[only+1].cells) > 0 {
			return ends{only, only + 1}, nil
		}
		if only > 0 && len(columns[only-1].cells) > 0 {
			return ends{only - 1, only}, nil
		}
	}
	drop := func(keepAtLeast int, unfit func(column) bool) {
		for i := slices.IndexFunc(full, unfit); i >= 0 && len(full) > keepAtLeast; i = slices.IndexFunc(full, unfit) {
			full = slices.Delete(full, i, i+1)
		}
	}
	drop(1, func(c column) bool { return c.index < len(roles) && roles[c.index] == roleOther })
	drop(1, column.isCounter)
	if index := cardColumn(full); index >= 0 {
		return ends{index, index}, nil
	}
	drop(2, func(c column) bool { return mostly(c.cells, isMachineValue) })
	drop(2, func(c column) bool { return mostly(c.cells, isSeparatorCell) })
	for len(full) > 2 && isCategory(full, rows) {
		full = full[1:]
	}
	rivals = filter(full[min(2, len(full)):], func(c column) bool { return c.variety() > 0.7 })
	return ends{full[0].index, full[min(1, len(full)-1)].index}, rivals
}

// cardColumn returns the index of the only column with cells like "Cold - Hot", or -1.
func cardColumn(columns []column) int {
	found := filter(columns, func(c column) bool {
		return len(c.cells) > 1 && mostly(c.cells, isWholeCard) &&
			count(c.cells, func(cell string) bool { return len(marksOf(cell)) > 0 })*10 >= len(c.cells)*9
	})
	// After two columns of varied labels, such a column holds remarks.
	if len(found) != 1 || len(columns) > 2 && found[0].index > columns[1].index && min(columns[0].variety(), columns[1].variety()) > 0.7 {
		return -1
	}
	return found[0].index
}

// isCategory reports whether the first of three or more columns groups the two after it.
func isCategory(c []column, rows []row) bool {
	return c[0].variety() <= 0.7*min(c[1].variety(), c[2].variety()) ||
		alike(rows, c[0].index, c[1].index) == 0 && alike(rows, c[1].index, c[2].index)*4 >= len(rows) && c[2].variety() > 0.7
}

// alike counts the rows where two columns start or end with the same word, as ends often do: "Picnic food", "Banquet food".
func alike(rows []row, a, b int) int {
	return count(rows, func(r row) bool {
		left, right := strings.Fields(r.cell(a)), strings.Fields(r.cell(b))
		n := len(left)
		return n > 1 && n == len(right) && (left[0] == right[0] || left[n-1] == right[n-1])
	})
}

// isCounter reports whether the cells are numbers that mostly go up by one.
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

// variety is the share of distinct cells, which is low for categories.
func (c column) variety() float64 {
	return float64(len(slices.Compact(slices.Sorted(slices.Values(c.cells))))) / float64(len(c.cells))
}

// machineValue matches numbers, ids, dates, flags, colours and addresses.
var machineValue = regexp.MustCompile(`(?i)^(?:[-+#]?\d[\d.,:/ -]*|\d{4}-\d\d-\d\d[T ][\d:.+Z-]+|[a-z]{1,6}[-_]?\d+|[\da-f]{8}-[\da-f-]+|true|false|#[\da-f]{3,8}|https?://\S+|\S+@\S+\.\w+)$`)

func isMachineValue(cell string) bool { return len(cell) < 300 && machineValue.MatchString(cell) }

func isSeparatorCell(cell string) bool {
	return strings.Trim(cell, arrowParts) == "" || separatorWords[strings.ToLower(cell)] == sepVersus
}
