// Package referee finds what may make a clue unfair.
package referee

import (
	"math"
	"slices"
)

// Kind names one way in which a clue can be unfair.
type Kind string

// The kinds of finding.
const (
	CardWord Kind = "card_word"
	Synonym  Kind = "synonym"
	Number   Kind = "number"
	Joined   Kind = "joined"
	Length   Kind = "length"
)

// Kinds lists every Kind.
var Kinds = []Kind{CardWord, Synonym, Number, Joined, Length}

// Card is the spectrum that a clue is for. Synonyms are words or short
// phrases, and may be missing. A game without cards passes the zero Card.
type Card struct {
	Left, Right string
	Synonyms    []string
}

// Finding is one objection to a clue.
type Finding struct {
	Kind  Kind   `json:"kind"`
	Start int    `json:"start"` // in code points of the clue as given
	End   int    `json:"end"`   // exclusive
	Word  string `json:"word"`  // the clue from Start to End
	Firm  bool   `json:"firm"`  // refused under "strict": card words, synonyms and digits
}

// MaxWords is the most words that a clue has without a Length finding.
const MaxWords = 8

// Check returns the findings in order of position. Only a Length finding, which
// spans the whole clue, overlaps others. A language that the referee does not
// know is read as English. It is safe for concurrent use.
func Check(language, clue string, card Card) []Finding {
	lang, isJapanese := languageFor(language)
	glyphs := readGlyphs(clue)
	words := lang.split(glyphs)
	runs := newUnspaced(glyphs, isJapanese)

	// What is added first wins an overlap, so firm findings lead.
	report := report{clue: []rune(clue)}
	report.add(CardWord, true, lang.find(words, lang.cardTerms(card)))
	report.add(CardWord, true, runs.findWordsOf(card.Left, card.Right))
	report.add(Synonym, true, lang.find(words, lang.synonymTerms(card.Synonyms)))
	report.add(Synonym, true, runs.findPhrases(card.Synonyms))
	inDigits, inWords := lang.findNumbers(words)
	report.add(Number, true, inDigits)
	report.add(Number, false, inWords)
	report.add(Number, false, runs.findNumbers())
	report.add(Joined, false, lang.findJoiners(words))
	report.add(Joined, false, runs.findJoiners())
	if countWords(words) > MaxWords {
		report.findings = append(report.findings, Finding{Kind: Length, End: len(report.clue), Word: string(report.clue)})
	}
	slices.SortStableFunc(report.findings, func(a, b Finding) int { return a.Start - b.Start })
	return report.findings
}

// span is a stretch of the clue, in code points.
type span struct{ start, end int }

type report struct {
	clue     []rune
	findings []Finding
}

func (r *report) add(kind Kind, firm bool, spans []span) {
	for _, s := range spans {
		overlaps := func(f Finding) bool { return f.Start < s.end && s.start < f.End }
		if !slices.ContainsFunc(r.findings, overlaps) {
			r.findings = append(r.findings, Finding{kind, s.start, s.end, string(r.clue[s.start:s.end]), firm})
		}
	}
}

// Scripts without spaces are measured in characters: so many make a word.
const (
	japanesePerWord = 3
	thaiPerWord     = 5
)

// countWords takes "room-temperature", "l'eau" and "7/10" for one word each.
func countWords(words []word) int {
	var count, japanese, thai int
	for i, w := range words {
		switch {
		case w.class == symbol:
		case w.class == southeastAsian:
			thai += w.glyphs
		case w.class.unspaced():
			japanese += w.glyphs
		case w.bond == loose, words[i-1].class == symbol:
			count++
		}
	}
	return count + int(math.Ceil(float64(japanese)/japanesePerWord+float64(thai)/thaiPerWord))
}
