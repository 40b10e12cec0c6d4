package importer

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// listStyle is what the lines of a list have in common.
type listStyle struct {
	lines  int
	uses   [separatorCount]int // how many lines have each separator
	usual  separator           // the surest one that most lines have
	marker *regexp.Regexp      // starts most lines: "1 Cold - Hot", "-Cold - Hot"
	topics bool                // most lines are like "Drinks: Cold - Hot"
}

var (
	bareNumber  = regexp.MustCompile(`^#?(\d{1,4})[.)]? +`)
	tightBullet = regexp.MustCompile(`^[-*]`)
	twoWords    = regexp.MustCompile(`^(\pL[\pL\pM'’-]*) (\pL[\pL\pM'’-]*)$`)
	// The time and author of a chat message count as a topic.
	topicAndCard = regexp.MustCompile(`^((?:\[[^\]]{1,30}\] )?[^:："“(]{1,40})(?::\** |：)([^:：]+)$`)
)

func newListStyle(lines []string) *listStyle {
	s := &listStyle{lines: len(lines)}
	most := func(n, atLeast int) bool { return n >= atLeast && n*2 > len(lines) }
	s.topics = most(count(lines, hasTopic), 2)
	numbered, bulleted, previous := 0, 0, 0
	for _, line := range lines {
		marks := marksOf(line)
		best := surest(marks)
		for kind := range separatorCount {
			if kind == best || kind < sepSlash && slices.ContainsFunc(marks, func(m mark) bool { return m.kind == kind }) {
				s.uses[kind]++
			}
		}
		if match := bareNumber.FindStringSubmatch(line); match != nil {
			number, _ := strconv.Atoi(match[1])
			if number == previous+1 && unicode.IsLetter(firstRune(line[len(match[0]):])) {
				numbered++
			}
			previous = number
		} else if tightBullet.MatchString(line) && unicode.IsLetter(firstRune(line[1:])) && !strings.Contains(line[1:], "*") {
			bulleted++
		}
	}
	if most(numbered, 3) {
		s.marker = bareNumber
	} else if most(bulleted, 2) {
		s.marker = tightBullet
	}
	// Lines with no separator count only against a weak one.
	for kind := sepTab; kind < separatorCount && s.usual == sepNone; kind++ {
		if uses := s.uses[kind]; most(uses, 2) || !kind.weak() && uses >= 2 && uses*2 > len(lines)-s.uses[sepNone] {
			s.usual = kind
		}
	}
	if s.usual == sepNone && len(lines) > 2 && count(lines, isTwoWords)*5 >= len(lines)*4 {
		s.usual = sepSpace
	}
	return s
}

// isTwoWords is false for "Picnic food", whose capitals show one label.
func isTwoWords(line string) bool {
	words := twoWords.FindStringSubmatch(line)
	return words != nil && capitalised(words[1]) == capitalised(words[2])
}

// isColonList reports whether no line has a surer separator than the colon, or a tight comma.
func (s *listStyle) isColonList() bool {
	return s.uses[sepComma] == 0 && slices.Max(s.uses[sepTab:sepColon]) == 0
}

// readLine removes what stands before and after the card in a line, and splits the card.
func (s *listStyle) readLine(line string) row {
	var topic, comment string
	line, isItem := cutListMarker(line)
	if s.marker != nil && s.marker.MatchString(line) {
		line, isItem = s.marker.ReplaceAllString(line, ""), true
	}
	for _, opener := range []string{" # ", " // "} {
		if card, after, found := strings.Cut(line, opener); found && isWholeCard(card) {
			line, comment = card, after
		}
	}
	if s.topics {
		topic, line = cutTopic(line)
	}
	r := s.split(line)
	r.isItem, r.comment, r.topic, r.guessed = isItem, comment, cmp.Or(topic, r.topic), r.guessed || hasTopic(line)
	return r
}

// cutTopic divides "Drinks: Cold - Hot" into its topic and its card.
func cutTopic(line string) (topic, card string) {
	if mayHaveKey(line) {
		if match := topicAndCard.FindStringSubmatch(line); match != nil && !isWholeCard(match[1]) && isWholeCard(match[2]) {
			return match[1], match[2]
		}
	}
	return "", line
}

func hasTopic(line string) bool {
	topic, _ := cutTopic(line)
	return topic != ""
}
