package importer

import (
	"regexp"
	"strings"
)

// lineReader turns plain text, CSV and Markdown into rows.
type lineReader struct {
	out       *collector
	table     *table
	rest      string
	number    int // of the line that rest starts with
	delimiter string
	width     int
	hasGrids  bool // the text has Markdown tables, so much of the rest is prose
	inGrid    bool
	gridEnded bool // a blank line came after the last row of the grid
	afterGap  bool
}

var (
	delimiterLine = regexp.MustCompile(`^"?(?i:sep)=([^\n])"?[,;\t]*\n`)
	gridRule      = regexp.MustCompile(`\| ?:?-+:? ?\||--:? ?\| ?:?--`)
	gridMarkup    = strings.NewReplacer("\x00", "|", "<br>", " ", "<br/>", " ", "<br />", " ", "&amp;", "&", "&lt;", "<", "&gt;", ">", `\*`, "*", `\_`, "_")
)

func readLines(out *collector, content string) {
	content = strings.ReplaceAll(content, "│", "|")
	r := &lineReader{out: out, rest: content, number: 1, afterGap: true, hasGrids: gridRule.MatchString(content)}
	if match := delimiterLine.FindStringSubmatch(content); match != nil {
		out.note(source{1, match[0]}, NoteHeader, "skipped, it names the separator")
		r.delimiter = match[1]
		r.advance(content[len(match[0]):])
	} else if !r.hasGrids {
		r.delimiter, r.width = findDelimiter(content)
	}
	r.startTable(false)
	for r.rest != "" && !out.overflowed() {
		r.readRow()
	}
	r.table.finish()
}

func (r *lineReader) advance(rest string) source {
	at := source{r.number, r.rest[:len(r.rest)-len(rest)]}
	r.number += strings.Count(at.raw, "\n")
	r.rest = rest
	return at
}

func (r *lineReader) startTable(grid bool) {
	if r.table != nil {
		r.table.finish()
	}
	r.inGrid = grid
	r.table = &table{out: r.out, amongProse: r.hasGrids && !grid}
}

func (r *lineReader) emit(next row) {
	next.afterGap, r.afterGap = r.afterGap, false
	r.table.add(next)
}

func (r *lineReader) readRow() {
	line, rest, _ := strings.Cut(r.rest, "\n")
	line = strings.TrimSpace(line)
	if line == "" || isRule(line) {
		r.advance(rest)
		r.afterGap = true
		return
	}
	below, _, _ := strings.Cut(rest, "\n")
	below = strings.TrimSpace(below)
	aboveRule := strings.Contains(line, "|") && strings.ContainsAny(below, "|+┼") && isRule(below)
	bordered := line[0] == '|' && (r.delimiter != "|" || strings.HasSuffix(line, "|"))
	if bordered || aboveRule && (r.afterGap || !r.inGrid) || r.inGrid && strings.Contains(line, "|") {
		// Only Markdown's rule promises a header: others may be the table's bottom edge.
		isHeader := aboveRule && gridRule.MatchString(below) && (!r.inGrid || r.gridEnded)
		if !r.inGrid || isHeader {
			r.startTable(true)
		}
		cells := gridCells(line)
		// Markdown has no table without a header, so people put their first card there.
		isCard := isHeader && !strings.Contains(line, "**") && couldBeCard(cells)
		r.emit(row{source: r.advance(rest), cells: cells, isHeader: isHeader && !isCard, doubtful: isCard})
		r.gridEnded = below == ""
		return
	}
	if r.inGrid {
		r.startTable(false)
	}
	remark := remarkKind(line)
	if r.afterGap && len(below) > 2 && strings.Trim(below, "=") == "" {
		remark = NoteTitle
	}
	if remark != "" && !r.isNumberColumn(line) {
		r.emit(row{source: r.advance(rest), remark: remark})
		r.afterGap = true
		return
	}
	if !r.readMarkedEnds(line, below, rest) && !r.readCardsInLine(line, rest) {
		r.readRecord()
	}
}

// isNumberColumn tells the header "# | Left | Right" from a heading.
func (r *lineReader) isNumberColumn(line string) bool {
	return r.delimiter != "" && strings.HasPrefix(line, "# "+r.delimiter)
}

func (r *lineReader) readRecord() {
	content, listed := cutListMarker(r.rest)
	cells, rest := cutRecord(content, r.delimiter)
	mended := false
	if len(cells) > 1 && (len(cells) != r.width || r.width == 2) {
		if record := strings.TrimSpace(content[:len(content)-len(rest)]); isProse(record, r.delimiter) {
			cells = []string{record}
		} else if r.delimiter == "," && len(cells) > r.width {
			cells, mended = rejoinProse(cells, r.width)
		}
	}
	if len(cells) == 2 {
		cells = unquotePair(cells)
	}
	for i, cell := range cells {
		cells[i] = dropFormulaGuard(strings.TrimSpace(cell))
	}
	at := r.advance(rest)
	if len(filled(cells)) == 0 {
		r.afterGap = true
		return
	}
	r.emit(row{source: at, cells: cells, listed: listed, doubtful: mended, padded: r.delimiter == "\t"})
}

// unquotePair removes what CSV does not count as quotes, if both ends have it.
func unquotePair(cells []string) []string {
	left, right := strings.TrimSpace(cells[0]), strings.TrimSpace(cells[1])
	for _, brackets := range []string{"()", "[]"} {
		if strings.HasPrefix(left, brackets[:1]) && !strings.Contains(left, brackets[1:]) && strings.HasSuffix(right, brackets[1:]) {
			return []string{unwrap(left[1:]), unwrap(right[:len(right)-1])}
		}
	}
	if unwrap(left) != left && unwrap(right) != right && left[0] != '"' {
		return []string{unwrap(left), unwrap(right)}
	}
	return cells
}

func (r *lineReader) readCardsInLine(line, rest string) bool {
	line, _ = cutListMarker(line)
	pieces := cardsInLine(line)
	for _, piece := range pieces {
		r.emit(row{source: source{r.number, piece}, cells: []string{piece}, listed: true})
	}
	if pieces != nil {
		r.advance(rest)
	}
	return pieces != nil
}

func gridCells(line string) []string {
	line = strings.ReplaceAll(line, `\|`, "\x00")
	cells := strings.SplitN(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|", maxColumns)
	for i, cell := range cells {
		if cell = strings.TrimSpace(cell); strings.ContainsRune("*_`", firstRune(cell)) {
			cell = unwrap(cell)
		}
		cells[i] = gridMarkup.Replace(cell)
	}
	return cells
}
