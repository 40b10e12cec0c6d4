// Package importer reads a deck from pasted text or a file, in whatever form its owner keeps it.
//
// Each format is turned into rows. A table finds the header and the two ends
// in them, and a collector applies the limits and keeps the notes.
package importer

import (
	"bytes"
	"regexp"

	"wavelength/internal/cards/deck"
)

// MaxFileBytes is the size of the largest file that Read accepts.
const MaxFileBytes = 2 << 20

const maxDepth = 32

// Read finds the cards in data, whose content alone decides the format.
// Every error is an *Error. With ProblemNoCards the result still has its notes.
func Read(data []byte) (Result, error) {
	out := newCollector()
	err := readInto(out, data)
	if err == nil && out.overflowed() {
		err = refuse(ProblemTooManyCards, "there are more than %d cards: split the deck", deck.MaxCards)
	}
	if err != nil {
		return newCollector().result(), err
	}
	if len(out.cards) == 0 {
		return out.result(), refuse(ProblemNoCards,
			`no cards found: a line needs two ends of up to %d characters, such as "Cold - Hot"`, deck.MaxLabelLength)
	}
	return out.result(), nil
}

var foreignFormats = []struct{ signature, name string }{
	{"\xd0\xcf\x11\xe0", "an old or password-protected Office file"},
	{"%PDF-", "a PDF"},
	{`{\rtf`, "rich text (RTF)"},
	{"\x89PNG", "an image"},
	{"\xff\xd8\xff", "an image"},
	{"\x1f\x8b", "a compressed archive"},
}

var markupStart = regexp.MustCompile(`(?i)^\s*<(\?xml|!doctype|html|table)[\s>]`)

func readInto(out *collector, data []byte) error {
	if len(data) > MaxFileBytes {
		return refuse(ProblemTooBig, "the file is larger than %d MB", MaxFileBytes>>20)
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return readWorkbook(out, data)
	}
	for _, format := range foreignFormats {
		if bytes.HasPrefix(data, []byte(format.signature)) {
			return refuseFormat(format.name)
		}
	}
	content, err := decode(out, data)
	if err != nil {
		return err
	}
	if markupStart.MatchString(content) {
		return refuseFormat("HTML or XML")
	}
	if readDownload(out, content) {
		return nil
	}
	if isJSON, err := readJSON(out, content); isJSON {
		return err
	}
	readLines(out, content)
	return nil
}

func refuseFormat(name string) error {
	return refuse(ProblemUnreadable, "the file is %s: save it as CSV, xlsx or plain text, or paste the cards", name)
}
