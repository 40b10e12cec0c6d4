package referee

// A name is a fair clue, and capital letters show one. That is not true in German,
// so these rules apply only to a language whose file lists "name joiners".

// joinsName reports whether words[i] is the "and" of "Tom and Jerry" or of
// "Beauty and the Beast". It must have a word on either side.
func (l *language) joinsName(words []word, i int) bool {
	if !l.nameJoiners[words[i].key] || !words[i-1].titleCase {
		return false
	}
	next := i + 1
	if l.nameJoiners[words[next].key] && next+1 < len(words) {
		next++
	}
	return words[next].titleCase && !l.stopWords[words[next].key]
}

// isInName reports whether the number words[i] is part of a name, as in "Seven
// Samurai". The word beside it must be an ordinary one: "About Seven" is a number.
func (l *language) isInName(words []word, roles []role, i int) bool {
	if len(l.nameJoiners) == 0 || !words[i].titleCase {
		return false
	}
	before := i - 1
	if before > 0 && words[before].gap == gapApostrophe {
		before-- // "Ocean's Eleven"
	}
	isNamePart := func(at int) bool {
		return at >= 0 && at < len(words) && words[at].titleCase && roles[at] == ordinary
	}
	return isNamePart(before) || isNamePart(i+1)
}
