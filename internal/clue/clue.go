// Package clue is the referee: it finds what may make a clue unfair.
package clue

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

// Check returns the findings in order of position. Only a Length finding
// overlaps others. It is safe for concurrent use.
func Check(language, clue string, card Card) []Finding {
	return nil
}
