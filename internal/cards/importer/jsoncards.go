package importer

import (
	"slices"
	"strings"
	"unicode"
)

// jsonReader finds the cards in a JSON tree.
type jsonReader struct {
	out *collector
	// loose also reads {"cold": "hot"} and {"heat": ["Cold", "Hot"]}.
	// Beside real cards, such shapes are mostly settings.
	loose bool
	noted map[string]bool // keys that have a note
}

// readJSON reads a file's one value, or the lists of a program.
func readJSON(out *collector, roots ...*node) {
	before := *out
	for _, loose := range []bool{false, true} {
		*out = before
		j := &jsonReader{out: out, loose: loose, noted: map[string]bool{}}
		for _, root := range roots {
			had := len(out.cards)
			root.key = ""
			switch j.read(root, false); {
			case len(out.cards) == had:
			case loose:
				out.note(root.source, NoteAmbiguous, "nothing names the ends, so reading these texts as cards is a guess")
			case had > 0:
				out.note(root.source, NoteAmbiguous, "reading this further list as cards is a guess")
			}
		}
		if len(out.cards) > 0 {
			break
		}
	}
	slices.SortStableFunc(out.notes, func(a, b Note) int { return a.Line - b.Line })
}

// read takes an array or an object.
func (j *jsonReader) read(n *node, inList bool) {
	switch {
	case j.out.overLimit():
	case n.kind == nodeObject:
		if !j.numberedEnds(n) && !j.namedEnds(n, inList) {
			j.readObject(n)
		}
	case n.isPair() && n.isFlat() && !holdsTwoCards(n.texts()):
		if n.hasText() && j.mayHoldCards(n) {
			j.out.addRow(row{source: n.source}, n.children[0].text, n.children[1].text)
		} else {
			j.skipField(n)
		}
	case !j.pairsOfEnds(n):
		j.readArray(n)
	}
}

// holdsTwoCards is true for ["Cold/Hot", "Wet/Dry"], and false for ["Cold", "Hot"].
func holdsTwoCards(texts []string) bool {
	usual := newListStyle(texts).usual
	return slices.ContainsFunc(texts, isWholeCard) || usual != sepNone && !usual.weak() && usual != sepSpacedComma
}

func (j *jsonReader) mayHoldCards(n *node) bool {
	return j.loose || n.key == "" || roleOf(n.key) == roleLabel
}

// noteOnce adds one note for all the fields with the key of n.
func (j *jsonReader) noteOnce(n *node, message string) {
	if !j.noted[n.key] {
		j.noted[n.key] = true
		j.out.note(source{n.line, n.key + ": " + n.raw[:min(len(n.raw), maxLineBytes)]}, NoteExtraColumns, message)
	}
}

func (j *jsonReader) skipField(n *node) { j.noteOnce(n, "fields of this name are not read") }

func textRow(n *node) row {
	return row{source: source{n.line, n.text}, cells: []string{n.text}, isItem: true}
}

// readArray reads texts, rows and records as tables, and looks inside the other items.
func (j *jsonReader) readArray(list *node) {
	holdsRows := !all(list.children, func(item *node) bool { return item.kind != nodeArray || all(item.texts(), isWholeCard) })
	cards, singles := &table{out: j.out}, isListOfSingles(list)
	var columns []string // the keys of the records in cards
	startTable := func(keys []string) {
		cards.flush()
		cards, columns = &table{out: j.out}, keys
	}
	for i, item := range list.children {
		isRow := holdsRows && item.kind == nodeArray && item.isFlat()
		switch cells := item.texts(); {
		case j.out.overLimit():
			return
		case item.isScalar() && item.text == "", isRow && len(filled(cells)) < 2 && !isWholeCard(strings.Join(cells, "")):
			j.out.skip(item.source, NoteOneEnd)
		case item.isScalar():
			cards.add(textRow(item))
		case isRow && !item.hasText() && !j.mayHoldCards(list):
			j.skipField(list)
		case isRow:
			cards.add(row{source: item.source, cells: cells, isItem: i > 0})
		case singles && isSingle(item):
			startTable(nil)
			j.addField(item.children[0])
		case isUnnamedRecord(list, i):
			if !all(item.keys(), func(key string) bool { return slices.Contains(columns, key) }) {
				startTable(item.keys())
				cards.add(row{source: source{item.line, strings.Join(columns, ", ")}, cells: columns, isHeader: true})
			}
			cells = make([]string, len(columns))
			for _, field := range item.children {
				cells[slices.Index(columns, field.key)] = field.text
			}
			cards.add(row{source: item.source, cells: cells, isItem: true})
		default:
			startTable(nil)
			j.read(item, true)
		}
	}
	cards.flush()
}

// isUnnamedRecord reports whether an item shares a key with its neighbour, and no key names an end.
func isUnnamedRecord(list *node, index int) bool {
	n := list.children[index]
	if n.kind != nodeObject || !n.isFlat() || len(n.children) > maxColumns || slices.ContainsFunc(n.children, namesEnd) {
		return false
	}
	keys := n.keys()
	if len(list.children) == 1 {
		return len(mirroredNames(keys)) > 0 || !all(keys, isNoName)
	}
	neighbour := list.children[max(index-1, 1-index)]
	return slices.ContainsFunc(neighbour.children, func(field *node) bool { return slices.Contains(keys, field.key) })
}

// readObject is for an object whose keys name no ends: groups, settings, or a map from left to right.
func (j *jsonReader) readObject(n *node) {
	isMap := n.isFlat() && (j.loose || mostly(n.keys(), func(key string) bool {
		return (isNoName(key) || len(n.children) > 4) && (!unicode.IsLower(firstRune(key)) || strings.Contains(key, " "))
	}))
	// In {"1": "Cold - Hot", "2": "Wet - Dry"} the keys only name the cards.
	wholeCards := mostly(n.texts(), isWholeCard)
	cards := &table{out: j.out}
	for _, field := range n.children {
		r := roleOf(field.key)
		isSetting := deckDetails[field.key] || !isMap && r == roleOther && !capitalised(field.key)
		switch {
		case j.out.overLimit():
			return
		case isSetting && (field.isScalar() || field.isFlat() && !j.mayBeDeck(field)):
			j.skipField(field)
		case !field.isScalar():
			cards.flush()
			j.read(field, false)
		case field.isString() && (wholeCards || r == roleLabel && isWholeCard(field.text)):
			cards.add(textRow(field))
		case field.isString() && isMap:
			j.addField(field)
		default:
			j.skipField(field)
		}
	}
	cards.flush()
}

// deckDetails are the only keys of a map that are not labels: "key" and "level" have opposites.
var deckDetails = wordSet("id name title description author version language lang license")

func (j *jsonReader) addField(field *node) {
	j.out.addRow(row{source: source{field.line, field.key + ": " + field.raw}}, field.key, field.text)
}

// isListOfSingles is true for [{"Cold": "Hot"}, {"Front": "Back"}], where a key is a label even if it could name a column.
func isListOfSingles(list *node) bool {
	var keys column
	for _, item := range filter(list.children, isSingle) {
		keys.cells = append(keys.cells, item.children[0].key)
	}
	return len(keys.cells) > 1 && mostly(list.children, isSingle) && keys.variety() > 0.5
}

func isSingle(n *node) bool {
	return n.kind == nodeObject && len(n.children) == 1 && n.hasText() && !isWholeCard(n.children[0].text)
}

// mayBeDeck is for a field with the name of a setting, such as a group of cards called "colours".
func (j *jsonReader) mayBeDeck(n *node) bool {
	return mostly(n.texts(), isWholeCard) || j.loose && n.kind == nodeObject && slices.Contains([]string{"deck", "pack", "set"}, n.key)
}
