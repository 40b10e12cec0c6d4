package importer

import (
	"slices"
	"strings"
	"unicode"
)

// split divides a line such as "Cold - Hot". The row has no cells if the line is not a card.
func (s *listStyle) split(line string) (r row) {
	line = strings.TrimRight(line, ",;、 ")
	if s.usual == sepSpace {
		if words := twoWords.FindStringSubmatch(line); words != nil {
			return row{cells: words[1:], splitAt: sepSpace}
		}
	}
	marks := marksOf(line)
	if len(marks) == 0 {
		return row{}
	}
	line, r.splitAt = unwrap(line), s.choose(marks)
	r.guessed = s.isGuess(r.splitAt, marks)
	marks = marksOfKind(marks, r.splitAt)
	// These separators are also inside the labels, so only one of them divides the line.
	if len(marks) > 1 && (r.splitAt.weak() || r.splitAt == sepSlash || r.splitAt == sepSpacedComma && line[marks[0].start] == ',') {
		marks, r.guessed = []mark{likeliest(line, marks)}, true
	}
	start := 0
	for _, m := range marks {
		r.cells, start = append(r.cells, unwrap(line[start:m.start])), m.end
	}
	r.cells = append(r.cells, unwrap(line[start:]))
	points := func(i int, heads string) bool { return strings.ContainsAny(line[marks[i].start:marks[i].end], heads) }
	switch {
	case r.splitAt == sepWord: // "From cold to hot", "Cold or hot?"
		r.cells[0] = strings.TrimPrefix(strings.TrimPrefix(r.cells[0], "From "), "from ")
		if !strings.Contains(r.cells[0], "?") {
			r.cells[1] = strings.TrimSuffix(r.cells[1], "?")
		}
	case len(marks) == 2 && r.splitAt != sepTwoWayArrow && points(0, leftHeads) && points(1, rightHeads): // "Cold <- Drinks -> Hot"
		r.topic, r.cells = r.cells[1], []string{r.cells[0], r.cells[2]}
	}
	if r.splitAt != s.usual && !s.looksLikeCard(r) {
		return row{}
	}
	return r
}

// choose prefers a tab or a two-way arrow, then the list's usual separator, then the surest.
func (s *listStyle) choose(marks []mark) separator {
	best := surest(marks)
	once := func(kind separator) bool { return len(marksOfKind(marks, kind)) == 1 }
	if best <= sepTwoWayArrow || best == s.usual {
		return best
	}
	if s.usual < sepSlash && once(s.usual) {
		return s.usual
	}
	// In "Cats - dogs / Fish - birds", the middle is the separator that occurs once.
	for kind := best; kind.strong(); kind++ {
		if once(kind) {
			return kind
		}
	}
	return best
}

// isGuess reports whether a line could well be divided elsewhere than at the chosen kind.
func (s *listStyle) isGuess(chosen separator, marks []mark) bool {
	hasRival := chosen > sepTwoWayArrow && slices.ContainsFunc(marks, func(m mark) bool { return m.kind != chosen && m.kind.strong() })
	mayHaveTopic := chosen == sepColon && marks[len(marks)-1].kind == sepSlash // "Drinks: Cold/Hot"
	isExpected := chosen == s.usual || chosen <= sepUnevenDash || chosen == sepSlash && s.usual == sepSpacedSlash
	return hasRival || mayHaveTopic || !isExpected && (chosen.weak() || s.usual != sepNone)
}

// looksLikeCard is for a line without the list's usual separator. It accepts
// "Cold to Hot" and "Cold-Hot", but not "Things to do", "Half-baked" or a sentence.
func (s *listStyle) looksLikeCard(r row) bool {
	left, right := r.cells[0], r.cells[len(r.cells)-1]
	switch {
	case !r.splitAt.weak():
		isSentence := strings.ContainsRune(".!?。:", lastRune(right)) && lastRune(left) != lastRune(right)
		return r.splitAt <= sepUnevenDash || s.usual == sepNone || !isSentence
	case s.uses[sepNone]*2 > s.lines && slices.Max(s.uses[sepTab:sepWord]) == 0:
		return false // this is a list of single labels
	case capitalised(right):
		return true
	case capitalised(left):
		return r.splitAt == sepWord && s.lines == 1
	}
	return r.splitAt == sepWord || s.lines == 1
}

// likeliest prefers the mark before a capitalised word, then the one nearest the middle.
func likeliest(line string, marks []mark) mark {
	cost := func(m mark) int {
		offCentre := max(m.start, len(line)-m.end)
		if capitalised(strings.TrimSpace(line[m.end:])) && !unicode.IsUpper(lastRune(line[:m.start])) {
			return offCentre
		}
		return offCentre + len(line)
	}
	return slices.MinFunc(marks, func(a, b mark) int { return cost(a) - cost(b) })
}

// cardsInLine divides "Cold - Hot, Wet - Dry, Old - New" into its cards.
func cardsInLine(line string) []string {
	for _, comma := range []string{";", ",", "、"} {
		first, _, found := strings.Cut(line, comma)
		if !found {
			continue
		}
		kind := surest(marksOf(first))
		if kind != sepSlash && (!kind.strong() || kind == sepTab) {
			continue
		}
		cards := strings.Split(strings.TrimSuffix(line, comma), comma)
		if (len(cards) > 2 || len(cards) == 2 && kind == sepTwoWayArrow) && all(cards, func(card string) bool {
			marks := marksOf(card)
			return surest(marks) == kind && len(marksOfKind(marks, kind)) == 1
		}) {
			return cards
		}
	}
	return nil
}
