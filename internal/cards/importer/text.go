package importer

import (
	"bufio"
	"regexp"
	"strings"
)

// textReader turns a plain list, CSV or Markdown into rows.
// A grid is a table that is drawn with "|", as in Markdown.
type textReader struct {
	dialect
	table       *table
	rest        string
	line        int  // the number of the line that rest starts with
	afterBlank  bool // the next row follows a blank line
	hasGrids    bool
	hasKeys     bool
	inGrid      bool
	gridIsEnded bool // a blank line follows the last row of the grid
}

var (
	delimiterLine = regexp.MustCompile(`^"?(?i:sep)=([^\n])"?[,;\t]*\n`)
	markdownRule  = regexp.MustCompile(`\| ?:?-+:? ?\||--:? ?\| ?:?--`)
	gridEscapes   = strings.NewReplacer("\x00", "|", "<br>", " ", "<br/>", " ", "<br />", " ", "&amp;", "&", "&lt;", "<", "&gt;", ">", `\*`, "*", `\_`, "_")
)

func readText(out *collector, content string) {
	content = withoutEndMarks(strings.ReplaceAll(content, "│", "|"))
	r := &textReader{table: &table{out: out}, rest: content, line: 1, afterBlank: true, hasGrids: markdownRule.MatchString(content)}
	r.hasKeys = hasKeyedLines(firstLines(content))
	r.dialect = dialect{delimiter: noDelimiter, buffer: bufio.NewReader(nil)}
	if match := delimiterLine.FindStringSubmatch(content); match != nil {
		out.note(r.advance(content[len(match[0]):]), NoteHeader, "skipped, it names the separator")
		r.delimiter = match[1]
	} else if !r.hasGrids {
		r.dialect = findDialect(content, r.dialect)
	}
	r.startTable(false)
	for r.rest != "" && !out.overLimit() {
		r.readRow()
	}
	r.table.flush()
}

// firstLines returns the lines that decide how a text is read, trimmed.
func firstLines(content string) []string {
	lines := strings.SplitN(content, "\n", sampleRows+1)
	return filled(tidyCells(lines[:min(len(lines), sampleRows)]))
}

// advance moves on to rest, and returns the input before it.
func (r *textReader) advance(rest string) source {
	at := source{r.line, r.rest[:len(r.rest)-len(rest)]}
	r.line, r.rest = r.line+strings.Count(at.raw, "\n"), rest
	return at
}

func (r *textReader) startTable(grid bool) {
	r.table.flush()
	r.table, r.inGrid = &table{out: r.table.out, amongProse: r.hasGrids && !grid}, grid
}

func (r *textReader) add(next row) {
	next.afterBlank, r.afterBlank = r.afterBlank, next.remark != ""
	r.table.add(next)
}

func (r *textReader) readRow() {
	line, rest, _ := strings.Cut(r.rest, "\n")
	below, afterBelow, _ := strings.Cut(rest, "\n")
	line, below = strings.TrimSpace(line), strings.TrimSpace(below)
	if line == "" || isRule(line) {
		r.advance(rest)
		r.afterBlank = true
		return
	}
	if r.readGridRow(line, below, rest) {
		return
	}
	if r.inGrid {
		r.startTable(false)
	}
	remark := remarkKind(line)
	if r.afterBlank && len(below) > 2 && strings.Trim(below, "=") == "" {
		remark = NoteTitle
	}
	// "# | Left | Right" is a header, not a heading.
	if remark != "" && !strings.HasPrefix(line, "# "+r.delimiter) {
		r.add(row{source: r.advance(rest), remark: remark})
		return
	}
	line, _ = cutListMarker(line)
	if cells := endsInLine(line); cells != nil {
		r.add(row{source: r.advance(rest), cells: cells, isItem: true, splitAt: sepTab})
	} else if cells := endsInTwoLines(line, below); r.hasKeys && cells != nil {
		r.table.keyed = true
		r.add(row{source: r.advance(afterBelow), cells: cells, isItem: true, splitAt: sepTab})
	} else if cards := cardsInLine(line); cards != nil {
		number := r.advance(rest).line
		for i := 0; i < len(cards) && !r.table.out.overLimit(); i++ {
			r.add(row{source: source{number, cards[i]}, cells: []string{cards[i]}, isItem: true})
		}
	} else {
		r.readRecord()
	}
}

func (r *textReader) readRecord() {
	content, isItem := cutListMarker(r.rest)
	cells, rest := r.cutRecord(content)
	record, repaired := strings.TrimSpace(content[:len(content)-len(rest)]), false
	switch {
	case len(cells) == 1 || len(cells) == r.width && r.width > 2:
	case r.isPunctuation(record):
		cells = []string{record}
	case r.delimiter == "," && len(cells) > r.width && len(cells) == strings.Count(record, ",")+1:
		if joined := joinUnquoted(record); len(joined) == r.width {
			cells, repaired = joined, true
		}
	}
	if len(cells) == 2 {
		cells = unwrapPair(cells)
	}
	if at := r.advance(rest); len(filled(tidyCells(cells))) == 0 {
		r.afterBlank = true
	} else {
		r.add(row{source: at, cells: cells, isItem: isItem, guessed: repaired, tabbed: r.delimiter == "\t"})
	}
}

// tidyCells changes the cells of a spreadsheet in place, and returns them.
func tidyCells(cells []string) []string {
	for i, cell := range cells {
		cells[i] = dropFormulaGuard(strings.TrimSpace(cell))
	}
	return cells
}

// readGridRow reports whether line is a row of a grid, and reads it if so.
func (r *textReader) readGridRow(line, below, rest string) bool {
	aboveRule := strings.ContainsAny(below, "|+┼") && isRule(below)
	hasBorder := line[0] == '|' && (r.delimiter != "|" || strings.HasSuffix(line, "|"))
	if !strings.Contains(line, "|") || !hasBorder && !aboveRule && !r.inGrid {
		return false
	}
	// Only Markdown's rule marks a header. Another rule may be the bottom edge of the grid.
	isHeader := aboveRule && markdownRule.MatchString(below) && (!r.inGrid || r.gridIsEnded)
	if !r.inGrid || isHeader {
		r.startTable(true)
	}
	inner := strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(line, `\|`, "\x00"), "|"), "|")
	cells := strings.SplitN(inner, "|", maxColumns)
	for i, cell := range cells {
		if cell = strings.TrimSpace(cell); strings.ContainsRune("*_`", firstRune(cell)) {
			cell = unwrap(cell)
		}
		cells[i] = gridEscapes.Replace(cell)
	}
	// A Markdown table must have a header, so some people put their first card there.
	isCard := isHeader && !strings.Contains(line, "**") && couldBeCard(cells)
	r.add(row{source: r.advance(rest), cells: cells, isHeader: isHeader && !isCard, guessed: isCard})
	r.gridIsEnded = below == ""
	return true
}
