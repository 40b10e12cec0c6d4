package importer

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"text/scanner"
	"unicode"
	"unicode/utf8"

	"wavelength/internal/cards/deck"
)

const maxJSONValues = 250_000

// jsonParser builds nodes from the tokens of text/scanner. Unlike encoding/json, it accepts
// what people copy from programs: comments, trailing commas, single quotes, bare keys and tuples.
type jsonParser struct {
	scanner.Scanner
	content  string
	token    string // "" at the end, and after an error
	at       scanner.Position
	lastEnd  int // the offset after the previous token
	values   int
	comments []source
	err      *Error // the first one
}

func newJSONParser(content string) *jsonParser {
	p := &jsonParser{content: content}
	p.Init(strings.NewReader(content))
	p.Mode = scanner.ScanIdents | scanner.ScanStrings | scanner.ScanChars | scanner.ScanComments
	p.IsIdentRune = func(r rune, _ int) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("_$+-.", r)
	}
	p.Error = func(*scanner.Scanner, string) {} // it complains by Go's rules; text checks by JSON's
	p.next()
	return p
}

func (p *jsonParser) next() {
	for p.lastEnd = p.at.Offset + len(p.token); p.err == nil; {
		kind := p.Scan()
		p.at = p.Position
		// Go has neither comments with # nor curly quotes.
		for last := kind; (kind == '#' || kind == '“' && last != '”') && last != '\n' && last != scanner.EOF; {
			last = p.Next()
		}
		p.token = p.content[p.at.Offset:p.Pos().Offset]
		if kind != scanner.Comment && kind != '#' && !unicode.IsSpace(kind) {
			return
		}
		if !unicode.IsSpace(kind) && len(p.comments) < maxJSONValues {
			p.comments = append(p.comments, source{p.at.Line, p.token})
		}
	}
}

func (p *jsonParser) accept(token string) bool {
	found := p.token == token
	if found {
		p.next()
	}
	return found
}

func (p *jsonParser) fail(problem Problem, format string, args ...any) {
	if p.token = ""; p.err == nil {
		p.err = &Error{problem, fmt.Sprintf("line %d: the JSON ", p.at.Line) + fmt.Sprintf(format, args...)}
	}
}

func (p *jsonParser) expected(what string) {
	found, _, _ := strings.Cut(p.content[p.at.Offset:], "\n")
	p.fail(ProblemUnreadable, "is broken: %s should come before %s", what, cmp.Or(shorten(found), "the end"))
}

var (
	jsonNumber = regexp.MustCompile(`^-?\d+(\.\d+)?([eE][-+]?\d+)?$`)
	jsonEmpty  = wordSet("null none nan true false")
	jsonCloser = map[string]string{"[": "]", "(": ")", "{": "}"}
)

func (p *jsonParser) countValue() {
	if p.values++; p.values > maxJSONValues {
		p.fail(ProblemTooManyCards, "has more than %d values, and a deck holds %d cards", maxJSONValues, deck.MaxCards)
	}
}

func (p *jsonParser) checkDepth(depth int) {
	if depth == maxDepth {
		p.fail(ProblemTooDeep, "is nested more than %d levels deep", maxDepth)
	}
}

func (p *jsonParser) value(depth int) *node {
	n, start, closer := &node{source: source{line: p.at.Line}}, p.at.Offset, jsonCloser[p.token]
	switch p.countValue(); {
	case closer != "":
		p.checkDepth(depth)
		p.children(n, closer, depth+1)
	case jsonNumber.MatchString(p.token):
		n.kind, n.text = nodeNumber, p.token
		p.next()
	case jsonEmpty[strings.ToLower(p.token)]:
		n.kind = nodeEmpty
		p.next()
	default:
		n.text = p.text("a value")
	}
	n.raw = p.content[start:max(start, p.lastEnd)]
	return n
}

func (p *jsonParser) children(parent *node, closer string, depth int) {
	if parent.kind = nodeArray; closer == "}" {
		parent.kind = nodeObject
	}
	for p.next(); p.err == nil && !p.accept(closer); {
		key, line := "", p.at.Line
		if parent.kind == nodeObject {
			if key = p.token; p.IsIdentRune(firstRune(key), 0) {
				p.next()
			} else {
				key = p.text("a key")
			}
			if !p.accept(":") {
				p.expected("a colon")
			}
		}
		child := p.value(depth)
		child.key, child.line, parent.children = key, line, append(parent.children, child)
		if !p.accept(",") && p.token != closer {
			p.expected("a comma or " + closer)
		}
	}
}

var (
	closingQuotes = map[rune]string{'"': `"`, '\'': "'", '“': "”", '`': "`"}
	strictEscapes = strings.NewReplacer(`\\`, `\\`, `\"`, `\"`, `\'`, "'", `"`, `\"`, "\t", " ")
)

func (p *jsonParser) text(what string) string {
	text, problem := unquote(p.token)
	if closingQuotes[firstRune(p.token)] == "" {
		p.expected(what)
	} else if problem != "" {
		p.fail(ProblemUnreadable, "is broken: %s", problem)
	}
	p.next()
	return text
}

// unquote rewrites a quoted text as strict JSON, for encoding/json to read the escapes.
func unquote(token string) (text, problem string) {
	opener, size := utf8.DecodeRuneInString(token)
	body, closed := strings.CutSuffix(token[size:], closingQuotes[opener])
	switch {
	case !closed || closingQuotes[opener] == "":
		return "", "a quote is not closed"
	case json.Unmarshal([]byte(`"`+strictEscapes.Replace(body)+`"`), &text) != nil:
		return "", "a backslash in a text must be doubled"
	}
	return strings.TrimSpace(terminalColour.ReplaceAllString(text, "")), ""
}
