package importer

import "slices"

type nodeKind uint8

const (
	nodeString nodeKind = iota
	nodeNumber
	nodeEmpty // null, true or false
	nodeArray
	nodeObject
)

// node is a JSON value that keeps its line and the order of its keys.
type node struct {
	source
	kind      nodeKind
	key, text string
	children  []*node
}

func (n *node) isScalar() bool { return n.kind < nodeArray }
func (n *node) isString() bool { return n.kind == nodeString }
func (n *node) isPair() bool   { return n.kind == nodeArray && len(n.children) == 2 }
func (n *node) hasText() bool  { return slices.ContainsFunc(n.children, (*node).isString) }

// isFlat is true for an array or object with no other inside it.
func (n *node) isFlat() bool { return !n.isScalar() && all(n.children, (*node).isScalar) }

// child returns an empty node for an index beyond the last.
func (n *node) child(index int) *node {
	if index < len(n.children) {
		return n.children[index]
	}
	return &node{source: n.source}
}

func (n *node) keys() (keys []string) {
	for _, child := range n.children {
		keys = append(keys, child.key)
	}
	return keys
}

func (n *node) texts() (texts []string) {
	for _, child := range n.children[:min(len(n.children), maxColumns)] {
		texts = append(texts, child.text)
	}
	return texts
}

// labelKeys name the text of an end that is an object, best first.
var labelKeys = []string{"text", "label", "name", "en"}

// label picks the text of an end that has translations or attributes.
func (n *node) label() *node {
	if n.isScalar() {
		return n
	}
	for _, key := range labelKeys {
		if at := slices.Index(n.keys(), key); at >= 0 {
			return n.children[at]
		}
	}
	return n.child(max(0, slices.IndexFunc(n.children, (*node).isString)))
}
