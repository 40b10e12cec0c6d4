package importer

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// sampleRows is how many rows are kept in memory to decide how a table is read.
const sampleRows = 200

// row is one line of text, one row of a sheet or one JSON record.
type row struct {
	source
	cells      []string
	remark     NoteKind // set for a heading or comment, which has no cells
	isHeader   bool     // the format itself says so
	isItem     bool     // surely not a title, for example because it had a bullet
	afterBlank bool     // it follows a blank line or a remark
	guessed    bool     // the cells could be divided another way
	tabbed     bool     // empty cells may only be tabs that line up the text

	named bool // a header or the host says which cells are the ends

	// Set when the row was one piece of text.
	splitAt separator
	comment string // after the card
	topic   string // before or between the ends
}

func (r row) cell(index int) string {
	if index < len(r.cells) {
		return r.cells[index]
	}
	return ""
}

// width is the number of filled cells.
func (r row) width() int { return count(r.cells, func(cell string) bool { return cell != "" }) }

// table finds the cards in a run of rows. The last add must be followed by flush.
type table struct {
	out        *collector
	amongProse bool // the rows are the text around Markdown tables
	keyed      bool // cards are written as "left: Cold", so "id: 7" is not one

	sample  []row
	hasCard bool
	decided bool // the fields below are set
	style   *listStyle
	header  row
	layout  layout
}

func (t *table) add(r row) {
	if t.decided = t.decided && !startsSection(r); t.decided {
		t.readRow(t.withCells(r))
	} else if t.sample = append(t.sample, r); len(t.sample) == sampleRows {
		t.flush()
	}
}

// flush reads the rows of the sample.
func (t *table) flush() {
	if len(t.sample) == 0 {
		return
	}
	rows := t.sample
	t.decided, t.sample = true, nil
	var lines []string
	for _, r := range filter(rows, func(r row) bool { return r.width() > 0 }) {
		if r.width() == 1 {
			r.raw = filled(r.cells)[0]
		}
		line, _ := cutListMarker(r.raw)
		lines = append(lines, line)
	}
	t.style = newListStyle(lines)
	for i, r := range rows {
		rows[i] = t.withCells(r)
	}
	for len(rows) > 0 {
		rows = t.readSection(rows)
	}
}

// withCells splits a row that is one piece of text.
func (t *table) withCells(r row) row {
	isTop := r.afterBlank || !t.hasCard
	if r.width() != 1 || r.isHeader || r.splitAt != sepNone {
		t.hasCard = t.hasCard || r.width() > 1
		return r
	}
	found := t.style.readLine(filled(r.cells)[0])
	r.isItem = r.isItem || found.isItem
	if isTop && found.splitAt == sepColon && !r.isItem && !t.style.isColonList() && roleOf(found.cells[0]) == roleOther {
		return row{source: r.source, remark: NoteTitle} // "Author: …"
	}
	// In these places, a line without a strong separator is more likely not a card.
	needsStrong := t.keyed || t.amongProse && !r.isItem || len(r.cells) > 1 && found.splitAt != t.style.usual
	if found.cells != nil && (found.splitAt.strong() || !needsStrong) {
		r.cells, r.splitAt, r.guessed, r.topic, r.comment = found.cells, found.splitAt, found.guessed, found.topic, found.comment
		t.hasCard = true
	}
	return r
}

// readSection reads titles, a header and cards. It returns the rows from the next header on.
func (t *table) readSection(rows []row) (rest []row) {
	start, hasHeader := findHeader(rows)
	if !hasHeader {
		start = countTitles(rows, t.style)
	}
	for _, r := range rows[:start] {
		t.out.skip(r.source, cmp.Or(r.remark, NoteTitle))
	}
	rows, t.header = rows[start:], row{}
	if hasHeader {
		if t.header, rows = rows[0], rows[1:]; t.header.width() > 0 {
			t.out.skip(t.header.source, NoteHeader)
		}
	}
	for i := 1; i+1 < len(rows); i++ {
		if startsSection(rows[i]) && !rows[i+1].afterBlank {
			rows, rest = rows[:i], rows[i:]
		}
	}
	t.layout = t.out.findLayout(t.header, rows)
	if pair := t.layout.pairs[0]; t.layout.hasRival && t.layout.unread.raw != "" {
		t.out.note(t.layout.unread, NoteAmbiguous, fmt.Sprintf("columns %d and %d are a guess at the ends, and these could be picked instead", pair.left+1, pair.right+1))
	} else if t.layout.unread.raw != "" {
		t.out.note(t.layout.unread, NoteExtraColumns, "these columns are not read, here or below")
	}
	if first := slices.IndexFunc(rows, func(r row) bool { return r.splitAt == sepSpace }); first >= 0 {
		t.out.note(rows[first].source, NoteAmbiguous, "divided at the space, here and below, which is a guess")
	}
	for i, r := range rows {
		r.guessed = r.guessed || i == 0 && !hasHeader && mayBeHeader(r, rows[1:])
		t.readRow(r)
	}
	return rest
}

func (t *table) readRow(r row) {
	cells := filled(r.cells)
	switch r.named = t.layout.named; {
	case r.remark != "":
		t.out.skip(r.source, r.remark)
	case len(cells) == 0:
	case !r.isItem && slices.Equal(cells, filled(t.header.cells)):
		t.out.skip(r.source, NoteHeader)
	case len(cells) == 1 && len(cells[0]) > maxLineBytes:
		t.out.skip(r.source, NoteTooLong)
	case len(cells) == 1 && !r.isItem && (t.amongProse || strings.ContainsRune(":：", lastRune(cells[0])) || strings.ContainsRune("#[【*", firstRune(cells[0]))):
		t.out.skip(r.source, NoteTitle)
	case len(cells) == 1, r.splitAt > sepUnevenDash && r.splitAt != t.style.usual && t.header.cells != nil: // "Total: 2"
		t.out.skip(r.source, NoteOneEnd)
	case r.splitAt != sepNone && len(r.cells) == 2 && (len(t.header.cells) != 2 || t.layout.cardStyle != nil):
		t.out.addRow(r, r.cells[0], r.cells[1])
	default:
		t.readColumns(r)
	}
}

func (t *table) readColumns(r row) {
	if t.layout.dropEmpty {
		r.guessed = r.guessed || len(t.header.cells) == 2 && r.cell(1) == ""
		r.cells = filled(r.cells)
	}
	var extra []string
	kept := len(t.layout.pairs) > 1
	for _, pair := range t.layout.pairs {
		left, right := r.cell(pair.left), r.cell(pair.right)
		if t.layout.cardStyle != nil {
			line, _ := cutListMarker(left)
			card := t.layout.cardStyle.split(line)
			left, right, extra = card.cell(0), card.cell(1), card.cells[min(2, len(card.cells)):]
			r.guessed, r.topic = card.guessed, card.topic
		} else if number := bareNumber.FindString(left); t.style.marker == bareNumber && strings.ContainsAny(number, ".)") {
			left = left[len(number):]
		}
		if left+right != "" || len(t.layout.pairs) == 1 {
			kept = t.out.addRow(r, left, right) || kept
		}
	}
	for i, cell := range r.cells {
		if cell != "" && !t.layout.known[i] {
			extra = append(extra, cell)
		}
	}
	if kept {
		t.out.skip(source{r.line, strings.Join(extra, ", ")}, NoteExtraColumns)
	}
}

var (
	colourOrAddress = regexp.MustCompile(`(?i)^(?:#[\da-f]{3}|#[\da-f]{6}|#[\da-f]{8}|(?:rgb|hsl)a?\(.*\)|https?://\S+)$`)
	// A tag, half of an HTML entity, a key from a program, or a list of words.
	leftoverCode = regexp.MustCompile(`^<\w+>|\s&[a-z]+$|^[\w.]+=\S|\pL[;|]\pL`)
)

// addRow is add for ends that no key names. It also notes what was guessed or left out.
func (c *collector) addRow(r row, left, right string) bool {
	if colourOrAddress.MatchString(left) && colourOrAddress.MatchString(right) {
		c.note(r.source, NoteExtraColumns, "skipped, colours and web addresses are not cards")
		return false
	}
	if !c.add(r.source, left, right) {
		return false
	}
	card := c.cards[len(c.cards)-1]
	if !r.named {
		if c.unnamed = append(c.unnamed, card); r.splitAt.strong() {
			c.surelySplit++
		}
	}
	if r.guessed || leftoverCode.MatchString(left) || leftoverCode.MatchString(right) {
		c.note(r.source, NoteAmbiguous, fmt.Sprintf(`kept as "%s" and "%s", which is a guess`, card.Left, card.Right))
	}
	c.skip(source{r.line, r.topic}, NoteExtraColumns)
	c.skip(source{r.line, r.comment}, NoteComment)
	return true
}
