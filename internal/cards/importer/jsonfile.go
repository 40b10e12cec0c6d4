package importer

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	// Comments, a code fence or an assignment may come before the JSON.
	beforeJSON = regexp.MustCompile(`^(?:\s|(?://|#).*|/\*(?s:.*?)\*/)*(?:` + "```" + `\w*\n\s*)?` +
		`(export default |(?:(?:export|const|let|var) )*[\w.]+(?:: [\w\[\]]+)? ?= ?)?`)
	// A list may start with "[Weather]", but text like this must not be read as a list.
	surelyJSON = regexp.MustCompile(`^(?:[\[{][\[{(\s]*["']|[\[\s]*\{\s*\w+\s*:)`)
)

// readIfJSON reads JSON or JSON Lines, and reports whether content is that.
func readIfJSON(out *collector, content string) (bool, error) {
	content = strings.TrimSuffix(strings.TrimRightFunc(content, unicode.IsSpace), "```")
	before := beforeJSON.FindStringSubmatch(content)
	start, isAssigned := len(before[0]), before[1] != ""
	if !strings.ContainsRune("[{", firstRune(content[start:])) {
		return false, nil
	}
	p := newJSONParser(content)
	for p.token != "" && p.at.Offset < start {
		p.next()
	}
	root := &node{kind: nodeArray, source: source{line: p.at.Line}}
	for p.token == "[" || p.token == "{" {
		root.children = append(root.children, p.value(0))
		_ = p.accept(",") || p.accept(";")
	}
	if p.token != "" {
		p.expected("[ or {")
	}
	mayBeOther := isAssigned || !surelyJSON.MatchString(content[start:])
	switch {
	case p.err == nil && len(root.children) == 0, p.err != nil && p.err.Problem == ProblemUnreadable && mayBeOther:
		return false, nil
	case p.err != nil:
		return false, p.err
	}
	for _, at := range p.comments {
		out.skip(at, NoteComment)
	}
	if len(root.children) == 1 {
		root = root.children[0]
	}
	readJSON(out, root)
	return true, nil
}
