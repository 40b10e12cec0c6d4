package importer

import (
	"regexp"
	"strings"
)

var (
	keyedEnd  = regexp.MustCompile(`^([^:：=]{1,60})[:：=](.*)$`)
	keyedPair = regexp.MustCompile(`^([\pL\d ]{1,20})[:：=](.+?)(?:[,;|/\t、↔]| [-–—] )\s*([\pL\d ]{1,20})[:：=]([^:：=]+)$`)
	scaleKeys = regexp.MustCompile(`^ *[01] *, *100? *$`)
	codePair  = regexp.MustCompile(`^(?:new )?[\w.]*[(\[{] ?("[^"\\]+"|'[^'\\]+'), ?("[^"\\]+"|'[^'\\]+') ?[)\]}]+[,;]?$`)
)

func mayHaveKey(line string) bool {
	return len(line) <= maxLineBytes && strings.ContainsAny(line, ":：=")
}

// endsInLine reads `Left: Cold, Right: Hot`, `0 = Cold, 10 = Hot` and `new Card("Cold", "Hot");`.
func endsInLine(line string) []string {
	if match := codePair.FindStringSubmatch(line); match != nil {
		return []string{unwrap(match[1]), unwrap(match[2])}
	}
	if !mayHaveKey(line) {
		return nil
	}
	match := keyedPair.FindStringSubmatch(line)
	switch {
	case match == nil:
		return nil
	case scaleKeys.MatchString(match[1] + "," + match[3]):
		return []string{unwrap(match[2]), unwrap(match[4])}
	}
	return orderByKeys([]string{match[1], match[3]}, match[2], match[4])
}

// hasKeyedLines is false for a longer list with one "Left: Right" above a "Right: Wrong".
func hasKeyedLines(lines []string) bool {
	pairs := 0
	for i := 1; i < len(lines); i++ {
		if line, _ := cutListMarker(lines[i-1]); endsInTwoLines(line, lines[i]) != nil {
			pairs++
		}
	}
	return pairs > 1 || len(lines) < 5
}

// endsInTwoLines reads "left: Cold" above "right: Hot".
func endsInTwoLines(line, below string) []string {
	if !mayHaveKey(line) || !mayHaveKey(below) {
		return nil
	}
	below, _ = cutListMarker(below)
	first, second := keyedEnd.FindStringSubmatch(line), keyedEnd.FindStringSubmatch(below)
	if first == nil || second == nil || isWholeCard(first[2]) && isWholeCard(second[2]) {
		return nil
	}
	return orderByKeys([]string{first[1], second[1]}, first[2], second[2])
}

// orderByKeys returns the left value and the right, or nil if the keys do not name two ends.
func orderByKeys(keys []string, values ...string) []string {
	names := nameColumns(keys)
	if !names.sureOfEnds() {
		return nil
	}
	return []string{unwrap(values[names.pairs[0].left]), unwrap(values[names.pairs[0].right])}
}
