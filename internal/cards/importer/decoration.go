package importer

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

var (
	bullet = regexp.MustCompile(`^(?:(?:[-*+–—>]\pZ+|[-*+]\t|[•‣◦▪▫●○■□·・☐☑✓✔①-⑳]\x{fe0f}?[\pZ\t]*)(?:\[[ xX]\] +)?|\[[ xX]?\] +)`)
	// The group is the first character of the label, which tells "1. Cold" from "1.5 kg".
	numbering = regexp.MustCompile(`^(?:[(\[（]\p{Nd}{1,4}[)\]）]|#?\p{Nd}{1,4}(?:\.-|\.\)|[.)．）])|[a-zA-Z]\))(?:[\pZ\t]+(\S)|([\pL"“«「*]))`)
	// These number a line only if a whole card follows.
	looseNumbering = regexp.MustCompile(`^(?i:card |carta |carte |karte )?#?\p{Nd}{1,4}(?:[:：、]\pZ*|- )`)
	bareNumber     = regexp.MustCompile(`^#?(\d{1,4})[.)]? +`)
	laterOrdinal   = regexp.MustCompile(`[-–/↔,;>] ?\d{1,2}\. \pL`)
)

// cutListMarker removes a bullet or a number from the start of content.
func cutListMarker(content string) (rest string, found bool) {
	line, _, _ := strings.Cut(content[:min(len(content), maxSplitBytes)], "\n")
	rest, found = cutLineMarker(line)
	return content[len(line)-len(rest):], found
}

func cutLineMarker(line string) (rest string, found bool) {
	rest = strings.TrimLeft(line, " \u00a0\u3000")
	if first := firstRune(rest); unicode.IsLetter(first) && !strings.HasPrefix(rest[1:], ")") && !strings.Contains(rest, ": ") {
		return line, false
	}
	head := rest[:min(len(rest), 40)]
	if size := len(bullet.FindString(head)); size > 0 && size < len(rest) && !isSymbolCard(rest[size:]) {
		rest, head, found = rest[size:], head[size:], true
	}
	if at := numbering.FindStringSubmatchIndex(head); at != nil {
		// In German, "1. Klasse - 2. Klasse" has two ordinals and no numbering.
		if label := rest[max(at[2], at[4]):]; !laterOrdinal.MatchString(label) {
			return label, true
		}
	} else if size := len(looseNumbering.FindString(head)); size > 0 && !unicode.IsDigit(firstRune(rest[size:])) && holdsPair(rest[size:]) {
		return rest[size:], true
	}
	if !found {
		return line, false
	}
	return rest, true
}

// isSymbolCard reports whether what looked like a bullet is the left end, as in "+ - ++".
func isSymbolCard(afterBullet string) bool {
	return strings.HasPrefix(afterBullet, "- ") && !strings.ContainsFunc(afterBullet, unicode.IsLetter)
}

// listPrefix finds a marker that only a whole list gives away: "1 Cold", or "-Cold".
func listPrefix(lines []string) *regexp.Regexp {
	counted, dashed, previous := 0, 0, 0
	for _, line := range lines {
		if match := bareNumber.FindStringSubmatch(line); match != nil {
			number, _ := strconv.Atoi(match[1])
			if number == previous+1 && unicode.IsLetter(firstRune(line[len(match[0]):])) {
				counted++
			}
			previous = number
		} else if tightBullet.MatchString(line) && unicode.IsLetter(firstRune(line[1:])) && !strings.Contains(line[1:], "*") {
			dashed++
		}
	}
	switch {
	case counted >= 3 && counted*2 > len(lines):
		return bareNumber
	case dashed >= 2 && dashed*2 > len(lines):
		return tightBullet
	}
	return nil
}

var tightBullet = regexp.MustCompile(`^[-*]`)

// A topic may be the time and author of a message copied from a chat.
var topicPrefix = regexp.MustCompile(`^((?:\[[^\]]{1,30}\] )?[^:："“(]{1,40})(?::\** |：)([^:：]+)$`)

// cutTopic parts "Drinks: Cold - Hot" into its topic and its card.
func cutTopic(line string) (topic, card string) {
	if len(line) > maxSplitBytes || !strings.ContainsAny(line, ":：") {
		return "", line
	}
	match := topicPrefix.FindStringSubmatch(line)
	if match == nil || holdsPair(match[1]) || !holdsPair(match[2]) {
		return "", line
	}
	return match[1], match[2]
}

func hasTopic(line string) bool {
	topic, _ := cutTopic(line)
	return topic != ""
}

// markup is what a web page or a program leaves on a left end: a tag, half an entity, a key.
var markup = regexp.MustCompile(`^<\w+>|\s&[a-z]+$|^[\w.]+=\S`)

func hasMarkup(left string) bool { return strings.ContainsAny(left, "<&=") && markup.MatchString(left) }

var wrappers = [][2]string{
	{"**", "**"}, {"__", "__"}, {"*", "*"}, {"_", "_"}, {"`", "`"},
	{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}, {"«", "»"}, {"「", "」"}, {"『", "』"},
	{"(", ")"}, {"[", "]"},
}

// unwrap trims s and removes the quotes, brackets or emphasis around all of it.
func unwrap(s string) string {
	s = strings.TrimSpace(s)
	if unicode.IsLetter(firstRune(s)) {
		return s
	}
	for _, wrapper := range wrappers {
		inner, opens := strings.CutPrefix(s, wrapper[0])
		if !opens {
			continue
		}
		inner, closes := strings.CutSuffix(strings.TrimSuffix(inner, ","), wrapper[1])
		if closes && strings.Trim(inner, " "+wrapper[1]) != "" && !strings.Contains(inner, wrapper[1]) {
			s = strings.TrimSpace(inner)
		}
	}
	return s
}

// isRule reports whether a line only draws something: an underline, a border or a code fence.
func isRule(line string) bool {
	if language, ok := strings.CutPrefix(line, "```"); ok {
		return !strings.ContainsAny(language, " ,`")
	}
	if strings.Trim(line, "-=_*~+|: \t—–─━═│┌┐└┘├┤┬┴┼") != "" {
		return false
	}
	if strings.Contains(line, " - ") && strings.Trim(line, "-|: ") != "" {
		return false // "* - *****" is a card
	}
	bare := strings.ReplaceAll(line, " ", "")
	for _, stroke := range []string{"--", "==", "__", "***", "~~~", "——", "──", "━━", "══", "|-", "|:-"} {
		if strings.Contains(bare, stroke) {
			return true
		}
	}
	return false
}

var ankiSetting = regexp.MustCompile(`^#(?:separator|html|columns|tags|deck|notetype|guid)(?: column)?:`)

// remarkKind recognises headings and comments by their first characters.
func remarkKind(line string) NoteKind {
	afterHashes := strings.TrimLeft(line, "#")
	switch {
	case strings.HasPrefix(line, "//"), strings.HasPrefix(line, "<!--"), strings.HasPrefix(line, "/*"), ankiSetting.MatchString(line):
		return NoteComment
	case strings.HasSuffix(line, "= ["), strings.HasSuffix(line, "= {"):
		return NoteTitle // a program's list starts here
	case afterHashes != line && (strings.HasPrefix(afterHashes, " ") || strings.HasPrefix(line, "##")):
		return NoteTitle
	case len(line) > 4 && (line[:2] == "==" || line[:2] == "--") && strings.HasSuffix(line, line[:2]):
		return NoteTitle
	}
	return ""
}

// looksLikeHeading is for a line with one end in the middle of a list.
func looksLikeHeading(line string) bool {
	return strings.ContainsRune(":：", lastRune(line)) || strings.ContainsRune("#[【*", firstRune(line))
}
