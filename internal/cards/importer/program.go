package importer

import (
	"regexp"
	"slices"
	"strings"
	"text/scanner"
)

// A program in any language is read by its brackets and quotes alone.
type program struct {
	*jsonParser
	literals []*node // what stands in brackets, outside any other literal
}

var (
	// statement matches a line that a list seldom has. It proves nothing by itself.
	statement = regexp.MustCompile(`(?m)^[ \t]*(?:` +
		`(?:[\]})]+[;,]?|</\w+>|import \w+)[ \t]*$` + // the whole line
		`|(?:import|package|using|def|return|export|const|let|var|INSERT) .*(?:\{|=>|= *[^\pL ]|\w\(|;$)|(?:const|var) .*=` +
		`|[\w$][\w$.:<>\[\]&(), ]* =\s*[\w.<>\[\]&!]*[\[{(]|[\w$.]+=[\[{])`) // an assignment
	keySigns = wordSet(": = to")
	itemEnds = wordSet(", ) ] }")
)

// readProgram reads the lists in a program, and reports whether they hold cards.
func readProgram(out *collector, content string) (bool, error) {
	p := &program{jsonParser: newJSONParser(strings.ReplaceAll(content, "```", ""))}
	p.Mode |= scanner.ScanRawStrings
	for p.token != "" {
		p.literals = append(p.literals, p.expression(0))
		p.next()
	}
	if p.err != nil {
		return false, p.err
	}
	before, lists := *out, filter(p.literals, isList)
	out.note(source{line: 1}, NoteComment, "this is a program, so only its lists are read")
	if len(lists) == 0 {
		lists = []*node{repeatedCalls(p.literals)}
		out.note(lists[0].source, NoteAmbiguous, "reading the texts of these statements as cards is a guess")
	}
	if readJSON(out, lists...); len(out.cards) == 0 {
		*out = before
	}
	return len(out.cards) > 0, nil
}

// isList is false for the arguments of a call, and for settings such as {left: "Red team", right: "Blue team"}.
func isList(n *node) bool {
	if n.isFlat() {
		return len(n.children) > 2 && n.kind == nodeObject || len(n.children) > 1 && mostly(n.children, func(item *node) bool { return marksOf(item.text) != nil })
	}
	return !n.isScalar()
}

// repeatedCalls makes a list of statements such as add("Cold", "Hot"), if one name has three or more.
func repeatedCalls(literals []*node) *node {
	list, calls := &node{kind: nodeArray}, map[string][]*node{}
	for _, n := range filter(literals, (*node).hasText) {
		if calls[n.key] = append(calls[n.key], n); len(calls[n.key]) > max(2, len(list.children)) {
			list.source, list.children = calls[n.key][0].source, calls[n.key]
		}
	}
	return list
}

// expression reads up to a comma or a closing bracket. Anything but one text, number or
// pair of brackets is code: the result is then empty, and its brackets become literals.
func (p *program) expression(depth int) *node {
	var parts []*node
	var key, word string
	start, words := p.at, 0
	for p.token != "" && !itemEnds[p.token] {
		switch {
		case key == "" && depth > 0 && keySigns[p.token] && words+len(parts) == 1:
			if key = word; len(parts) == 1 {
				key = parts[0].text
			}
			parts, words = nil, 0
			p.next()
			p.accept(">")
		case jsonCloser[p.token] != "":
			if group := p.group(depth); len(group.children) > 0 {
				group.key, parts = word, append(parts, group)
			}
		default:
			if text, problem := unquote(p.token); problem == "" {
				parts = append(parts, &node{text: text})
			} else if words++; p.IsIdentRune(firstRune(p.token), 0) {
				word = p.token
			}
			p.countValue()
			p.next()
		}
	}
	n := &node{kind: nodeEmpty}
	switch {
	case len(parts) == 0 && words == 1 && jsonNumber.MatchString(word):
		n.kind, n.text = nodeNumber, word
	// The text of t("cold") is a key, not a label.
	case depth > 0 && len(parts) == 1 && (words == 0 || len(parts[0].children) > 1 || !all(parts[0].children, (*node).isScalar)):
		n = parts[0]
	default:
		p.literals = append(p.literals, slices.DeleteFunc(parts, (*node).isScalar)...)
	}
	n.key, n.source = key, source{start.Line, p.content[start.Offset:max(start.Offset, p.lastEnd)]}
	return n
}

// group reads a pair of brackets of any shape. It is an object if its items have keys.
func (p *program) group(depth int) *node {
	n, start := &node{kind: nodeArray}, p.at
	p.checkDepth(depth)
	for more := true; more; more = p.token == "," {
		p.countValue()
		p.next()
		if item := p.expression(depth + 1); item.raw != "" {
			n.children = append(n.children, item)
		}
	}
	if p.next(); len(n.children) == 1 && !all(n.children[0].children, (*node).isScalar) {
		return n.children[0] // the brackets of a call or a block, around a list
	} else if mostly(n.keys(), func(key string) bool { return key != "" }) {
		n.kind = nodeObject
	}
	n.source = source{start.Line, p.content[start.Offset:max(start.Offset, p.lastEnd)]}
	return n
}
