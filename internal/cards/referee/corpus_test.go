package referee

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// example is one labelled clue. A fair one has no kind.
type example struct {
	language, clue string
	card           Card
	kind           Kind
}

func readCorpus(tb testing.TB, name string) []example {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", name, "*.txt"))
	if err != nil || len(paths) == 0 {
		tb.Fatalf("no corpus %q: %v", name, err)
	}
	var examples []example
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		var card Card
		for line := range strings.Lines(string(source)) {
			if header, ok := strings.CutPrefix(line, "@"); ok {
				fields := append(splitTrimmed(header, "|"), "")
				card = Card{fields[0], fields[1], splitTrimmed(fields[2], ",")}
				continue
			}
			if strings.HasPrefix(line, "#") {
				continue
			}
			label, clues, _ := strings.Cut(line, ":")
			kind := Kind(label)
			if label == "fair" {
				kind = ""
			} else if !slices.Contains(Kinds, kind) {
				tb.Fatalf("%s: unknown label in %q", path, line)
			}
			for _, clue := range splitTrimmed(clues, "|") {
				examples = append(examples, example{strings.TrimSuffix(filepath.Base(path), ".txt"), clue, card, kind})
			}
		}
	}
	return examples
}

func splitTrimmed(s, separator string) []string {
	parts := strings.Split(s, separator)
	for i, part := range parts {
		parts[i] = strings.TrimSpace(part)
	}
	return parts
}

// tally keeps the referee's mistakes. An unfair clue is caught only by a
// finding of the kind that it is labelled with.
type tally struct {
	fair, unfair, refused int
	falseAlarms, misses   []string
}

func judge(examples []example, language string) tally {
	var t tally
	for _, e := range examples {
		if language != "" && e.language != language {
			continue
		}
		findings := Check(e.language, e.clue, e.card)
		mistake := fmt.Sprintf("%s %q on %s ↔ %s: want %q, got %v", e.language, e.clue, e.card.Left, e.card.Right, e.kind, findings)
		if e.kind != "" {
			t.unfair++
			if !slices.ContainsFunc(findings, func(f Finding) bool { return f.Kind == e.kind }) {
				t.misses = append(t.misses, mistake)
			}
			continue
		}
		t.fair++
		if len(findings) > 0 {
			t.falseAlarms = append(t.falseAlarms, mistake)
		}
		if slices.ContainsFunc(findings, func(f Finding) bool { return f.Firm }) {
			t.refused++
		}
	}
	return t
}

func (t tally) String() string {
	return fmt.Sprintf("%d of %d fair clues flagged (%d firmly), %d of %d unfair clues caught",
		len(t.falseAlarms), t.fair, t.refused, t.unfair-len(t.misses), t.unfair)
}

func TestEveryLanguageJudgesItsTuningCorpusRightly(t *testing.T) {
	examples := readCorpus(t, "tuning")
	for language := range languages() {
		result := judge(examples, language)
		t.Log(language, result)
		if result.fair < 30 || result.unfair < 30 {
			t.Errorf("%s needs at least 30 fair and 30 unfair clues", language)
		}
		for _, mistake := range slices.Concat(result.falseAlarms, result.misses) {
			t.Error(mistake)
		}
	}
}

// The held-out clues measure the referee, so they set bounds and need not all pass.
func TestHeldOutCluesAreMostlyJudgedRightly(t *testing.T) {
	examples := readCorpus(t, "heldout")
	result := judge(examples, "")
	t.Log("all:", result)
	for _, language := range slices.Sorted(maps.Keys(languages())) {
		t.Log(language+":", judge(examples, language))
	}
	t.Log("\n" + strings.Join(slices.Concat(result.falseAlarms, result.misses), "\n"))
	if 100*len(result.falseAlarms) > 4*result.fair || 100*len(result.misses) > 12*result.unfair {
		t.Error("want at most 4% of fair clues flagged and 12% of unfair clues missed")
	}
}
