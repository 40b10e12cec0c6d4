package importer

import (
	"slices"
	"strings"
	"unicode"
)

// maxSplitBytes is more than two labels and a remark can take.
const maxSplitBytes = 2000

// splitter cuts lines such as "Cold - Hot" in the way that their list mostly uses.
type splitter struct {
	lines int
	uses  [separatorCount]int
	usual separator // in more than half of the lines, if any is
}

// split is a line cut into parts.
type split struct {
	parts    []string
	kind     separator
	doubtful bool
	topic    string // between the arrows of "Cold <- Drinks -> Hot"
}

func newSplitter(lines []string) *splitter {
	s := &splitter{lines: len(lines)}
	for _, line := range lines {
		marks := marksOf(line)
		var seen [separatorCount]bool
		seen[surest(marks)] = true
		for _, m := range marks {
			seen[m.kind] = seen[m.kind] || m.kind < sepSlash
		}
		for kind, found := range seen {
			if found {
				s.uses[kind]++
			}
		}
	}
	// Lines without any separator say little, unless the rest have only weak ones.
	marked := len(lines) - s.uses[sepNone]
	for kind := sepTab; kind < separatorCount && s.usual == sepNone; kind++ {
		if s.uses[kind] >= 2 && (s.uses[kind]*2 > len(lines) || !kind.weak() && s.uses[kind]*2 > marked) {
			s.usual = kind
		}
	}
	return s
}

// isColonList reports whether no line has a surer separator than the colon.
func (s *splitter) isColonList() bool {
	return s.uses[sepComma] == 0 && slices.Max(s.uses[sepTab:sepColon]) == 0
}

func marksOf(line string) []mark {
	if len(line) > maxSplitBytes {
		return nil
	}
	return findMarks(unwrap(line))
}

// holdsPair reports whether a cell is plainly a whole card.
func holdsPair(cell string) bool { return surest(marksOf(cell)).strong() }

// cut returns no parts if it finds no separator that it believes.
func (s *splitter) cut(line string) split {
	line = strings.TrimRight(line, ",;、 ")
	marks := marksOf(line)
	if len(marks) == 0 {
		return split{}
	}
	line = unwrap(line)
	result := split{kind: s.choose(marks)}
	chosen := marksOfKind(marks, result.kind)
	result.doubtful = s.doubts(result.kind, marks)
	// The wide commas of Japanese make columns, as tight ones do in CSV.
	inProse := result.kind == sepProseComma && line[chosen[0].start] == ','
	if len(chosen) > 1 && (result.kind.weak() || result.kind == sepSlash || inProse) {
		chosen, result.doubtful = []mark{likeliest(line, chosen)}, true
	}
	start := 0
	for _, m := range chosen {
		result.parts = append(result.parts, unwrap(line[start:m.start]))
		start = m.end
	}
	result.parts = append(result.parts, unwrap(line[start:]))
	if result.kind == sepWord {
		result.parts[0] = strings.TrimPrefix(strings.TrimPrefix(result.parts[0], "From "), "from ")
		if !strings.Contains(result.parts[0], "?") {
			result.parts[1] = strings.TrimSuffix(result.parts[1], "?") // "Cold or hot?"
		}
	}
	if pointOutwards(line, chosen) {
		result.topic = result.parts[1]
		result.parts = slices.Delete(result.parts, 1, 2)
	}
	if result.kind != s.usual && !s.believes(result) {
		return split{}
	}
	return result
}

// pointOutwards reports whether marks are an arrow to the left, then one to the right.
func pointOutwards(line string, marks []mark) bool {
	points := func(m mark, heads string) bool { return strings.ContainsAny(line[m.start:m.end], heads) }
	return len(marks) == 2 && marks[0].kind != sepTwoWayArrow && points(marks[0], leftHeads) && points(marks[1], rightHeads)
}

func (s *splitter) choose(marks []mark) separator {
	best := surest(marks)
	if best > sepTwoWayArrow && s.usual != sepNone && s.usual < sepSlash && len(marksOfKind(marks, s.usual)) == 1 {
		return s.usual
	}
	// In "Cats - dogs / Fish - birds" the separator that occurs once is the middle.
	if best > sepTwoWayArrow && best != s.usual && len(marksOfKind(marks, best)) > 1 {
		for kind := best + 1; kind.strong(); kind++ {
			if len(marksOfKind(marks, kind)) == 1 {
				return kind
			}
		}
	}
	return best
}

func (s *splitter) doubts(kind separator, marks []mark) bool {
	for _, m := range marks {
		if m.kind != kind && m.kind.strong() && kind > sepTwoWayArrow {
			return true
		}
	}
	if kind == sepColon && marks[len(marks)-1].kind == sepSlash {
		return true // "Drinks: Cold/Hot"
	}
	if kind == s.usual || kind <= sepUnevenDash || kind == sepSlash && s.usual == sepSpacedSlash {
		return false
	}
	return kind.weak() || s.usual != sepNone
}

// believes tells "Cold to Hot" and "Cold-Hot" from "Things to do" and
// "Half-baked", and a card from a sentence, in a list that is written otherwise.
func (s *splitter) believes(result split) bool {
	left, right := result.parts[0], result.parts[len(result.parts)-1]
	if !result.kind.weak() {
		isSentence := strings.ContainsRune(".!?。:", lastRune(right)) && lastRune(left) != lastRune(right)
		return result.kind <= sepUnevenDash || s.usual == sepNone || !isSentence
	}
	switch {
	case unicode.IsUpper(firstRune(right)):
		return true
	case unicode.IsUpper(firstRune(left)):
		return result.kind == sepWord && s.lines == 1
	}
	return result.kind == sepWord || s.lines == 1
}

// likeliest prefers the mark before a capitalised word, then the one nearest the middle.
func likeliest(line string, marks []mark) mark {
	best, bestCost := marks[0], 2*len(line)+1
	for _, m := range marks {
		cost := max(m.start, len(line)-m.end)
		if !unicode.IsUpper(firstRune(strings.TrimSpace(line[m.end:]))) || unicode.IsUpper(lastRune(line[:m.start])) {
			cost += len(line)
		}
		if cost < bestCost {
			best, bestCost = m, cost
		}
	}
	return best
}

// cardsInLine cuts "Cold - Hot, Wet - Dry, Old - New" into its cards.
func cardsInLine(line string) []string {
	for _, comma := range []string{";", ",", "、"} {
		if !strings.Contains(line, comma) {
			continue
		}
		var pieces []string
		kind := sepNone
		for piece := range strings.SplitSeq(strings.TrimSuffix(strings.TrimSpace(line), comma), comma) {
			marks := marksOf(piece)
			best := surest(marks)
			fits := best.strong() && best != sepTab || best == sepSlash
			if !fits || len(marksOfKind(marks, best)) != 1 || kind != sepNone && best != kind {
				pieces = nil
				break
			}
			kind, pieces = best, append(pieces, piece)
		}
		if len(pieces) > 2 || len(pieces) == 2 && kind == sepTwoWayArrow {
			return pieces
		}
	}
	return nil
}
