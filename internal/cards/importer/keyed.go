package importer

import (
	"regexp"
	"slices"
	"strings"
)

var (
	keyedEnd  = regexp.MustCompile(`^([^:：=]{1,60})[:：=](.*)$`)
	keyedPair = regexp.MustCompile(`^([\pL\d ]{1,20})[:：=](.+?)(?:[,;|/\t、↔]| [-–—] )\s*([\pL\d ]{1,20})[:：=]([^:：=]+)$`)
	// A pair in a program's list: `("Cold", "Hot"),` or `new Card("Cold", "Hot");`.
	codePair = regexp.MustCompile(`^(?:new )?[\w.]*[(\[{] ?("[^"\\]+"|'[^'\\]+'), ?("[^"\\]+"|'[^'\\]+') ?[)\]}]+[,;]?$`)
)

// readMarkedEnds reads a card whose ends are marked by keys or by code, not
// parted by a separator. It takes one line, or that and the one below.
func (r *lineReader) readMarkedEnds(line, below, rest string) bool {
	if len(line) > maxSplitBytes || len(below) > maxSplitBytes {
		return false
	}
	line, _ = cutListMarker(line)
	cells := endsInLine(line)
	if cells == nil {
		if cells = endsInTwoLines(line, below); cells == nil {
			return false
		}
		_, rest, _ = strings.Cut(rest, "\n")
		r.table.keyed = true
	}
	r.emit(row{source: r.advance(rest), cells: cells, listed: true, cutAt: sepTab})
	return true
}

// endsInLine reads "Left: Cold, Right: Hot", "0 = Cold, 10 = Hot" and a pair in code.
func endsInLine(line string) []string {
	if match := codePair.FindStringSubmatch(line); match != nil {
		return []string{unwrap(match[1]), unwrap(match[2])}
	}
	if !strings.ContainsAny(line, ":：=") {
		return nil
	}
	match := keyedPair.FindStringSubmatch(line)
	if match == nil {
		return nil
	}
	low, high := strings.TrimSpace(match[1]), strings.TrimSpace(match[3])
	if (low == "0" || low == "1") && (high == "10" || high == "100") {
		return []string{unwrap(match[2]), unwrap(match[4])}
	}
	return orderByKeys(low, match[2], high, match[4])
}

// endsInTwoLines reads "left: Cold" above "right: Hot".
func endsInTwoLines(line, below string) []string {
	if !strings.ContainsAny(line, ":：=") {
		return nil
	}
	below, _ = cutListMarker(below)
	first, second := keyedEnd.FindStringSubmatch(line), keyedEnd.FindStringSubmatch(below)
	if first == nil || second == nil || holdsPair(first[2]) && holdsPair(second[2]) {
		return nil
	}
	return orderByKeys(first[1], first[2], second[1], second[2])
}

// orderByKeys returns the left text and the right, or nil if the keys name no ends.
func orderByKeys(firstKey, first, secondKey, second string) []string {
	names := nameColumns([]string{firstKey, secondKey})
	if len(names.pairs) == 0 || !names.sure {
		return nil
	}
	cells := []string{unwrap(first), unwrap(second)}
	if names.pairs[0].left == 1 {
		slices.Reverse(cells)
	}
	return cells
}
