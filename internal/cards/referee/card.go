package referee

import "slices"

// term is a word or phrase that a clue must not contain, as the lemmas of each word.
type term []lemmas

// cardTerms returns the words of a card, without its stop words.
func (l *language) cardTerms(card Card) []term {
	left, right := l.words(card.Left), l.words(card.Right)
	terms := slices.Concat(l.labelTerms(left), l.labelTerms(right))
	if len(terms) == 0 {
		// On In ↔ Out the stop words are the only words, so they count.
		for _, label := range [][]word{left, right} {
			if len(label) == 1 && label[0].class == letter {
				terms = append(terms, term{exactLemma(label[0])})
			}
		}
	}
	return terms
}

// shortestPhrase is in words. "Like" is a card word of "Like it", but not of "Sinks like a stone".
const shortestPhrase = 3

func (l *language) labelTerms(label []word) []term {
	isPhrase := len(label) >= shortestPhrase && slices.ContainsFunc(label, func(w word) bool {
		return l.isContentWord(w) && !l.phraseStopWords[w.key]
	})
	var terms []term
	for i, w := range label {
		if parts, key := compoundAt(label, i); len(parts) > 1 && w.class == letter {
			terms = append(terms, term{l.lemmasOf(key)})
		}
		isUnit := i > 0 && w.gap == gapNone && label[i-1].class == digit // the "th" of "20th"
		isStopWord := isPhrase && l.phraseStopWords[w.key]
		if l.isContentWord(w) && !isUnit && !isStopWord {
			terms = append(terms, term{l.cardLemmas(w.key)})
		}
	}
	return terms
}

func (l *language) isContentWord(w word) bool {
	const oneLatinLetter = 1 // in bytes: one Hangul syllable can be a word
	return (w.class == letter || w.class == symbol) && len(withoutAccents(w.key)) > oneLatinLetter && !l.stopWords[w.key]
}

// synonymTerms keeps each phrase whole, so that "piece of cake" does not forbid "cake".
func (l *language) synonymTerms(synonyms []string) []term {
	var terms []term
	for _, synonym := range synonyms {
		words := l.words(synonym)
		if !slices.ContainsFunc(words, l.isContentWord) {
			continue
		}
		var phrase term
		for _, w := range words {
			phrase = append(phrase, append(l.lemmasOf(w.key), exactLemma(w)...))
		}
		terms = append(terms, phrase)
		if parts, key := compoundAt(words, 0); len(parts) > 1 && len(parts) == len(words) {
			terms = append(terms, term{l.lemmasOf(key)})
		}
	}
	slices.SortStableFunc(terms, func(a, b term) int { return len(b) - len(a) })
	return terms
}

// find returns where the clue's words spell one of the terms.
func (l *language) find(words []word, terms []term) []span {
	if len(terms) == 0 {
		return nil
	}
	clue := make([]lemmas, len(words))
	for i, w := range words {
		if clue[i] = exactLemma(w); !l.stopWords[w.key] {
			clue[i] = l.clueLemmas(w.key)
		}
	}
	var found []span
	for i, w := range words {
		var compound lemmas
		parts := words[i : i+1]
		if w.gap == gapSpace || w.gap == gapApostrophe {
			var key string
			if parts, key = compoundAt(words, i); len(parts) > 1 {
				compound = l.lemmasOf(key)
			}
		}
		for _, t := range terms {
			switch end := i + len(t); {
			case len(t) == 1 && compound.overlaps(t[0]):
				found = append(found, spanOf(parts))
			case end <= len(words) && slices.EqualFunc(clue[i:end], t, lemmas.overlaps):
				found = append(found, spanOf(words[i:end]))
			}
		}
	}
	return found
}

// exactLemma lets a stop word match only itself: "schon" is not "schön",
// nor "sur" "sûr". The space keeps it apart from every other lemma.
func exactLemma(w word) lemmas { return lemmas{" " + w.key} }
