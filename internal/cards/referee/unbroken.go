package referee

import "strings"

// unbrokenForms returns what may be a word of a label in which nothing shows where words
// end. Most Chinese words have two characters, so every pair counts. One character
// counts if the label has no other, stop words apart: the 冷 of 很冷.
func (l *language) unbrokenForms(label []word) []string {
	var forms []string
	var pieces [][]rune
	for _, w := range label {
		if w.class.unspaced() {
			forms = append(forms, w.key)
		}
		if w.class == kanji {
			pieces = append(pieces, l.cutAtStopWords([]rune(w.key))...)
		}
	}
	for _, piece := range pieces {
		if len(piece) > 1 || len(pieces) == 1 {
			forms = append(forms, string(piece))
		}
		for i := 2; i <= len(piece); i++ {
			forms = append(forms, string(piece[i-2:i]))
		}
	}
	return forms
}

// cutAtStopWords keeps a root whole, so that 的 does not cut 目的.
func (l *language) cutAtStopWords(run []rune) [][]rune {
	const longest = 4
	var marked strings.Builder
	for start, end := 0, 0; start < len(run); start = end {
		for end = min(start+longest, len(run)); ; end-- {
			part := string(run[start:end])
			if l.stopWords[part] {
				marked.WriteByte(' ')
				break
			}
			if l.roots[part] != "" || end == start+1 {
				marked.WriteString(part)
				break
			}
		}
	}
	var pieces [][]rune
	for piece := range strings.FieldsSeq(marked.String()) {
		pieces = append(pieces, []rune(piece))
	}
	return pieces
}
