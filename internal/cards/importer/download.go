package importer

import (
	"regexp"
	"strings"
)

var (
	downloadHeader = regexp.MustCompile(`^(?:sep=,\n)?("?left"?[,\t]"?right"?)\n`)
	downloadRow    = regexp.MustCompile(`^"((?:[^"]|"")*)"[,\t]"((?:[^"]|"")*)"\n?$`)
)

// readDownload reads a deck that the page wrote, and reports whether content is one.
// Its cells are exact, so the rules that tidy other files must not change them.
func readDownload(out *collector, content string) bool {
	header := downloadHeader.FindStringSubmatch(content)
	if header == nil {
		return false
	}
	// A later line may show that this is another kind of file.
	found, line := newCollector(), strings.Count(header[0], "\n")
	found.notes = append(found.notes, out.notes...)
	found.skip(source{line, header[1]}, NoteHeader)
	label := func(cell string) string { return dropFormulaGuard(strings.ReplaceAll(cell, `""`, `"`)) }
	for raw := range strings.Lines(content[len(header[0]):]) {
		cells := downloadRow.FindStringSubmatch(raw)
		if cells == nil {
			return false
		} else if found.overLimit() {
			break
		}
		line++
		found.add(source{line, raw}, label(cells[1]), label(cells[2]))
	}
	*out = *found
	return true
}

// dropFormulaGuard removes the apostrophe that keeps a spreadsheet from running a cell.
func dropFormulaGuard(cell string) string {
	if bare := strings.TrimLeft(cell, "'"); bare != cell && strings.ContainsRune("=+-@", firstRune(bare)) {
		return cell[1:]
	}
	return cell
}
