package referee

import "strings"

// gap is what stands between a word and the one before it.
type gap int

const (
	gapSpace gap = iota // or any punctuation that is not listed below
	gapNone             // the 2 of R2
	gapHyphen
	gapApostrophe
	gapPoint // the point of 3.5 or of h.o.t
)

// word is a run of glyphs of one class, or one symbol.
type word struct {
	span
	class     class
	key       string
	glyphs    int
	upper     bool // it starts with a capital
	titleCase bool // it starts with a capital and ends without one
	gap       gap
}

func (w word) isInitial() bool { return w.class == letter && w.glyphs == 1 }

func (l *language) words(s string) []word { return l.split(readGlyphs(s)) }

func (l *language) split(glyphs []glyph) []word {
	var words []word
	for start, end := 0, 0; start < len(glyphs); start = end {
		first := glyphs[start]
		end = start + 1
		if first.class == space || first.class == punctuation {
			continue
		}
		for first.class != symbol && end < len(glyphs) && glyphs[end].class == first.class {
			end++
		}
		titleCase := first.upper && !glyphs[end-1].upper
		w := word{span{first.start, glyphs[end-1].end}, first.class, keyOf(glyphs[start:end]), end - start, first.upper, titleCase, gapSpace}
		if len(words) > 0 {
			last := &words[len(words)-1]
			w.gap = gapBetween(*last, glyphs[start-1], w)
			// Keep "won't" whole, so that it does not match "won".
			if whole := last.key + "'" + w.key; w.gap == gapApostrophe && l.stopWords[whole] {
				last.key, last.end, last.glyphs = whole, w.end, last.glyphs+1+w.glyphs
				continue
			}
		}
		words = append(words, w)
	}
	return words
}

func gapBetween(last word, before glyph, next word) gap {
	switch {
	case last.class.unspaced() || next.class.unspaced():
		return gapSpace
	case last.end == next.start:
		return gapNone
	case last.end != before.start || before.class == space:
		return gapSpace
	case before.key == "-":
		return gapHyphen
	case before.key == "'":
		return gapApostrophe
	case last.class == digit && next.class == digit, last.isInitial() && next.isInitial():
		return gapPoint
	}
	return gapSpace
}

func keyOf(glyphs []glyph) string {
	var key strings.Builder
	for _, g := range glyphs {
		key.WriteString(g.key)
	}
	return key.String()
}

// compoundAt returns the words that are joined from words[i] on, as in
// "sci-fi", and their spelling as one word.
func compoundAt(words []word, i int) (parts []word, key string) {
	end := i + 1
	for end < len(words) && words[end].gap != gapSpace && words[end].gap != gapApostrophe && words[end].class != symbol {
		end++
	}
	var spelling strings.Builder
	for _, w := range words[i:end] {
		spelling.WriteString(w.key)
	}
	return words[i:end], spelling.String()
}

func spanOf(words []word) span { return span{words[0].start, words[len(words)-1].end} }
