package importer

import (
	"slices"
	"strings"
)

// Each method here reads one shape of card, and reports whether the node has that shape.

const oneTextMessage = "of several texts for one end only one is read, here and below"

func namesEnd(field *node) bool {
	r := roleOf(field.key)
	return r == roleLeft || r == roleRight
}

func isNoName(key string) bool { return roleOf(key) == roleUnknown }

// namedEnds reads {"left": "Cold", "right": "Hot"}. Each end may have translations, or be a whole column.
func (j *jsonReader) namedEnds(n *node, inList bool) bool {
	first := slices.IndexFunc(n.children, namesEnd)
	if first < 0 {
		return false
	}
	names := nameColumns(n.keys())
	if len(names.pairs) == 0 {
		lacksEnd := inList && n.isFlat() && !capitalised(n.children[first].key)
		if lacksEnd {
			j.out.skip(n.source, NoteOneEnd)
		}
		return lacksEnd
	}
	left, right := n.children[names.pairs[0].left], n.children[names.pairs[0].right]
	both := func(is func(*node) bool) bool { return is(left) && is(right) }
	switch {
	case !both(func(end *node) bool { return end.isScalar() || end.isFlat() }):
		return false
	case inList: // an item of a list is one card
	case all(n.children, (*node).isString) && (n.key == "" || roleOf(n.key) == roleLabel) && count(n.keys(), isNoName) > 1: // {"Cold": "Hot", "Left": "Right", …}
		return false
	case both(func(end *node) bool { return end.kind == nodeNumber }), // a setting: {"min": 2, "max": 10}
		both(func(end *node) bool { return isWholeCard(end.label().text) }), // {"1": "Cold - Hot", "2": "Wet - Dry"}
		!names.sure && n.isFlat() && capitalised(left.key),                  // {"Low": "High", "Start": "End"}
		!names.sure && left.isPair(),                                        // {"first": ["Cold", "Hot"], "second": …}
		len(left.key) == 1 && !left.isScalar():                              // groups called "a" and "b"
		return false
	}
	if !inList && both(isColumn) {
		for i := range max(len(left.children), len(right.children)) {
			j.addEnds(left.child(i), right.child(i))
		}
	} else if j.out.add(n.source, left.label().text, right.label().text); len(left.children) > 1 {
		j.noteOnce(left, oneTextMessage)
	}
	for _, field := range n.children {
		if field != left && field != right {
			j.skipField(field)
		}
	}
	return true
}

// isColumn is true for ["Cold", "Wet"] and {"0": "Cold", "1": "Wet"}, and false for {"en": "Cold", "es": "Frío"}.
func isColumn(n *node) bool {
	return len(n.children) > 0 && (n.kind == nodeArray || isMachineValue(n.children[0].key))
}

func (j *jsonReader) addEnds(left, right *node) {
	j.out.add(source{left.line, left.text + ", " + right.text}, left.text, right.text)
}

// numberedEnds reads {"left1": "Cold", "right1": "Hot", "left2": …}.
func (j *jsonReader) numberedEnds(n *node) bool {
	numbered := &node{children: filter(n.children, func(field *node) bool { return field.isString() && strings.ContainsAny(field.key, "0123456789") })}
	pairs, read := mirroredNames(numbered.keys()), map[*node]bool{}
	if len(pairs) < 2 {
		return false
	}
	for _, pair := range pairs {
		left, right := numbered.children[pair.left], numbered.children[pair.right]
		read[left], read[right] = true, true
		j.addEnds(left, right)
	}
	for _, field := range n.children {
		if !read[field] {
			j.skipField(field)
		}
	}
	return true
}

// pairsOfEnds reads [[["Cold", "Frío"], ["Hot", "Calor"]], …].
// Groups of exactly two cards look the same, but are rarer.
func (j *jsonReader) pairsOfEnds(list *node) bool {
	pairs := filter(list.children, func(n *node) bool { return n.isPair() && all(n.children, isEnd) })
	if len(pairs)*2 <= len(list.children) || !all(list.children, func(n *node) bool { return n.kind != nodeObject && len(n.children) <= 2 }) {
		return false
	}
	for _, item := range list.children {
		j.out.add(item.source, item.child(0).label().text, item.child(1).label().text)
	}
	if first := pairs[0].children[0]; len(first.children) > 1 && first.kind == nodeArray {
		j.out.note(first.source, NoteAmbiguous, "read as one end with its translations, here and below, which is a guess")
	} else if len(first.children) > 1 {
		j.out.note(first.source, NoteExtraColumns, oneTextMessage)
	}
	return true
}

// isEnd reports whether n can be one end with its translations or attributes.
func isEnd(n *node) bool {
	if !n.isFlat() || !n.hasText() || isWholeCard(n.label().text) {
		return false
	}
	return n.kind == nodeArray && n.children[0].isString() || slices.Contains(labelKeys, n.label().key) && !slices.ContainsFunc(n.children, namesEnd)
}
