package referee

import "slices"

// findJoiners returns the joining words that have an idea on either side.
func (l *language) findJoiners(words []word) []span {
	var found []span
	roles := l.roles(words)
	isWord := func(w word) bool { return w.class != symbol }
	for i, w := range words {
		if !l.joiners[w.key] || roles[i] == exception || i == 0 || !slices.ContainsFunc(words[i+1:], isWord) {
			continue
		}
		before, after := words[i-1], words[i+1]
		var inOneName bool
		switch {
		case w.class == symbol: // R&B, C++
			inOneName = w.gap == gapNone && (before.glyphs <= 2 || after.class == symbol)
		case before.isInitial() && after.isInitial() && before.upper && after.upper && i+2 == len(words): // "Q and A"
			inOneName = true
		case w.isInitial() && w.upper && !after.upper: // "vitamina E pura"
			inOneName = true
		default: // hide-and-seek, e-mail
			inOneName = w.gap == gapHyphen || after.gap == gapHyphen
		}
		if !inOneName && !l.joinsName(words, i) {
			found = append(found, w.span)
		}
	}
	return found
}
