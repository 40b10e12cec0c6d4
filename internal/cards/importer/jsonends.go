package importer

import (
	"slices"
	"strings"
	"unicode"
)

// labelKeys name the text of an end that is an object, best first.
var labelKeys = []string{"text", "label", "name", "en"}

// pairsOfEnds reads [[["Cold", "Frío"], ["Hot", "Calor"]], …], and reports whether
// list is such. Groups of exactly two cards each look the same, but are rarer.
func (w *jsonWalker) pairsOfEnds(list *node) bool {
	isPair := func(n *node) bool {
		return n.kind == nodeArray && len(n.children) == 2 && w.isEnd(n.children[0]) && w.isEnd(n.children[1])
	}
	pairs := slices.DeleteFunc(slices.Clone(list.children), func(n *node) bool { return !isPair(n) })
	isGroup := func(n *node) bool { return n.kind == nodeObject || len(n.children) > 2 }
	if len(pairs)*2 <= len(list.children) || slices.ContainsFunc(list.children, isGroup) {
		return false
	}
	for _, item := range list.children {
		w.out.add(item.source, label(childOrEmpty(item, 0)).text, label(childOrEmpty(item, 1)).text)
	}
	switch first := pairs[0].children[0]; {
	case len(first.children) == 1:
	case first.kind == nodeArray:
		w.out.note(first.source, NoteAmbiguous, "read as one end with its translations, here and below, which is a guess")
	default:
		w.out.note(first.source, NoteExtraColumns, oneTextMessage)
	}
	return true
}

const oneTextMessage = "of several texts for one end only one is read, here and below"

// isEnd reports whether n can be one end with its translations or attributes.
func (w *jsonWalker) isEnd(n *node) bool {
	if !isFlat(n) || !hasText(n) || holdsPair(label(n).text) {
		return false
	}
	if n.kind == nodeArray {
		return n.children[0].kind == nodeString
	}
	return slices.Contains(labelKeys, label(n).key) && !slices.ContainsFunc(n.children, w.namesEnd)
}

// numberedEnds reads {"left1": "Cold", "right1": "Hot", "left2": …}, and reports whether n is such.
func (w *jsonWalker) numberedEnds(n *node) bool {
	lefts, rights := map[string]*node{}, map[string]*node{}
	var order []string
	for _, field := range n.children {
		if field.kind != nodeString || !strings.ContainsFunc(field.key, unicode.IsDigit) {
			continue
		}
		words := nameWords(field.key)
		if at := slices.Index(words, "left"); at >= 0 {
			name := strings.Join(slices.Delete(words, at, at+1), " ")
			lefts[name], order = field, append(order, name)
		} else if at := slices.Index(words, "right"); at >= 0 {
			rights[strings.Join(slices.Delete(words, at, at+1), " ")] = field
		}
	}
	order = slices.DeleteFunc(order, func(name string) bool { return rights[name] == nil })
	if len(order) < 2 {
		return false
	}
	read := map[*node]bool{}
	for _, name := range order {
		left, right := lefts[name], rights[name]
		read[left], read[right] = true, true
		w.out.add(source{left.line, left.text + ", " + right.text}, left.text, right.text)
	}
	for _, field := range n.children {
		if !read[field] {
			w.skipField(field)
		}
	}
	return true
}
