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
	firstSeen    map[string]int // card key to line
	sheet        string         // named in notes when a workbook has several
	unlisted     int
	unlistedFrom int // line
}

func newCollector() *collector {
	return &collector{cards: []deck.Card{}, notes: []Note{}, firstSeen: map[string]int{}}
}

func (c *collector) overflowed() bool { return len(c.cards) > deck.MaxCards }

// add keeps a card, or notes why not.
func (c *collector) add(at source, left, right string) bool {
	if c.overflowed() {
		return false
	}
	card := deck.Card{Left: text.Clean(left), Right: text.Clean(right)}
	if card.Left == "" || card.Right == "" {
		c.oneEnd(at)
		return false
	}
	if max(text.Length(card.Left), text.Length(card.Right)) > deck.MaxLabelLength {
		c.tooLong(at)
		return false
	}
	if text.Key(card.Left) == text.Key(card.Right) {
		c.note(at, NoteOneEnd, "skipped, both ends are the same")
		return false
	}
	key := card.Key()
	if line, seen := c.firstSeen[key]; seen {
		c.note(at, NoteRepeat, "skipped, a repeat of line "+strconv.Itoa(line))
		return false
	}
	c.firstSeen[key] = at.line
	c.cards = append(c.cards, card)
	if strings.ContainsRune(card.Left+card.Right, '\ufffd') {
		c.note(at, NoteEncoding, "kept, but some letters are damaged")
	}
	return true
}

func (c *collector) oneEnd(at source) { c.note(at, NoteOneEnd, "skipped, a line needs two ends") }
func (c *collector) title(at source)  { c.note(at, NoteTitle, "skipped as a title") }

var tooLongMessage = fmt.Sprintf("skipped, an end is longer than %d characters", deck.MaxLabelLength)

func (c *collector) tooLong(at source) { c.note(at, NoteTooLong, tooLongMessage) }

func (c *collector) note(at source, kind NoteKind, message string) {
	if len(c.notes) == maxNotes {
		if c.unlisted == 0 {
			c.unlistedFrom = at.line
		}
		c.unlisted++
		return
	}
	if c.sheet != "" {
		at.raw = "[" + c.sheet + "] " + at.raw
	}
	c.notes = append(c.notes, Note{Line: at.line, Kind: kind, Text: shorten(at.raw), Message: message})
}

func (c *collector) result() Result {
	notes := c.notes
	if c.unlisted > 0 {
		count := strconv.Itoa(c.unlisted)
		notes = append(notes, Note{Line: c.unlistedFrom, Kind: NoteMore, Text: count, Message: "notes not listed from here on: " + count})
	}
	return Result{Cards: c.cards, Notes: notes}
}

func shorten(s string) string {
	s = strings.TrimSpace(s)
	s = strings.ReplaceAll(s[:min(len(s), 16*maxNoteLength)], "\t", " | ")
	letters := []rune(text.Clean(s))
	if len(letters) <= maxNoteLength {
		return string(letters)
	}
	return string(letters[:maxNoteLength-1]) + "…"
}
