package importer

import (
	"slices"
	"testing"
	"unicode/utf8"

	"wavelength/internal/cards/deck"
	"wavelength/internal/text"
)

func FuzzRead(f *testing.F) {
	for _, e := range slices.Concat(listExamples, tableExamples, jsonExamples, programExamples) {
		f.Add([]byte(e.input))
	}
	f.Add([]byte(smallWorkbook(f)))
	f.Fuzz(checkInvariants)
}

// FuzzSheet reaches the XML, which the checksums of a zip hide from FuzzRead.
func FuzzSheet(f *testing.F) {
	f.Add(`<row r="2"><c r="B2" t="s"><v>0</v></c><c t="inlineStr"><is><t>Hot</t></is></c><c s="1"><f>A1</f><v>1.5</v></c></row>`)
	f.Add(`<row><c t="s"><v>-1</v></c><c t="s" s="-1"><v>99</v></c></row>`)
	f.Fuzz(func(t *testing.T, rows string) { checkInvariants(t, []byte(withPart(t, firstSheet, sheetXML(rows)))) })
}

func checkInvariants(t *testing.T, data []byte) {
	result, err := Read(data)
	if result.Cards == nil || result.Notes == nil || len(result.Cards) > deck.MaxCards || len(result.Notes) > maxNotes+1 {
		t.Fatalf("result = %+v", result)
	}
	if (err == nil) != (len(result.Cards) > 0) || err != nil && !slices.Contains(Problems, problemOf(err)) {
		t.Fatalf("%d cards with error %v", len(result.Cards), err)
	}
	for _, note := range result.Notes {
		if note.Line < 1 || !slices.Contains(NoteKinds, note.Kind) || note.Message == "" || text.Length(note.Text) > maxNoteLength || !utf8.ValidString(note.String()) {
			t.Fatalf("note = %+v", note)
		}
	}
	for _, card := range result.Cards {
		for _, label := range []string{card.Left, card.Right} {
			if label == "" || label != text.Clean(label) || text.Length(label) > deck.MaxLabelLength {
				t.Fatalf("label = %q", label)
			}
		}
	}
	if again, _ := Read(download(t, downloadFormats[0], result.Cards)); !slices.Equal(again.Cards, result.Cards) {
		t.Fatalf("%q reads back as %q", result.Cards, again.Cards)
	}
}
