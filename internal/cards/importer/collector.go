package importer

import (
	"fmt"
	"strconv"
	"strings"

	"wavelength/internal/cards/deck"
	"wavelength/internal/text"
)

const (
	maxNotes      = 1000
	maxNoteLength = 60
)

// source is a piece of input that a note can point at.
type source struct {
	line int
	raw  string
}

// collector gathers the cards and notes of one file within the limits.
type collector struct {
	cards        []deck.Card
	notes        []Note
	lineOf       map[string]int // by card key
	sheet        string         // "[name] ", if a workbook has several sheets
	unlisted     int            // notes beyond maxNotes
	unlistedFrom int            // the line of the first of them

	choice     []int // the columns that the host picked
	choiceFits bool  // a table has them
	columns    []Column
	ends       []int

	// What doubts.go judges.
	unnamed     []deck.Card // no header, key or choice names their ends
	surelySplit int         // of those, the ones with a strong separator
	lackingEnd  int         // lines
	misfit      bool        // two columns that were not read look like the ends
}

func newCollector() *collector {
	return &collector{cards: []deck.Card{}, notes: []Note{}, lineOf: map[string]int{}}
}

func (c *collector) overLimit() bool { return len(c.cards) > deck.MaxCards }

// add keeps a card, or notes why not. It reports whether the card was kept.
func (c *collector) add(at source, left, right string) bool {
	if c.overLimit() {
		return false
	}
	card := deck.Card{Left: text.Clean(left), Right: text.Clean(right)}
	switch key := card.Key(); {
	case card.Left == "" || card.Right == "":
		c.skip(at, NoteOneEnd)
	case max(text.Length(card.Left), text.Length(card.Right)) > deck.MaxLabelLength:
		c.skip(at, NoteTooLong)
	case c.lineOf[key] > 0:
		c.note(at, NoteRepeat, "skipped, a repeat of line "+strconv.Itoa(c.lineOf[key]))
	case text.Key(card.Left) == text.Key(card.Right):
		c.note(at, NoteOneEnd, "skipped, both ends are the same")
	default:
		c.lineOf[key], c.cards = at.line, append(c.cards, card)
		if strings.ContainsRune(card.Left+card.Right, '\ufffd') {
			c.note(at, NoteEncoding, "kept, but some letters are damaged")
		}
		return true
	}
	return false
}

var skipMessages = map[NoteKind]string{
	NoteTitle:        "skipped as a title",
	NoteHeader:       "skipped as a header",
	NoteComment:      "skipped as a comment",
	NoteOneEnd:       "skipped, a line needs two ends",
	NoteTooLong:      fmt.Sprintf("skipped, an end is longer than %d characters", deck.MaxLabelLength),
	NoteHidden:       "skipped, it is hidden or filtered out",
	NoteExtraColumns: "a card has two ends, so this is left out",
}

// skip adds a note with the usual message for its kind, unless there is no input to show.
func (c *collector) skip(at source, kind NoteKind) {
	if at.raw != "" || kind == NoteOneEnd {
		c.note(at, kind, skipMessages[kind])
	}
}

func (c *collector) note(at source, kind NoteKind, message string) {
	if kind == NoteOneEnd {
		c.lackingEnd++
	}
	if len(c.notes) < maxNotes {
		c.notes = append(c.notes, Note{Line: at.line, Kind: kind, Text: shorten(c.sheet + at.raw), Message: message})
	} else if c.unlisted++; c.unlisted == 1 {
		c.unlistedFrom = at.line
	}
}

func (c *collector) result() Result {
	notes := c.notes
	if c.unlisted > 0 {
		number := strconv.Itoa(c.unlisted)
		notes = append(notes, Note{Line: c.unlistedFrom, Kind: NoteMore, Text: number, Message: "notes not listed from here on: " + number})
	}
	return Result{Cards: c.cards, Notes: notes, Columns: c.columns, Ends: c.ends}
}

func shorten(s string) string {
	s = strings.TrimSpace(s)
	letters := []rune(text.Clean(strings.ReplaceAll(s[:min(len(s), 16*maxNoteLength)], "\t", " | ")))
	if len(letters) <= maxNoteLength {
		return string(letters)
	}
	return string(letters[:maxNoteLength-1]) + "…"
}
