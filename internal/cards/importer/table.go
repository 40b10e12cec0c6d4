package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// sampleRows is how many rows decide how a table is read. The rest stream through.
const sampleRows = 200

const leftOutMessage = "a card has two ends, so this is left out"

// row is one line of text, one row of a sheet or one JSON record.
type row struct {
	source
	cells    []string
	remark   NoteKind // set for a heading or comment, which has no cells
	isHeader bool     // the format itself says so
	listed   bool     // it had a bullet or a number, or is otherwise surely no title
	afterGap bool
	doubtful bool // its cells are a guess
	padded   bool // empty cells may only be there for alignment

	// Set when the row was one piece of text that a splitter cut into cells.
	cutAt    separator
	trailing string // a comment after the card
	topic    string // or an author, before or between the ends
}

func (r row) cell(index int) string {
	if index < len(r.cells) {
		return r.cells[index]
	}
	return ""
}

func filled(cells []string) []string {
	if !slices.Contains(cells, "") {
		return cells
	}
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
}

// table finds the cards in a run of rows that share their columns.
type table struct {
	out        *collector
	amongProse bool // only lines that are plainly cards count
	keyed      bool // cards are written as "left: Cold", so "id: 7" is none

	sample   []row
	decided  bool
	splitter *splitter
	prefix   *regexp.Regexp // of every line of the list
	topics   bool           // most lines start with one, as in "Drinks: Cold - Hot"
	header   []string
	layout   layout
	compact  bool
}

func (t *table) add(r row) {
	if t.decided && !startsSection(r) {
		t.read(t.cutUp(r))
		return
	}
	t.decided = false
	if t.sample = append(t.sample, r); len(t.sample) == sampleRows {
		t.finish()
	}
}

// finish reads the rows that are still held back.
func (t *table) finish() {
	if t.decided || len(t.sample) == 0 {
		return
	}
	rows := t.sample
	t.decided, t.sample = true, nil
	t.learnLines(rows)
	for i, r := range rows {
		rows[i] = t.cutUp(r)
	}
	t.readSection(rows)
}

func (t *table) learnLines(rows []row) {
	var lines []string
	for _, r := range rows {
		if cells := filled(r.cells); len(cells) == 1 {
			line, _ := cutListMarker(cells[0])
			lines = append(lines, line)
		} else if len(cells) > 1 {
			line, _ := cutListMarker(r.raw)
			lines = append(lines, line)
		}
	}
	t.splitter, t.prefix = newSplitter(lines), listPrefix(lines)
	t.topics = len(lines) > 1 && column{cells: lines}.share(hasTopic) > 0.5
}

// cutUp gives cells to a row that is one piece of text.
func (t *table) cutUp(r row) row {
	cells := filled(r.cells)
	if len(cells) != 1 || r.isHeader || r.cutAt != sepNone {
		return r
	}
	line, listed := cutListMarker(cells[0])
	if t.prefix != nil && t.prefix.MatchString(line) {
		line, listed = t.prefix.ReplaceAllString(line, ""), true
	}
	r.listed = r.listed || listed
	for _, opener := range []string{" # ", " // "} {
		if card, comment, found := strings.Cut(line, opener); found && holdsPair(card) {
			line, r.trailing = card, comment
		}
	}
	if t.topics {
		r.topic, line = cutTopic(line)
	}
	result := t.splitter.cut(line)
	if result.kind == sepColon && !r.listed && !t.splitter.isColonList() {
		if key, _ := roleOf(result.parts[0]); key == roleOther {
			return row{source: r.source, remark: NoteTitle} // "Author: …"
		}
	}
	// A lone cell among full rows has more likely lost its other end.
	mustBePlain := len(r.cells) > 1 && result.kind != t.splitter.usual || t.amongProse && !r.listed || t.keyed
	if result.parts == nil || mustBePlain && !result.kind.strong() {
		return r
	}
	r.cells, r.cutAt, r.doubtful = result.parts, result.kind, result.doubtful || hasTopic(line)
	r.topic = cmp.Or(r.topic, result.topic)
	return r
}

// readSection reads rows that may start with titles and a header.
func (t *table) readSection(rows []row) {
	start, names := findHeader(rows)
	hasHeader := start >= 0
	if !hasHeader {
		start = t.skipTitles(rows)
	}
	for _, r := range rows[:start] {
		if r.remark != "" {
			t.read(r)
		} else {
			t.out.title(r.source)
		}
	}
	rows, t.header = rows[start:], nil
	var headerAt source
	if hasHeader {
		headerAt, t.header = rows[0].source, rows[0].cells
		if len(filled(t.header)) > 0 {
			t.out.note(headerAt, NoteHeader, headerMessage)
		}
		rows = rows[1:]
	}
	end := len(rows)
	for i := 1; i < len(rows); i++ {
		if startsSection(rows[i]) && i+1 < len(rows) && !rows[i+1].afterGap {
			end = i
			break
		}
	}
	t.chooseLayout(rows[:end], names, headerAt)
	for i, r := range rows[:end] {
		r.doubtful = r.doubtful || i == 0 && !hasHeader && mayBeHeader(r, rows[1:end])
		t.read(r)
	}
	if end < len(rows) {
		t.readSection(rows[end:])
	}
}

func (t *table) chooseLayout(rows []row, names columnNames, headerAt source) {
	var full, cut []row
	for _, r := range rows {
		if r.cutAt != sepNone {
			cut = append(cut, r)
		} else if len(filled(r.cells)) > 1 {
			full = append(full, r)
		}
	}
	if len(full) == 0 {
		full = cut
	}
	t.compact = !slices.ContainsFunc(full, func(r row) bool { return !r.padded || len(filled(r.cells)) > 2 }) && len(filled(t.header)) <= 2
	t.layout = findLayout(full, names)
	if t.compact && t.layout.whole == nil {
		for i := range full {
			full[i].cells = filled(full[i].cells)
		}
		t.layout = findLayout(full, nameColumns(filled(t.header)))
	} else {
		t.compact = false
	}
	if t.layout.whole != nil {
		t.layout.splitter = newSplitter(t.layout.whole.cells)
	}
	if len(t.layout.ignored) == 0 {
		return
	}
	if headerAt.line == 0 {
		headerAt = full[0].source
	}
	var examples []string
	for i := range maxColumns + 1 {
		if t.layout.ignored[i] {
			examples = append(examples, firstFilled(i, append([]row{{cells: t.header}}, full...)))
		}
	}
	t.out.note(source{headerAt.line, strings.Join(examples, ", ")}, NoteExtraColumns, "these columns are not read, here or below")
}

func firstFilled(index int, rows []row) string {
	for _, r := range rows {
		if cell := r.cell(index); cell != "" {
			return cell
		}
	}
	return ""
}

func (t *table) read(r row) {
	cells := filled(r.cells)
	switch {
	case r.remark == NoteComment:
		t.out.note(r.source, NoteComment, "skipped as a comment")
	case r.remark == NoteTitle:
		t.out.note(r.source, NoteTitle, "skipped as a heading or comment")
	case len(cells) == 0:
	case !r.listed && slices.Equal(cells, filled(t.header)):
		t.out.note(r.source, NoteHeader, headerMessage)
	case len(cells) == 1 && len(cells[0]) > maxSplitBytes:
		t.out.tooLong(r.source)
	case len(cells) == 1 && !r.listed && (t.amongProse || looksLikeHeading(cells[0])):
		t.out.title(r.source)
	case len(cells) == 1, r.cutAt > sepUnevenDash && r.cutAt != t.splitter.usual && t.header != nil:
		t.out.oneEnd(r.source)
	case r.cutAt != sepNone && len(r.cells) == 2 && (len(t.header) != 2 || t.layout.whole != nil):
		t.addCard(r, r.cells[0], r.cells[1])
	default:
		t.readColumns(r)
	}
}

func (t *table) readColumns(r row) {
	if t.compact {
		r.doubtful = r.doubtful || len(t.header) == 2 && r.cell(1) == ""
		r.cells = filled(r.cells)
	}
	var extra []string
	kept := false
	if t.layout.whole != nil {
		line, _ := cutListMarker(r.cell(t.layout.whole.index))
		result := t.layout.splitter.cut(line)
		if result.parts == nil {
			t.out.oneEnd(r.source)
			return
		}
		r.doubtful, r.topic, extra = result.doubtful, result.topic, result.parts[2:]
		kept = t.addCard(r, result.parts[0], result.parts[1])
	}
	for _, pair := range t.layout.pairs {
		if left, right := r.cell(pair.left), r.cell(pair.right); left+right != "" || len(t.layout.pairs) == 1 {
			if t.prefix == bareNumber && strings.ContainsAny(bareNumber.FindString(left), ".)") {
				left = bareNumber.ReplaceAllString(left, "")
			}
			kept = t.addCard(r, left, right) || kept
		}
	}
	for i, cell := range r.cells {
		if cell != "" && !t.layout.reads(i) && !t.layout.ignored[i] {
			extra = append(extra, cell)
		}
	}
	if len(extra) > 0 && (kept || len(t.layout.pairs) > 1) {
		t.out.note(source{r.line, strings.Join(extra, ", ")}, NoteExtraColumns, leftOutMessage)
	}
}

func (t *table) addCard(r row, left, right string) bool {
	if isColourOrAddress(left) && isColourOrAddress(right) {
		t.out.note(r.source, NoteExtraColumns, "skipped, colours and web addresses are not cards")
		return false
	}
	if !t.out.add(r.source, left, right) {
		return false
	}
	if r.doubtful || hasMarkup(left) {
		card := t.out.cards[len(t.out.cards)-1]
		t.out.note(r.source, NoteAmbiguous, `kept as "`+card.Left+`" and "`+card.Right+`", which is a guess`)
	}
	if r.topic != "" {
		t.out.note(source{r.line, r.topic}, NoteExtraColumns, leftOutMessage)
	}
	if r.trailing != "" {
		t.out.note(source{r.line, r.trailing}, NoteComment, "skipped as a comment")
	}
	return true
}

var colourOrAddress = regexp.MustCompile(`(?i)^(?:#[\da-f]{3}|#[\da-f]{6}|#[\da-f]{8}|(?:rgb|hsl)a?\(.*\)|https?://\S+)$`)

func isColourOrAddress(cell string) bool { return colourOrAddress.MatchString(cell) }
