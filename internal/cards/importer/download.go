package importer

import (
	"strings"

	"wavelength/internal/cards/deck"
)

// readDownload reads the CSV that the page writes, and reports whether content
// is one. Its cells are exact, so none of the guesses for other files apply.
func readDownload(out *collector, content string) bool {
	header, body, _ := strings.Cut(content, "\n")
	if header != `left,right` && header != `"left","right"` {
		return false
	}
	for line := range strings.Lines(body) {
		if _, ok := downloadedCard(line); !ok {
			return false
		}
	}
	out.note(source{1, header}, NoteHeader, headerMessage)
	number := 1
	for line := range strings.Lines(body) {
		if out.overflowed() {
			break
		}
		number++
		card, _ := downloadedCard(line)
		out.add(source{number, line}, card.Left, card.Right)
	}
	return true
}

func downloadedCard(line string) (deck.Card, bool) {
	left, rest, leftOK := cutQuoted(line)
	rest, comma := strings.CutPrefix(rest, ",")
	right, rest, rightOK := cutQuoted(rest)
	card := deck.Card{Left: dropFormulaGuard(left), Right: dropFormulaGuard(right)}
	return card, leftOK && comma && rightOK && (rest == "" || rest == "\n")
}

// dropFormulaGuard removes the apostrophe that keeps a spreadsheet from running a cell.
func dropFormulaGuard(cell string) string {
	bare := strings.TrimLeft(cell, "'")
	if bare != cell && bare != "" && strings.ContainsRune("=+-@", rune(bare[0])) {
		return cell[1:]
	}
	return cell
}
