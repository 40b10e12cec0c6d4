// Package importer reads a deck from pasted text or a file.
//
// A reader for each format (text.go, workbook.go, jsoncards.go) makes rows. A
// table (table.go) finds the header and the two ends in the rows. A collector
// (collector.go) applies the limits, and keeps the cards and the notes. A result
// that looks wrong (doubts.go) is refused.
package importer

import (
	"bytes"
	"regexp"
	"slices"

	"wavelength/internal/cards/deck"
)

// MaxFileBytes is the size of the largest file that Read accepts.
const MaxFileBytes = 2 << 20

const (
	maxDepth     = 32   // of JSON and of XML
	maxColumns   = 256  // further cells of a row are not read
	maxLineBytes = 2000 // a longer line is not searched for a separator
)

// Read finds the cards in data, whose content alone decides the format. The columns, from ParseColumns,
// are the ends of every table that has them. Every error is an *Error. With ProblemNoCards and
// ProblemDoubtful the result still has its notes and columns.
func Read(data []byte, columns ...int) (Result, error) {
	out := newCollector()
	out.choice = columns
	if err := readInto(out, data); err != nil {
		return newCollector().result(), err
	}
	var err error
	switch doubt := out.doubt(); {
	case out.overLimit():
		return newCollector().result(), refuse(ProblemTooManyCards, "there are more than %d cards: split the deck", deck.MaxCards)
	case len(columns) > 0 && !out.choiceFits:
		err = refuse(ProblemNoCards, "no table in the file has a column %d", slices.Max(columns))
	case len(out.cards) == 0:
		err = refuse(ProblemNoCards, `no cards found: a line needs two ends of up to %d characters, such as "Cold - Hot"`, deck.MaxLabelLength)
	case doubt != "":
		err = refuse(ProblemDoubtful, `"%s" and "%s" do not look like a card, because %s: pick the columns, or add the header "left" and "right"`,
			out.unnamed[0].Left, out.unnamed[0].Right, doubt)
	}
	if err != nil {
		out.cards = out.cards[:0]
	} else if len(out.columns) <= 2 && len(columns) == 0 {
		out.columns, out.ends = nil, nil
	}
	return out.result(), err
}

// unsupportedFormats names formats by their first bytes.
var unsupportedFormats = map[string]string{
	"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
	"%PDF-":            "a PDF",
	`{\rtf`:            "rich text (RTF)",
	"\x89PNG":          "an image",
	"\xff\xd8\xff":     "an image",
	"\x1f\x8b":         "a compressed archive",
}

var markupStart = regexp.MustCompile(`(?i)^\s*<(\?xml|!doctype|html|table)[\s>]`)

func readInto(out *collector, data []byte) error {
	if len(data) > MaxFileBytes {
		return refuse(ProblemTooBig, "the file is larger than %d MB", MaxFileBytes>>20)
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return readWorkbook(out, data)
	}
	for start, name := range unsupportedFormats {
		if bytes.HasPrefix(data, []byte(start)) {
			return refuseFormat(name)
		}
	}
	content, err := decode(out, data)
	if err != nil || readDownload(out, content) {
		return err
	}
	if markupStart.MatchString(content) {
		return refuseFormat("HTML or XML")
	}
	if isJSON, err := readIfJSON(out, content); isJSON || err != nil {
		return err
	}
	if !statement.MatchString(content) {
		readText(out, content)
		return nil
	}
	if found, err := readProgram(out, content); found || err != nil {
		return err
	}
	readText(out, content)
	return refuseCode(out, content)
}

func refuseFormat(name string) error {
	return refuse(ProblemUnreadable, "the file is %s: save it as CSV, xlsx or plain text, or paste the cards", name)
}
