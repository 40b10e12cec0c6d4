package importer

import (
	"strings"
	"unicode"
)

// maxColumns bounds the cells of a row. The last one holds all that is left.
const maxColumns = 256

// cutRecord reads one CSV record. Unlike encoding/csv, it takes a quote that
// does not close properly as text, so one stray quote cannot swallow the file.
// With no delimiter, the record is one cell.
func cutRecord(content, delimiter string) (cells []string, rest string) {
	stops := delimiter + "\n"
	for {
		if len(cells) == maxColumns {
			stops = "\n"
		}
		cell, after, quoted := cutQuoted(strings.TrimLeft(content, " "))
		if after = strings.TrimLeft(after, " "); !quoted || after != "" && !strings.ContainsRune(stops, firstRune(after)) {
			end := strings.IndexAny(content, stops)
			if end < 0 {
				end = len(content)
			}
			cell, after = content[:end], content[end:]
		}
		cells = append(cells, cell)
		if after == "" || after[0] == '\n' {
			return cells, strings.TrimPrefix(after, "\n")
		}
		content = after[len(delimiter):]
	}
}

// cutQuoted reads the quoted cell that s starts with.
func cutQuoted(s string) (cell, rest string, ok bool) {
	if !strings.HasPrefix(s, `"`) {
		return "", s, false
	}
	for at := 1; ; at++ {
		next := strings.IndexByte(s[at:], '"')
		if next < 0 {
			return "", s, false
		}
		at += next + 1
		if !strings.HasPrefix(s[at:], `"`) {
			return strings.ReplaceAll(s[1:at-1], `""`, `"`), s[at:], true
		}
	}
}

var delimiters = []struct {
	text string
	kind separator
}{{"\t", sepTab}, {";", sepSemicolon}, {"|", sepPipe}, {",", sepComma}}

// findDelimiter returns what divides content into columns, and how many most rows have.
// It returns "" for a list of lines that are better cut one by one.
func findDelimiter(content string) (delimiter string, width int) {
	bestRows := 0
	var bestLines []string
	for _, candidate := range delimiters {
		lines, rows, usualWidth := tryDelimiter(content, candidate.text)
		if rows > bestRows || rows == bestRows && rows > 0 && delimiter != "\t" && usualWidth > width {
			delimiter, width, bestRows, bestLines = candidate.text, usualWidth, rows, lines
		}
	}
	rivals := newSplitter(bestLines)
	for kind := sepTwoWayArrow; kind <= sepSlash; kind++ {
		if rivals.uses[kind]*2 >= bestRows*3 && rivals.uses[kind] > bestRows {
			return "", 0
		}
	}
	if bestRows*2 < rivals.lines-rivals.uses[sepNone] {
		return "", 0
	}
	return delimiter, width
}

// tryDelimiter counts the rows that delimiter divides among the first records.
func tryDelimiter(content, delimiter string) (lines []string, rows, usualWidth int) {
	widths := map[int]int{}
	for content != "" && len(lines) < sampleRows {
		line, rest, _ := strings.Cut(content, "\n")
		if line = strings.TrimSpace(line); line == "" || remarkKind(line) != "" || isRule(line) || line[0] == '|' {
			content = rest
			continue
		}
		content, _ = cutListMarker(content)
		cells, rest := cutRecord(content, delimiter)
		line, content = strings.TrimSpace(content[:len(content)-len(rest)]), rest
		lines = append(lines, line)
		if len(cells) > 1 && !isProse(line, delimiter) && (delimiter != "\t" || strings.Contains(line, "\t")) {
			rows++
			if widths[len(cells)]++; widths[len(cells)] > widths[usualWidth] {
				usualWidth = len(cells)
			}
		}
	}
	return lines, rows, usualWidth
}

// isProse reports whether the commas or semicolons of a line belong to its
// labels, as in "Small, tidy - Big" or "1,000 - 1,000,000".
func isProse(line, delimiter string) bool {
	if delimiter != "," && delimiter != ";" || strings.Contains(line, `"`+delimiter) {
		return false
	}
	for at := range len(line) {
		if line[at] != delimiter[0] {
			continue
		}
		previous, next := lastRune(line[:at]), firstRune(line[at+1:])
		if !unicode.IsSpace(next) && (delimiter == ";" || !unicode.IsDigit(previous) || !unicode.IsDigit(next)) {
			return false
		}
	}
	if strings.Contains(line, "(") && len(marksOf(line)) == 0 {
		return true
	}
	kind := surest(marksOf(line))
	return kind != sepNone && kind <= sepUnevenDash && (delimiter == "," || kind != sepSemicolon)
}

// rejoinProse mends `Small, tidy,Big`, whose writer forgot the quotes.
func rejoinProse(cells []string, width int) (mended []string, changed bool) {
	// If every comma has a space after it, a capital shows where a label starts.
	byCapitals := strings.HasPrefix(cells[len(cells)-1], " ") && unicode.IsUpper(firstRune(cells[len(cells)-1][1:]))
	var joined []string
	for i, cell := range cells {
		if i > 0 && strings.HasPrefix(cell, " ") && (!byCapitals || !unicode.IsUpper(firstRune(cell[1:]))) {
			joined[len(joined)-1] += "," + cell
		} else {
			joined = append(joined, cell)
		}
	}
	if len(joined) != width {
		return cells, false
	}
	return joined, true
}
