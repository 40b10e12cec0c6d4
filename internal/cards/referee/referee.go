// Package referee finds what may make a clue unfair.
package referee

import (
	"regexp"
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

// Finding is one part of a clue that may be unfair.
type Finding struct {
	Kind  Kind   `json:"kind"`
	Start int    `json:"start"` // in code points of the clue as given
	End   int    `json:"end"`   // exclusive
	Word  string `json:"word"`  // the clue from Start to End
	Firm  bool   `json:"firm"`  // refused under "strict": card words, synonyms and a score in digits
}

// MaxWords is the most words that a clue has without a Length finding.
const MaxWords = 8

// Check returns the findings in order of position. Only a Length finding, which
// spans the whole clue, overlaps others. A language that the referee does not
// know is read as English. It is safe for concurrent use.
func Check(language, clue string, card Card) []Finding {
	own := languageFor(language)
	lang := own.forSpacedWords()
	glyphs := readGlyphs(clue)
	words := lang.split(glyphs)
	unspacedText := newUnspacedClue(glyphs, own)

	// Of two findings that overlap, the first is kept, so firm ones are added first.
	report := report{clue: []rune(clue)}
	report.add(CardWord, true, lang.find(words, lang.cardTerms(card)))
	report.add(CardWord, true, unspacedText.findWordsOf(card.Left, card.Right))
	report.add(Synonym, true, lang.find(words, lang.synonymTerms(card.Synonyms)))
	report.add(Synonym, true, unspacedText.findPhrases(card.Synonyms))
	inDigits, inWords := lang.findNumbers(words)
	scores := own.match(glyphs, append([]*regexp.Regexp{scoreInSigns}, own.scorePatterns...))
	for _, s := range inDigits {
		report.add(Number, lang.isBareNumber(words) || slices.ContainsFunc(scores, s.overlaps), []span{s})
	}
	report.add(Number, false, inWords)
	report.add(Number, false, unspacedText.findNumbers())
	report.add(Joined, false, lang.findJoiners(words))
	report.add(Joined, false, unspacedText.findJoiners())
	if own.countWords(words) > MaxWords {
		report.findings = append(report.findings, Finding{Kind: Length, End: len(report.clue), Word: string(report.clue)})
	}
	slices.SortStableFunc(report.findings, func(a, b Finding) int { return a.Start - b.Start })
	return report.findings
}

// span is a part of the clue, in code points.
type span struct{ start, end int }

func (s span) overlaps(other span) bool { return s.start < other.end && other.start < s.end }

type report struct {
	clue     []rune
	findings []Finding
}

func (r *report) add(kind Kind, firm bool, spans []span) {
	for _, s := range spans {
		overlaps := func(f Finding) bool { return s.overlaps(span{f.Start, f.End}) }
		if !slices.ContainsFunc(r.findings, overlaps) {
			r.findings = append(r.findings, Finding{kind, s.start, s.end, string(r.clue[s.start:s.end]), firm})
		}
	}
}
