package referee

// Capitals show a name, and names are fair. German capitalises every noun, so
// only a language that lists "name joiners" is read this way.

// joinsName reports whether words[i] is the "and" of "Tom and Jerry" or of
// "Beauty and the Beast". It must have a word on either side.
func (l *language) joinsName(words []word, i int) bool {
	if !l.nameJoiners[words[i].key] || !words[i-1].titled {
		return false
	}
	next := i + 1
	if l.nameJoiners[words[next].key] && next+1 < len(words) {
		next++
	}
	return words[next].titled && !l.little[words[next].key]
}

// isInName reports whether the number words[i] is part of a name, as in "Seven
// Samurai". The word beside it must say something: "About Seven" is a number.
func (l *language) isInName(words []word, roles []role, i int) bool {
	if len(l.nameJoiners) == 0 || !words[i].titled {
		return false
	}
	before := i - 1
	if before > 0 && words[before].bond == apostrophe {
		before-- // "Ocean's Eleven"
	}
	names := func(at int) bool {
		return at >= 0 && at < len(words) && words[at].titled && roles[at] == ordinary
	}
	return names(before) || names(i+1)
}
