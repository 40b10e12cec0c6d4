package importer

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	bullet = regexp.MustCompile(`^(?:(?:[-*+–—>]\pZ+|[-*+]\t|[•‣◦▪▫●○■□·・☐☑✓✔①-⑳]\x{fe0f}?[\pZ\t]*)(?:\[[ xX]\] +)?|\[[ xX]?\] +)`)
	// The groups are the first character of the label, which shows that "1. Cold" is numbered and "1.5 kg" is not.
	numbering = regexp.MustCompile(`^(?:[(\[（]\p{Nd}{1,4}[)\]）]|#?\p{Nd}{1,4}(?:\.-|\.\)|[.)．）])|[a-zA-Z]\))(?:[\pZ\t]+(\S)|([\pL"“«「*]))`)
	// "3: " and "Card 3: " are numbering only if a whole card follows.
	looseNumbering = regexp.MustCompile(`^(?i:card |carta |carte |karte )?#?\p{Nd}{1,4}(?:[:：、]\pZ*|- )`)
	// The German "1. Klasse - 2. Klasse" has two ordinals and no numbering.
	secondOrdinal = regexp.MustCompile(`[-–/↔,;>] ?\d{1,2}\. \pL`)
	// In "+ - ++" the first sign is the left end, not a bullet.
	rightEndOfSigns = regexp.MustCompile(`^- \PL*$`)
)

// cutListMarker removes a bullet or a number from the start of content.
func cutListMarker(content string) (rest string, found bool) {
	whole, _, _ := strings.Cut(content[:min(len(content), maxLineBytes)], "\n")
	line := strings.TrimLeft(whole, " \u00a0\u3000")
	if unicode.IsLetter(firstRune(line)) && !strings.HasPrefix(line[1:], ")") && !strings.Contains(line, ": ") {
		return content, false // most lines, without the cost of the patterns
	}
	if after := line[len(bullet.FindString(line)):]; after != line && after != "" && !rightEndOfSigns.MatchString(after) {
		line, found = after, true
	}
	if at := numbering.FindStringSubmatchIndex(line); at != nil {
		if after := line[max(at[2], at[4]):]; !secondOrdinal.MatchString(after) {
			line, found = after, true
		}
	} else if after := line[len(looseNumbering.FindString(line)):]; after != line && !unicode.IsDigit(firstRune(after)) && isWholeCard(after) {
		line, found = after, true
	}
	if !found {
		return content, false
	}
	return content[len(whole)-len(line):], true
}

var endMark = regexp.MustCompile(`(?m)[ \t]*(\|+|~+|\\+n?|#+|\*+|/+|\^|\.|<br ?/?>)[ \t]*$`)

// withoutEndMarks removes the signs that end the lines, if most lines have one and use it nowhere else.
// Labels such as "C#" and "A*" keep theirs, unless it is the sign of most lines.
func withoutEndMarks(content string) string {
	lines, uses, marked := firstLines(content), map[string]int{}, 0
	for _, line := range lines {
		mark := endMark.FindStringSubmatch(line[max(0, len(line)-maxLineBytes):])
		if mark != nil && (mark[1] != "." || isWholeCard(line)) && strings.Count(line, mark[1][:1]) == strings.Count(mark[1], mark[1][:1]) {
			uses[mark[1]]++
			marked++
		}
	}
	if marked < 2 || marked*2 <= len(lines) {
		return content
	}
	return endMark.ReplaceAllStringFunc(content, func(mark string) string {
		if strings.ContainsAny(mark, "#*.") && uses[strings.TrimSpace(mark)]*2 <= len(lines) {
			return mark
		}
		return ""
	})
}

var wrappers = [][2]string{
	{"**", "**"}, {"__", "__"}, {"*", "*"}, {"_", "_"}, {"`", "`"},
	{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}, {"«", "»"}, {"「", "」"}, {"『", "』"},
	{"(", ")"}, {"[", "]"},
}

// unwrap trims s and removes the quotes, brackets or emphasis around all of it.
func unwrap(s string) string {
	if s = strings.TrimSpace(s); unicode.IsLetter(firstRune(s)) {
		return s
	}
	for _, wrapper := range wrappers {
		if inner, opens := strings.CutPrefix(s, wrapper[0]); opens {
			inner, closes := strings.CutSuffix(strings.TrimSuffix(inner, ","), wrapper[1])
			if closes && strings.Trim(inner, " "+wrapper[1]) != "" && !strings.Contains(inner, wrapper[1]) {
				s = strings.TrimSpace(inner)
			}
		}
	}
	return s
}

var ruleStroke = regexp.MustCompile(`--|==|__|\*\*\*|~~~|——|──|━━|══|\|:?-`)

// isRule reports whether a line only draws something: an underline, a border or a code fence.
func isRule(line string) bool {
	if language, ok := strings.CutPrefix(line, "```"); ok {
		return !strings.ContainsAny(language, " ,`")
	}
	isCard := strings.Contains(line, " - ") && strings.Trim(line, "-|: ") != "" // "* - *****"
	return strings.Trim(line, "-=_*~+|: \t—–─━═│┌┐└┘├┤┬┴┼") == "" && !isCard && ruleStroke.MatchString(strings.ReplaceAll(line, " ", ""))
}

var (
	// Anki's exports start with lines such as "#separator:tab".
	commentStart = regexp.MustCompile(`^(?://|<!--|/\*|#(?:separator|html|columns|tags|deck|notetype|guid)(?: column)?:)`)
	heading      = regexp.MustCompile(`^(?:#[ #]|==.+==$|--.+--$)`)
)

// remarkKind returns NoteComment for a comment, NoteTitle for a heading, and otherwise "".
func remarkKind(line string) NoteKind {
	switch {
	case commentStart.MatchString(line):
		return NoteComment
	case heading.MatchString(line), strings.HasSuffix(line, "= ["), strings.HasSuffix(line, "= {"):
		return NoteTitle
	}
	return ""
}
