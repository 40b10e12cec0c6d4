package importer

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wavelength/internal/cards/deck"
)

const (
	twoCards   = "Cold=Hot; Wet=Dry"
	threeCards = "Cold=Hot; Wet=Dry; Old=New"
)

// example is an input with its cards, as "left=right; …", and its notes, as "line:kind …".
type example struct{ name, input, cards, notes string }

func check(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			result, err := Read([]byte(e.input))
			if e.cards == "" && problemOf(err) != ProblemNoCards || e.cards != "" && err != nil {
				t.Errorf("error = %v", err)
			}
			var notes []string
			for _, note := range result.Notes {
				notes = append(notes, fmt.Sprintf("%d:%s", note.Line, note.Kind))
			}
			if got := cardsOf(result); got != e.cards {
				t.Errorf("cards = %q, want %q", got, e.cards)
			}
			if got := strings.Join(notes, " "); got != e.notes {
				t.Errorf("notes = %q, want %q", got, e.notes)
			}
		})
	}
}

func cardsOf(result Result) string {
	var cards []string
	for _, card := range result.Cards {
		cards = append(cards, card.Left+"="+card.Right)
	}
	return strings.Join(cards, "; ")
}

func problemOf(err error) Problem {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Problem
	}
	return ""
}

func readSample(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func numberedLines(format string, count int) string {
	var lines strings.Builder
	for i := range count {
		fmt.Fprintf(&lines, format, i)
	}
	return lines.String()
}

func TestRefusals(t *testing.T) {
	const tooMany = deck.MaxCards + 1
	for _, c := range []struct {
		name, input string
		problem     Problem
		mentions    string
	}{
		{"empty", "", ProblemNoCards, "two ends"},
		{"a byte too many", strings.Repeat(" ", MaxFileBytes+1), ProblemTooBig, "2 MB"},
		{"too many lines", numberedLines("Cold %[1]d - Hot %[1]d\n", tooMany), ProblemTooManyCards, "2000"},
		{"too many downloaded", "left,right\n" + numberedLines("\"Cold %d\",\"Hot\"\n", tooMany), ProblemTooManyCards, "2000"},
		{"too many records", numberedLines(`{"left":"Cold %d","right":"Hot"}`, tooMany), ProblemTooManyCards, "2000"},
		{"too many values", "[" + strings.Repeat("1,", maxJSONValues) + "1]", ProblemTooManyCards, "values"},
		{"deep arrays", strings.Repeat("[", 100_000), ProblemTooDeep, "32"},
		{"deep objects", strings.Repeat(`{"a":`, maxDepth+1), ProblemTooDeep, "32"},
		{"missing comma", "[\n[\"Cold\",\"Hot\"]\n[\"Wet\",\"Dry\"]]", ProblemUnreadable, "line 3"},
		{"cut-off JSON", `{"cards": [["Cold", "Ho`, ProblemUnreadable, "not closed"},
		{"a program without cards", "import t from 't'\nexport function f(a, b) {\n  return a - b;\n}", ProblemProgram, "line 3"},
		{"code in place of every label", "const cards = [\n{ left: t('cold'), right: t('hot') },\n]", ProblemProgram, "no list of cards"},
		{"a list inside a text of a program", "const all = `\nCold - Hot\nWet - Dry\n`;", ProblemProgram, "line 1"},
		{"markup", "<array>\n<item>Cold - Hot</item>\n</array>", ProblemProgram, "markup"},
		{"deep declaration", "import t from 't'\nconst cards = " + strings.Repeat("[", 100_000), ProblemTooDeep, "32"},
		{"xls", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ProblemUnreadable, "Office"},
		{"PDF", "%PDF-1.7\na - b", ProblemUnreadable, "PDF"},
		{"RTF", `{\rtf1\ansi Cold - Hot}`, ProblemUnreadable, "RTF"},
		{"HTML", "<!DOCTYPE html>\n<p>Cold - Hot</p>", ProblemUnreadable, "HTML"},
		{"binary", "\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x03\x00", ProblemUnreadable, "not text"},
		{"a NUL in a label", "Cold - Hot\nWet - D\x00ry\nOld - New", ProblemUnreadable, "line 2 has a NUL"},
		{"cut-off zip", "PK\x03\x04abc", ProblemUnreadable, "damaged"},
	} {
		t.Run(c.name, func(t *testing.T) { checkRefusal(t, c.input, c.problem, c.mentions) })
	}
}

func checkRefusal(t *testing.T, input string, problem Problem, mentions string) {
	t.Helper()
	result, err := Read([]byte(input))
	if problemOf(err) != problem || !strings.Contains(err.Error(), mentions) {
		t.Errorf("error = %s (%v), want %s with %q", problemOf(err), err, problem, mentions)
	}
	if encoded, _ := json.Marshal(result); string(encoded) != `{"cards":[],"notes":[]}` {
		t.Errorf("result = %.200s", encoded)
	}
}

func TestLimitsAreInclusive(t *testing.T) {
	cards := numberedLines("Cold %[1]d,Hot %[1]d\n", deck.MaxCards) + "Hot 0,Cold 0\n"
	result, err := Read([]byte(cards + strings.Repeat(" ", MaxFileBytes-len(cards))))
	if err != nil || len(result.Cards) != deck.MaxCards || len(result.Notes) != 1 {
		t.Errorf("%d cards, notes %v, error %v", len(result.Cards), result.Notes, err)
	}
	longest := strings.Repeat("é", deck.MaxLabelLength)
	check(t, []example{
		{"label", longest + " - Hot\n" + longest + "e - Hot\n" + strings.Repeat(longest, 99) + " - Hot", longest + "=Hot", "2:too_long 3:too_long"},
		{"depth", strings.Repeat("[", maxDepth) + `"Cold","Hot"` + strings.Repeat("]", maxDepth), "Cold=Hot", ""},
	})
}

func TestNotesAreBoundedAndCounted(t *testing.T) {
	result, err := Read([]byte(strings.Repeat(strings.Repeat("junk", 20)+"\n", maxNotes+234)))
	if problemOf(err) != ProblemNoCards || len(result.Notes) != maxNotes+1 {
		t.Fatalf("%d notes, error %v", len(result.Notes), err)
	}
	if got, want := result.Notes[0].String(), "line 1: skipped, a line needs two ends: "+strings.Repeat("junk", 14)+"jun…"; got != want {
		t.Errorf("first note = %q, want %q", got, want)
	}
	if last := result.Notes[maxNotes]; last.Kind != NoteMore || last.Text != "234" || last.Line != maxNotes+1 {
		t.Errorf("last note = %+v", last)
	}
}

func BenchmarkRead(b *testing.B) {
	fill := func(piece string) string { return strings.Repeat(piece, (MaxFileBytes-8)/len(piece)) }
	for _, c := range []struct{ name, input string }{
		{"full deck", numberedLines("Cold day %[1]d - Hot day %[1]d\n", deck.MaxCards)},
		{"too many cards", numberedLines("Cold %[1]d,Hot %[1]d\n", 90_000)},
		{"junk lines", fill("a\n")},
		{"repeats", fill("a,b\n")},
		{"numbered repeats", fill("1. a - b\n")},
		{"colon repeats", fill("a: b\n")},
		{"one line", fill("a - b, ")},
		{"commas", fill(",")},
		{"quotes", fill(`"a,`)},
		{"brackets", fill(strings.Repeat("(<", 900) + "\n")},
		{"arrow heads", fill(strings.Repeat("< ", 900) + "\n")},
		{"tables", fill("|a|b|\n|-|-|\n\n")},
		{"wide rows", fill(strings.Repeat("a,", 250) + "\n")},
		{"JSON values", "[" + fill("1,") + "1]"},
		{"JSON records", fill(`{"left":"Cold","right":"Hot","id":1}`)},
		{"deep JSON", fill("[")},
		{"full workbook", fullWorkbook(b)},
		{"workbook bomb", withPart(b, "xl/styles.xml", "<styleSheet><cellXfs>"+strings.Repeat("<xf/>", 1_900_000))},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			data := []byte(c.input)
			for b.Loop() {
				_, _ = Read(data)
			}
		})
	}
}
