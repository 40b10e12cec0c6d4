// Package filter finds rude words, for the safe room. NOTICE credits its lists.
//
// It matches whole words, so that Cassandra and Essex pass. In a list, a * lets
// an entry be the start or the end of a longer word, and a - marks a phrase that is fine.
package filter

import (
	"cmp"
	"embed"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"wavelength/internal/text"
)

//go:embed words
var files embed.FS

type list struct {
	// whole has every entry without its spaces and stars.
	whole   map[string]bool
	longest int
	starred []starred
	fine    []string
}

type starred struct {
	letters          string
	anyStart, anyEnd bool
}

var lists = sync.OnceValue(func() map[string]*list {
	all := map[string]*list{}
	entries, _ := files.ReadDir("words")
	for _, entry := range entries {
		data, _ := files.ReadFile("words/" + entry.Name())
		all[strings.TrimSuffix(entry.Name(), ".txt")] = parse(string(data))
	}
	return all
})

func parse(data string) *list {
	l := &list{whole: map[string]bool{}}
	for entry := range strings.SplitSeq(strings.ReplaceAll(strings.TrimSpace(data), "\n", ", "), ", ") {
		if entry[0] == '-' {
			l.fine = append(l.fine, " "+strings.Join(words(entry), " ")+" ")
			continue
		}
		s := starred{strings.Join(words(entry), ""), strings.HasPrefix(entry, "*"), strings.HasSuffix(entry, "*")}
		l.whole[s.letters], l.longest = true, max(l.longest, len(s.letters))
		if s.anyStart || s.anyEnd {
			l.starred = append(l.starred, s)
		}
	}
	return l
}

var (
	// The tilde stays, as "cono" is a cone.
	accents = regexp.MustCompile(`([a-z])[\x{300}-\x{302}\x{304}-\x{36f}]+`)
	// A ! inside a word stands for an i.
	innerBang = regexp.MustCompile(`(\pL)!(\pL)`)
)

func words(typed string) []string {
	plain := norm.NFC.String(accents.ReplaceAllString(norm.NFD.String(text.Key(typed)), "$1"))
	return strings.FieldsFunc(innerBang.ReplaceAllString(plain, "${1}i$2"), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("$@🖕", r)
	})
}

var lookalikes = []string{"0", "o", "3", "e", "4", "a", "5", "s", "7", "t", "8", "b", "9", "g", "$", "s", "@", "a"}

var oneAsI, oneAsL = strings.NewReplacer(slices.Concat(lookalikes, []string{"1", "i"})...), strings.NewReplacer(slices.Concat(lookalikes, []string{"1", "l"})...)

// readings lists what a word may stand for: digits for letters, a number stuck to its end, or stretched letters.
func readings(word string) (all []string) {
	if !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsDigit(r) }) {
		return nil
	}
	for _, spelt := range slices.Compact([]string{oneAsI.Replace(word), oneAsL.Replace(word), strings.TrimFunc(word, unicode.IsDigit)}) {
		all = append(all, spelt, unstretched(spelt, 1), unstretched(spelt, 2))
	}
	return slices.Compact(all)
}

// unstretched shortens each run of three or more of one letter.
func unstretched(word string, to int) string {
	var short strings.Builder
	for rest := []rune(word); len(rest) > 0; {
		run := 1
		for run < len(rest) && rest[run] == rest[0] {
			run++
		}
		if run < 3 {
			short.WriteString(string(rest[:run]))
		} else {
			short.WriteString(string(rest[:to]))
		}
		rest = rest[run:]
	}
	return short.String()
}

func (s starred) matches(word string) bool {
	switch {
	case s.anyStart && s.anyEnd:
		return strings.Contains(word, s.letters)
	case s.anyStart:
		return strings.HasSuffix(word, s.letters)
	}
	return strings.HasPrefix(word, s.letters)
}

func (l *list) holds(all []string) bool {
	for i, word := range all {
		for _, reading := range readings(word) {
			if l.whole[reading] || slices.ContainsFunc(l.starred, func(s starred) bool { return s.matches(reading) }) {
				return true
			}
		}
		// Spaces may be inside a word. Stars do not count then, or any two words could hide one.
		for _, next := range all[i+1:] {
			if word += next; len(word) > l.longest {
				break
			}
			if slices.ContainsFunc(readings(word), func(reading string) bool { return l.whole[reading] }) {
				return true
			}
		}
	}
	return false
}

// Rude tells whether text has a rude word of a language, or of English. What is fine in either passes.
func Rude(typed, language string) bool {
	both := slices.Compact([]*list{lists()["en"], cmp.Or(lists()[language], lists()["en"])})
	line := " " + strings.Join(words(typed), " ") + " "
	for _, l := range both {
		for _, phrase := range l.fine {
			line = strings.ReplaceAll(line, phrase, " _ ")
		}
	}
	return slices.ContainsFunc(both, func(l *list) bool { return l.holds(strings.Fields(line)) })
}
