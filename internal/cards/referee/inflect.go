package referee

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// A word loses only the endings that its language lists. A stemmer is not exact
// enough to refuse a clue: Snowball does not shorten "colder", and it gives
// "universe" and "university" the same stem.

// endingSet is a set of endings that one stem takes. The first makes the plain word.
type endingSet struct {
	stem    *regexp.Regexp
	endings []string
}

func addEndingSet(sets *[]endingSet, line string) error {
	pattern, list, _ := strings.Cut(line, " : ")
	endings := strings.Fields(list)
	if len(endings) < 2 {
		return fmt.Errorf(`%q is not "stem pattern : ending ending ..."`, line)
	}
	stem, err := regexp.Compile("(?:" + strings.TrimSpace(pattern) + ")$")
	if err != nil {
		return err
	}
	for i, ending := range endings {
		endings[i] = strings.TrimPrefix(ending, "-")
		if plain := withoutAccents(endings[i]); plain != endings[i] {
			endings = append(endings, plain)
		}
	}
	*sets = append(*sets, endingSet{stem, endings})
	return nil
}

func (l *language) addIrregular(forms []string) {
	for _, form := range forms {
		l.irregular[form] = forms[0]
		l.irregular[l.respell.Replace(form)] = forms[0]
	}
}

func (l *language) addRoots(roots []string) {
	for _, root := range roots {
		l.roots[root] = root
		for _, spelling := range l.spellings(root) {
			if _, taken := l.roots[spelling]; !taken {
				l.roots[spelling] = root
			}
		}
	}
}

// spellings returns key as typed, then as typed on a keyboard without accents.
func (l *language) spellings(key string) []string {
	return slices.Compact([]string{key, withoutAccents(key), withoutAccents(l.respell.Replace(key))})
}

// lemmas are the plain words of which a word may be a form. Two words are the
// same word if they share one.
type lemmas []string

func (a lemmas) overlaps(b lemmas) bool {
	return slices.ContainsFunc(a, func(lemma string) bool { return slices.Contains(b, lemma) })
}

func (l *language) lemmasOf(key string) lemmas {
	var all lemmas
	for _, spelling := range l.spellings(key) {
		for _, candidate := range withoutEndings(spelling, l.endingSets) {
			// Stop at a root: "flowers" is a form of "flower", but not of "flow".
			if root, ok := l.roots[candidate]; ok {
				if plain, ok := l.irregular[root]; ok {
					return lemmas{root, withoutAccents(plain)}
				}
				return lemmas{root}
			}
			all = append(all, withoutAccents(candidate))
			if plain, ok := l.irregular[candidate]; ok {
				all = append(all, withoutEndings(withoutAccents(plain), l.endingSets)...)
			}
		}
	}
	return all
}

// withoutEndings returns spelling, then what is left of it without each ending that fits.
func withoutEndings(spelling string, sets []endingSet) []string {
	candidates := []string{spelling}
	for _, p := range sets {
		for _, ending := range p.endings[1:] {
			if stem, ok := strings.CutSuffix(spelling, ending); ok && p.stem.MatchString(stem) {
				candidates = append(candidates, stem+p.endings[0])
			}
		}
	}
	return candidates
}

// With fewer letters after it, "un" is probably not a prefix: "unit", "uncle".
const shortestAfterPrefix = 4

// cardLemmas is clueLemmas, also without a suffix: "Dangerous" forbids "danger". A clue's
// words keep their suffixes, since too many only look derived: "party", "portable".
func (l *language) cardLemmas(key string) lemmas {
	all := l.clueLemmas(key)
	for _, lemma := range slices.Clone(all) {
		if _, isRoot := l.roots[lemma]; !isRoot {
			for _, root := range withoutEndings(lemma, l.suffixSets)[1:] {
				all = append(all, l.lemmasOf(root)...)
			}
		}
	}
	return all
}

// clueLemmas is lemmasOf, also without a prefix or repeated letters: "unhappy", "hooot".
func (l *language) clueLemmas(key string) lemmas {
	all := l.lemmasOf(key)
	if _, isRoot := l.roots[all[0]]; isRoot {
		return all
	}
	for _, prefix := range l.prefixes {
		if rest, ok := strings.CutPrefix(key, prefix); ok && utf8.RuneCountInString(rest) >= shortestAfterPrefix {
			all = append(all, l.lemmasOf(rest)...)
		}
	}
	if once := shortenRepeats(key, 1); once != key {
		all = slices.Concat(all, l.lemmasOf(once), l.lemmasOf(shortenRepeats(key, 2)))
	}
	return all
}

// shortenRepeats shortens every run of three or more equal letters to keep letters.
func shortenRepeats(key string, keep int) string {
	runes := []rune(key)
	var short []rune
	for start, end := 0, 0; start < len(runes); start = end {
		for end < len(runes) && runes[end] == runes[start] {
			end++
		}
		if end-start >= 3 {
			start = end - keep
		}
		short = append(short, runes[start:end]...)
	}
	return string(short)
}
