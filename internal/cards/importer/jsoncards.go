package importer

import (
	"slices"
	"strings"
	"unicode"
)

// jsonWalker finds the cards in a JSON tree.
type jsonWalker struct {
	out *collector
	// eager also reads shapes that are mostly settings when they stand beside
	// real cards: {"cold": "hot"}, or a named list of two texts.
	eager       bool
	notedFields map[string]bool
	roles       map[string]role
}

func findJSONCards(out *collector, root *node) {
	before := *out
	for _, eager := range []bool{false, true} {
		*out = before
		w := &jsonWalker{out: out, eager: eager, notedFields: map[string]bool{}, roles: map[string]role{}}
		w.walk(root, false)
		if len(out.cards) > 0 {
			if eager {
				out.note(root.source, NoteAmbiguous, "nothing names the ends, so reading these texts as cards is a guess")
			}
			break
		}
	}
	slices.SortStableFunc(out.notes, func(a, b Note) int { return a.Line - b.Line })
}

func (w *jsonWalker) role(key string) role {
	r, known := w.roles[key]
	if !known {
		r, _ = roleOf(key)
		w.roles[key] = r
	}
	return r
}

func (w *jsonWalker) walk(n *node, inList bool) {
	switch {
	case w.out.overflowed():
	case n.kind == nodeObject:
		w.object(n, inList)
	case isFlat(n) && len(n.children) == 2 && !holdsPair(n.children[0].text) && !holdsPair(n.children[1].text):
		w.namedPair(n)
	case !w.pairsOfEnds(n):
		w.array(n)
	}
}

// skipField notes a field that holds no card, once for each name.
func (w *jsonWalker) skipField(n *node) {
	if !w.notedFields[n.key] {
		w.notedFields[n.key] = true
		w.out.note(source{n.line, n.key + ": " + n.raw[:min(len(n.raw), maxSplitBytes)]}, NoteExtraColumns, "fields of this name are not read")
	}
}

func isFlat(n *node) bool {
	return !n.scalar() && !slices.ContainsFunc(n.children, func(child *node) bool { return !child.scalar() })
}

func hasText(n *node) bool {
	return slices.ContainsFunc(n.children, func(child *node) bool { return child.kind == nodeString })
}

func texts(n *node) []string {
	cells := make([]string, min(len(n.children), maxColumns))
	for i := range cells {
		cells[i] = n.children[i].text
	}
	return cells
}

func keys(n *node) []string {
	names := make([]string, min(len(n.children), maxColumns))
	for i := range names {
		names[i] = n.children[i].key
	}
	return names
}

func (w *jsonWalker) namedPair(n *node) {
	cells := texts(n)
	// ["Cold/Hot", "Wet/Dry"] is two cards.
	if usual := newSplitter(cells).usual; usual != sepNone && !usual.weak() && usual != sepProseComma {
		w.array(n)
		return
	}
	if !hasText(n) || !w.eager && n.key != "" && w.role(n.key) != roleLabel {
		w.skipField(n)
		return
	}
	(&table{out: w.out}).addCard(row{source: n.source}, cells[0], cells[1])
}

// array reads its texts, rows and records as tables, and walks into the rest.
func (w *jsonWalker) array(n *node) {
	rowsAreGroups := !slices.ContainsFunc(n.children, func(child *node) bool {
		return child.kind == nodeArray && slices.ContainsFunc(child.children, func(cell *node) bool { return !holdsPair(cell.text) })
	})
	current := &table{out: w.out}
	var columns []string // the keys of the records in current
	restart := func(names []string) {
		if len(current.sample) > 0 || current.decided {
			current.finish()
			current = &table{out: w.out}
		}
		columns = names
	}
	for i, child := range n.children {
		switch {
		case w.out.overflowed():
			return
		case child.scalar() && child.text == "":
			w.out.oneEnd(child.source)
		case child.scalar():
			current.add(row{source: source{child.line, child.text}, cells: []string{child.text}, listed: true})
		case child.kind == nodeArray && isFlat(child) && !rowsAreGroups:
			switch cells := texts(child); {
			case len(filled(cells)) < 2 && !holdsPair(strings.Join(cells, "")):
				w.out.oneEnd(child.source)
			case !hasText(child) && !w.eager && w.role(n.key) != roleLabel && n.key != "":
				w.skipField(n)
			default:
				current.add(row{source: child.source, cells: cells, listed: i > 0})
			}
		case w.isUnnamedRecord(n, i):
			if columns == nil || !isSubset(keys(child), columns) {
				restart(keys(child))
				current.add(row{source: source{child.line, strings.Join(columns, ", ")}, cells: columns, isHeader: true})
			}
			cells := make([]string, len(columns))
			for _, field := range child.children {
				if at := slices.Index(columns, field.key); at >= 0 {
					cells[at] = field.text
				}
			}
			current.add(row{source: child.source, cells: cells, listed: true})
		default:
			restart(nil)
			w.walk(child, true)
		}
	}
	current.finish()
}

func isSubset(some, all []string) bool {
	return !slices.ContainsFunc(some, func(name string) bool { return !slices.Contains(all, name) })
}

// isUnnamedRecord reports whether an item is an object like its neighbour, with keys that name no end.
func (w *jsonWalker) isUnnamedRecord(list *node, index int) bool {
	n := list.children[index]
	if n.kind != nodeObject || !isFlat(n) || len(n.children) == 0 || len(n.children) > maxColumns || slices.ContainsFunc(n.children, w.namesEnd) {
		return false
	}
	if len(list.children) == 1 {
		_, mirrored := mirroredNames(keys(n))
		return mirrored || slices.ContainsFunc(n.children, func(field *node) bool { return w.role(field.key) != roleUnknown })
	}
	neighbour := list.children[max(index-1, 0)]
	if index == 0 {
		neighbour = list.children[1]
	}
	own := keys(n)
	return slices.ContainsFunc(keys(neighbour), func(key string) bool { return slices.Contains(own, key) })
}

func (w *jsonWalker) namesEnd(field *node) bool {
	r := w.role(field.key)
	return r == roleLeft || r == roleRight
}

func (w *jsonWalker) object(n *node, inList bool) {
	if w.numberedEnds(n) || w.namedEnds(n, inList) {
		return
	}
	// In {"1": "Cold - Hot", "2": "Wet - Dry"} the keys only name the cards.
	wholeCards := column{cells: texts(n)}.mostly(holdsPair)
	isMapping := isFlat(n) && (w.eager || column{cells: keys(n)}.mostly(func(key string) bool {
		return w.role(key) == roleUnknown && (!unicode.IsLower(firstRune(key)) || strings.Contains(key, " "))
	}))
	cards := &table{out: w.out}
	for _, field := range n.children {
		r := w.role(field.key)
		isSetting := r == roleOther && !unicode.IsUpper(firstRune(field.key))
		switch {
		case w.out.overflowed():
			return
		case !field.scalar() && isSetting && isFlat(field) && !w.mayBeDeck(field):
			w.skipField(field)
		case !field.scalar():
			cards.finish()
			w.walk(field, false)
		case isSetting:
			w.skipField(field)
		case field.kind == nodeString && (wholeCards || r == roleLabel && holdsPair(field.text)):
			cards.add(row{source: source{field.line, field.text}, cells: []string{field.text}, listed: true})
		case isMapping && field.kind == nodeString:
			cards.addCard(row{source: source{field.line, field.key + ": " + field.raw}}, field.key, field.text)
		default:
			w.skipField(field)
		}
	}
	cards.finish()
}

// mayBeDeck tells a group that happens to be called "colours" from a list of tags.
func (w *jsonWalker) mayBeDeck(n *node) bool {
	return column{cells: texts(n)}.mostly(holdsPair) || w.eager && n.kind == nodeObject && slices.Contains([]string{"deck", "pack", "set"}, n.key)
}

// namedEnds reads an object whose keys name the ends, and reports whether n is one.
func (w *jsonWalker) namedEnds(n *node, inList bool) bool {
	at := slices.IndexFunc(n.children, w.namesEnd)
	if at < 0 {
		return false
	}
	names := nameColumns(keys(n))
	if len(names.pairs) == 0 {
		lacksEnd := inList && isFlat(n) && !unicode.IsUpper(firstRune(n.children[at].key))
		if lacksEnd {
			w.out.oneEnd(n.source)
		}
		return lacksEnd
	}
	left, right := n.children[names.pairs[0].left], n.children[names.pairs[0].right]
	switch {
	case !isLabel(left) || !isLabel(right),
		// {"min": 2, "max": 10} is a setting, and {"Low": "High", "Start": "End"} is two cards.
		!inList && left.kind == nodeNumber && right.kind == nodeNumber,
		!inList && !names.sure && isFlat(n) && unicode.IsUpper(firstRune(left.key)),
		// {"1": "Cold - Hot", "2": "Wet - Dry"} is two cards too, as are groups called "a" and "b".
		!inList && holdsPair(label(left).text) && holdsPair(label(right).text),
		!inList && !names.sure && left.kind == nodeArray && len(left.children) == 2,
		!inList && len(left.key) == 1 && !left.scalar():
		return false
	case !inList && areColumns(left, right):
		for i := range max(len(left.children), len(right.children)) {
			from, to := childOrEmpty(left, i), childOrEmpty(right, i)
			w.out.add(source{from.line, from.text + ", " + to.text}, from.text, to.text)
		}
	default:
		w.out.add(n.source, label(left).text, label(right).text)
		if len(left.children) > 1 && !w.notedFields[left.key] {
			w.notedFields[left.key] = true
			w.out.note(left.source, NoteExtraColumns, oneTextMessage)
		}
	}
	for _, field := range n.children {
		if field != left && field != right {
			w.skipField(field)
		}
	}
	return true
}

func isLabel(n *node) bool { return n.scalar() || isFlat(n) }

// areColumns tells all left ends and all right ends from the translations of one card.
func areColumns(left, right *node) bool {
	isColumn := func(n *node) bool {
		return len(n.children) > 0 && (n.kind == nodeArray || isMachineValue(n.children[0].key))
	}
	return isColumn(left) && isColumn(right)
}

func childOrEmpty(n *node, index int) *node {
	if index < len(n.children) {
		return n.children[index]
	}
	return &node{source: n.source}
}

// label picks the text of an end that has translations or attributes.
func label(n *node) *node {
	if n.scalar() {
		return n
	}
	for _, key := range labelKeys {
		if at := slices.Index(keys(n), key); at >= 0 {
			return n.children[at]
		}
	}
	at := slices.IndexFunc(n.children, func(child *node) bool { return child.kind == nodeString })
	return childOrEmpty(n, max(at, 0))
}
