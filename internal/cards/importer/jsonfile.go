package importer

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	// Comments, a code fence or an assignment may come before the JSON.
	beforeJSON = regexp.MustCompile(`^(?:\s|(?://|#).*|/\*(?s:.*?)\*/)*(?:` + "```" + `\w*\n\s*)?` +
		`(?:export default |(?:(?:export|const|let|var) )*[\w.]+(?:: [\w\[\]]+)? ?= ?)?`)
	// The groups are the name, and the start of an array or object that is not empty.
	declaration = regexp.MustCompile(`(?m)^(?:export default |module\.exports ?= ?|(?:export )?(?:const|let|var) (\w+)[^=\n]*= ?)([\[{])\s*[^\s\]}]`)
	// A list may start with "[Weather]", but text like this must not be read as a list.
	surelyJSON = regexp.MustCompile(`^(?:[\[{][\[{(\s]*["']|[\[\s]*\{\s*\w+\s*:)|= ?\[\s*\{ *["']?\w+["']? *:`)
)

// parseJSON reads JSON, JSON Lines, or the values that a JavaScript file declares.
// For any other text it returns no node and no error.
func parseJSON(out *collector, content string) (*node, error) {
	if !strings.ContainsAny(content, "[{") {
		return nil, nil
	}
	content = strings.TrimSuffix(strings.TrimRightFunc(content, unicode.IsSpace), "```")
	start := len(beforeJSON.FindString(content))
	p := newJSONParser(content)
	root := p.valuesFrom(start)
	if p.err != nil && p.err.Problem == ProblemUnreadable && declaration.MatchString(content) {
		p = newJSONParser(content)
		root = p.declaredValues()
	}
	isJSON := p.err == nil && len(root.children) > 0
	if p.err != nil && (p.err.Problem != ProblemUnreadable || surelyJSON.MatchString(content[start:])) {
		return nil, p.err
	} else if !isJSON {
		return nil, nil
	}
	for _, at := range p.skipped {
		out.note(at, NoteComment, "skipped as a comment or program code")
	}
	if len(root.children) == 1 {
		root = root.children[0]
	}
	root.key = ""
	return root, nil
}

func (p *jsonParser) skipTo(offset int) {
	for p.token != "" && p.at.Offset < offset {
		p.next()
	}
}

// valuesFrom reads arrays and objects, one after another, to the end of the text.
func (p *jsonParser) valuesFrom(offset int) *node {
	p.skipTo(offset)
	root := &node{kind: nodeArray, source: source{line: p.at.Line}}
	for p.token == "[" || p.token == "{" {
		root.children = append(root.children, p.value(0))
		_ = p.accept(",") || p.accept(";")
	}
	if p.token != "" {
		p.expected("[ or {")
	}
	return root
}

// declaredValues reads a program as one object, with a field for each declaration.
func (p *jsonParser) declaredValues() *node {
	root := &node{kind: nodeObject, source: source{line: 1}}
	skipCode := func(offset int) {
		if p.accept(";"); p.at.Offset < offset {
			p.skipped = append(p.skipped, source{p.at.Line, p.content[p.at.Offset:offset]})
		}
	}
	for _, at := range declaration.FindAllStringSubmatchIndex(p.content, maxJSONValues) {
		skipCode(at[0])
		// The declaration may be inside a comment.
		if p.skipTo(at[4]); p.at.Offset == at[4] {
			value := p.value(0)
			value.key, root.children = p.content[max(at[2], 0):max(at[3], 0)], append(root.children, value)
		}
	}
	skipCode(len(p.content))
	return root
}
