package importer

import (
	"bufio"
	"encoding/csv"
	"regexp"
	"strings"
)

const (
	// noDelimiter is a control character, so that a record of a plain list is one cell.
	noDelimiter = "\x1f"
	// maxRecordBytes keeps a line of a million commas from becoming a million cells.
	maxRecordBytes = 64 << 10
)

// dialect is how a text is divided into columns.
type dialect struct {
	delimiter string
	width     int           // the number of cells in most rows
	buffer    *bufio.Reader // shared by all records, to save memory
}

// cutRecord reads the CSV record that content starts with. If that is not valid
// CSV it reads one line, so that a stray quote cannot take in the lines below.
func (d dialect) cutRecord(content string) (cells []string, rest string) {
	d.buffer.Reset(strings.NewReader(content[:min(len(content), maxRecordBytes)]))
	reader := csv.NewReader(d.buffer)
	reader.Comma = firstRune(d.delimiter)
	reader.TrimLeadingSpace = strings.TrimSpace(d.delimiter) != "" // or it would trim tabs too
	if cells, err := reader.Read(); err == nil && reader.InputOffset() < maxRecordBytes {
		return cells[:min(len(cells), maxColumns)], content[reader.InputOffset():]
	}
	line, rest, _ := strings.Cut(content, "\n")
	cells = strings.SplitN(line, d.delimiter, maxColumns)
	for i, cell := range cells {
		if cell = strings.TrimSpace(cell); !strings.HasPrefix(cell, `"`) {
			continue
		}
		if strings.Count(cell, `"`) == 1 {
			return []string{line}, rest // the delimiter may be inside quotes, which listStyle.split respects
		}
		cells[i] = unwrap(cell)
	}
	return cells, rest
}

// findDialect picks the delimiter that divides most of the first rows. It picks
// none for a list whose lines mostly have another separator, such as " - ".
func findDialect(content string, plain dialect) dialect {
	best, bestRows, bestLines := plain, 0, []string(nil)
	for _, delimiter := range []string{"\t", ";", "|", ","} {
		candidate := dialect{delimiter: delimiter, buffer: plain.buffer}
		lines, rows := candidate.measure(content)
		if rows > bestRows || rows == bestRows && best.delimiter != "\t" && candidate.width > best.width {
			best, bestRows, bestLines = candidate, rows, lines
		}
	}
	list := newListStyle(bestLines)
	outnumbers := func(uses int) bool { return uses*2 >= bestRows*3 }
	if count(list.uses[sepTwoWayArrow:sepWideSpace], outnumbers) > 0 || bestRows*2 < len(bestLines)-list.uses[sepNone] {
		return plain
	}
	return best
}

// measure sets the width. It returns the first records, and how many of them have columns.
func (d *dialect) measure(content string) (lines []string, rows int) {
	widths := map[int]int{}
	for content != "" && len(lines) < sampleRows {
		line, rest, _ := strings.Cut(content, "\n")
		if line = strings.TrimSpace(line); line == "" || remarkKind(line) != "" || isRule(line) || line[0] == '|' {
			content = rest
			continue
		}
		content, _ = cutListMarker(content)
		cells, rest := d.cutRecord(content)
		line, content = strings.TrimSpace(content[:len(content)-len(rest)]), rest
		lines = append(lines, line)
		// A tab or "|" at the end of a line does not show that there are columns.
		if len(cells) > 1 && !d.isPunctuation(line) && strings.Contains(strings.TrimSuffix(line, "|"), d.delimiter) {
			rows++
			if widths[len(cells)]++; widths[len(cells)] > widths[d.width] {
				d.width = len(cells)
			}
		}
	}
	return lines, rows
}

// A comma or semicolon with no space after it divides columns, unless it is inside a number.
var tightDelimiter = map[string]*regexp.Regexp{
	",": regexp.MustCompile(`",|,$|,[^\pZ\s\p{Nd}]|(?:^|\P{Nd}),\p{Nd}`),
	";": regexp.MustCompile(`";|;$|;[^\pZ\s]`),
}

// isPunctuation reports whether the delimiters in a line belong to its labels,
// as in "Small, tidy - Big" or "1,000 - 1,000,000".
func (d dialect) isPunctuation(line string) bool {
	if tight := tightDelimiter[d.delimiter]; tight == nil || tight.MatchString(line) {
		return false
	}
	kind := surest(marksOf(line))
	if kind == sepNone {
		return strings.Contains(line, "(")
	}
	return kind <= sepUnevenDash && (d.delimiter == "," || kind != sepSemicolon)
}

// joinUnquoted repairs `Small, tidy,Big`, whose writer forgot the quotes.
func joinUnquoted(record string) (cells []string) {
	parts := strings.Split(record, ",")
	// If every comma has a space after it, a capital shows where a label starts.
	startsLabel := func(part string) bool { return strings.HasPrefix(part, " ") && capitalised(part[1:]) }
	byCapitals := startsLabel(parts[len(parts)-1])
	for i, part := range parts {
		if i > 0 && strings.HasPrefix(part, " ") && (!byCapitals || !startsLabel(part)) {
			cells[len(cells)-1] += "," + part
		} else {
			cells = append(cells, part)
		}
	}
	return cells
}

// unwrapPair removes brackets around both cells, or single quotes and the like around each.
func unwrapPair(cells []string) []string {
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
