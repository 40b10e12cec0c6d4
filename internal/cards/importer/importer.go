// Package importer reads a deck from pasted text or a file.
//
// A reader for each format (text.go, workbook.go, jsoncards.go) makes rows. A
// table (table.go) finds the header and the two ends in the rows. A collector
// (collector.go) applies the limits, and keeps the cards and the notes.
package importer

import (
	"bytes"
	"regexp"

	"wavelength/internal/cards/deck"
)

// MaxFileBytes is the size of the largest file that Read accepts.
const MaxFileBytes = 2 << 20

const (
	maxDepth     = 32   // of JSON and of XML
	maxColumns   = 256  // further cells of a row are not read
	maxLineBytes = 2000 // a longer line is not searched for a separator
)

// Read finds the cards in data, whose content alone decides the format.
// Every error is an *Error. With ProblemNoCards the result still has its notes.
func Read(data []byte) (Result, error) {
	out := newCollector()
	switch err := readInto(out, data); {
	case err != nil:
		return newCollector().result(), err
	case out.overLimit():
		return newCollector().result(), refuse(ProblemTooManyCards, "there are more than %d cards: split the deck", deck.MaxCards)
	case len(out.cards) == 0:
		return out.result(), refuse(ProblemNoCards,
			`no cards found: a line needs two ends of up to %d characters, such as "Cold - Hot"`, deck.MaxLabelLength)
	}
	return out.result(), nil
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
	if root, err := parseJSON(out, content); err != nil {
		return err
	} else if root != nil {
		readJSON(out, root)
	} else {
		readText(out, content)
	}
	return nil
}

func refuseFormat(name string) error {
	return refuse(ProblemUnreadable, "the file is %s: save it as CSV, xlsx or plain text, or paste the cards", name)
}
