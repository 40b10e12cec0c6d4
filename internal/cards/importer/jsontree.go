package importer

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"wavelength/internal/cards/deck"
)

const maxJSONValues = 250_000

type nodeKind uint8

const (
	nodeString nodeKind = iota
	nodeNumber
	nodeEmpty // null, true or false
	nodeArray
	nodeObject
)

// node is a JSON value that knows its line and the order of its keys.
type node struct {
	source
	kind     nodeKind
	key      string
	text     string
	children []*node
}

func (n *node) scalar() bool { return n.kind < nodeArray }

// jsonParser also takes what people copy out of programs, which encoding/json
// refuses: comments, trailing commas, single quotes, bare keys and tuples.
type jsonParser struct {
	rest     string
	line     int
	values   int
	comments []source
}

// parseAll reads one value, or one after another as in JSON Lines.
func (p *jsonParser) parseAll() ([]*node, error) {
	var values []*node
	for p.skipSpace(); p.rest != ""; p.skip(",;") {
		if !strings.ContainsRune("[{", firstRune(p.rest)) {
			return nil, p.unexpected("[ or {")
		}
		value, err := p.value(0)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

func (p *jsonParser) take(size int) string {
	taken := p.rest[:size]
	p.line += strings.Count(taken, "\n")
	p.rest = p.rest[size:]
	return taken
}

func (p *jsonParser) skipSpace() {
	for {
		p.take(len(p.rest) - len(strings.TrimLeftFunc(p.rest, unicode.IsSpace)))
		closer := "\n"
		if strings.HasPrefix(p.rest, "/*") {
			closer = "*/"
		} else if !strings.HasPrefix(p.rest, "//") && !strings.HasPrefix(p.rest, "#") {
			return
		}
		_, after, _ := strings.Cut(p.rest, closer)
		line := p.line
		if comment := p.take(len(p.rest) - len(after)); len(p.comments) < maxJSONValues {
			p.comments = append(p.comments, source{line, comment})
		}
	}
}

// skip passes one of the given characters, and the space around it.
func (p *jsonParser) skip(characters string) bool {
	p.skipSpace()
	if p.rest == "" || strings.IndexByte(characters, p.rest[0]) < 0 {
		return false
	}
	p.take(1)
	p.skipSpace()
	return true
}

func (p *jsonParser) unexpected(want string) error {
	if p.rest == "" {
		return fmt.Errorf("line %d: it ends where %s should come", p.line, want)
	}
	found, _, _ := strings.Cut(p.rest, "\n")
	return fmt.Errorf("line %d: %s should come before %s", p.line, want, shorten(found))
}

func (p *jsonParser) value(depth int) (*node, error) {
	if p.values++; p.values > maxJSONValues {
		return nil, refuse(ProblemTooManyCards, "the JSON has more than %d values, and a deck holds %d cards", maxJSONValues, deck.MaxCards)
	}
	n, start := &node{source: source{line: p.line}}, p.rest
	var err error
	switch firstRune(p.rest) {
	case '[':
		n.kind, err = nodeArray, p.children(n, "]", depth)
	case '(':
		n.kind, err = nodeArray, p.children(n, ")", depth)
	case '{':
		n.kind, err = nodeObject, p.children(n, "}", depth)
	case '"', '\'', '“':
		n.text, err = p.quoted()
	default:
		n.kind, n.text, err = p.literal()
	}
	n.raw = start[:len(start)-len(p.rest)]
	return n, err
}

func (p *jsonParser) children(parent *node, closer string, depth int) error {
	if depth == maxDepth {
		return refuse(ProblemTooDeep, "line %d: the JSON is nested more than %d levels deep", p.line, maxDepth)
	}
	p.take(1)
	for p.skipSpace(); !strings.HasPrefix(p.rest, closer); {
		key, line := "", p.line
		if closer == "}" {
			var err error
			if key, err = p.key(); err != nil {
				return err
			}
		}
		child, err := p.value(depth + 1)
		if err != nil {
			return err
		}
		child.key, child.line = key, line
		parent.children = append(parent.children, child)
		if !p.skip(",") && !strings.HasPrefix(p.rest, closer) {
			return p.unexpected("a comma or " + closer)
		}
	}
	p.take(1)
	return nil
}

func (p *jsonParser) key() (key string, err error) {
	if strings.ContainsRune(`"'“`, firstRune(p.rest)) {
		key, err = p.quoted()
	} else if key = p.take(p.wordLength()); key == "" {
		err = p.unexpected("a key")
	}
	if err == nil && !p.skip(":") {
		err = p.unexpected("a colon")
	}
	return key, err
}

func (p *jsonParser) wordLength() int {
	return len(p.rest) - len(strings.TrimLeftFunc(p.rest, func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_$+-.", r)
	}))
}

var jsonNumber = regexp.MustCompile(`^-?\d+(\.\d+)?([eE][-+]?\d+)?$`)

func (p *jsonParser) literal() (nodeKind, string, error) {
	word := p.rest[:p.wordLength()]
	switch strings.ToLower(word) {
	case "null", "none", "nan", "true", "false":
		p.take(len(word))
		return nodeEmpty, "", nil
	}
	if !jsonNumber.MatchString(word) {
		return nodeEmpty, "", p.unexpected("a value")
	}
	return nodeNumber, p.take(len(word)), nil
}

// quoted rewrites a string as strict JSON, whose escapes encoding/json then reads.
func (p *jsonParser) quoted() (string, error) {
	opener := firstRune(p.rest)
	closer, body := opener, p.rest[len(string(opener)):]
	if opener == '“' {
		closer = '”'
	}
	strict, escaped := []byte{'"'}, false
	for at, r := range body {
		switch {
		case r == '\n':
			return "", fmt.Errorf("line %d: a quote is not closed", p.line)
		case escaped && r == '\'':
			strict[len(strict)-1] = '\''
		case escaped:
			strict = append(strict, string(r)...)
		case r == closer:
			var text string
			if json.Unmarshal(append(strict, '"'), &text) != nil {
				return "", fmt.Errorf("line %d: a backslash in a text must be doubled", p.line)
			}
			p.rest = body[at+len(string(closer)):]
			return strings.TrimSpace(withoutColours(text)), nil
		case r == '"':
			strict = append(strict, `\"`...)
		case r < ' ':
			strict = append(strict, ' ')
		default:
			strict = append(strict, string(r)...)
		}
		escaped = r == '\\' && !escaped
	}
	return "", fmt.Errorf("line %d: a quote is not closed", p.line)
}

var (
	// A code fence or an assignment may come before the JSON.
	jsonLead    = regexp.MustCompile(`^\s*(?:` + "```" + `\w*\n\s*)?(?:export default |(?:(?:export|const|let|var) )*[\w.]+(?:: [\w\[\]]+)? ?= ?)?`)
	plainlyJSON = regexp.MustCompile(`^(?:[\[{][\[{(\s]*["']|[\[\s]*\{\s*\w+\s*:)`)
)

// readJSON reports whether content is JSON, even if broken, and reads it if so.
func readJSON(out *collector, content string) (bool, error) {
	p := &jsonParser{rest: strings.TrimSuffix(strings.TrimRightFunc(content, unicode.IsSpace), "```"), line: 1}
	p.skipSpace()
	p.take(len(jsonLead.FindString(p.rest)))
	if !strings.ContainsRune("[{", firstRune(p.rest)) {
		return false, nil
	}
	plainly := plainlyJSON.MatchString(p.rest)
	values, err := p.parseAll()
	if _, overLimit := errors.AsType[*Error](err); overLimit {
		return true, err
	}
	if err != nil {
		return plainly, refuse(ProblemUnreadable, "the JSON is broken: %v", err)
	}
	for _, comment := range p.comments {
		out.note(comment, NoteComment, "skipped as a comment")
	}
	root := values[0]
	if len(values) > 1 {
		root = &node{kind: nodeArray, source: root.source, children: values}
	}
	findJSONCards(out, root)
	return true, nil
}
