package referee

import (
	"embed"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"wavelength/internal/text"
)

//go:embed languages/*.txt
var languageFiles embed.FS

// language holds one file of the languages folder. docs/referee.md describes
// the sections.
type language struct {
	little         map[string]bool
	littleInPhrase map[string]bool
	joiners        map[string]bool
	nameJoiners    map[string]bool
	prefixes       []string
	paradigms      []paradigm
	irregular      map[string]string // a form's plain word
	roots          map[string]string // each root, under every spelling
	respell        *strings.Replacer

	phrases       map[string]role
	longestPhrase int // in words

	numberPatterns, joinPatterns, innocentPatterns []*regexp.Regexp
}

var languages = sync.OnceValue(func() map[string]*language {
	all, err := loadLanguages()
	if err != nil {
		panic(err) // The files are part of the program, and every test loads them.
	}
	return all
})

func loadLanguages() (map[string]*language, error) {
	files, err := languageFiles.ReadDir("languages")
	if err != nil {
		return nil, err
	}
	all := map[string]*language{}
	for _, file := range files {
		source, err := languageFiles.ReadFile("languages/" + file.Name())
		if err != nil {
			return nil, err
		}
		if all[strings.TrimSuffix(file.Name(), ".txt")], err = parseLanguage(string(source)); err != nil {
			return nil, fmt.Errorf("clue: %s: %w", file.Name(), err)
		}
	}
	return all, nil
}

// languageFor returns the rules for words that are set apart by spaces. In a
// Japanese clue such words are mostly English.
func languageFor(tag string) (lang *language, isJapanese bool) {
	code, _, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(tag, "_", "-")), "-")
	if known, ok := languages()[code]; ok && code != "ja" {
		return known, false
	}
	return languages()["en"], code == "ja"
}

func parseLanguage(source string) (*language, error) {
	l := &language{
		little: map[string]bool{}, joiners: map[string]bool{}, phrases: map[string]role{},
		littleInPhrase: map[string]bool{}, nameJoiners: map[string]bool{},
		irregular: map[string]string{}, roots: map[string]string{}, respell: strings.NewReplacer(),
	}
	var section string
	for i, line := range strings.Split(source, "\n") {
		line = strings.TrimSpace(line)
		switch {
		case line == "", strings.HasPrefix(line, "#"):
		case strings.HasPrefix(line, "== "):
			section = line[len("== "):]
		default:
			if err := l.parseLine(section, line); err != nil {
				return nil, fmt.Errorf("line %d: %w", i+1, err)
			}
		}
	}
	return l, nil
}

var phraseSections = map[string]role{
	"numbers": number, "numbers when alone": loneNumber, "hedges": hedge, "links": link, "innocent": innocent,
}

func (l *language) parseLine(section, line string) error {
	if role, ok := phraseSections[section]; ok {
		for phrase := range strings.SplitSeq(line, ",") {
			l.addPhrase(phrase, role)
		}
		return nil
	}
	entries := strings.Fields(text.Key(line))
	switch section {
	case "little":
		addAll(l.little, entries)
	case "joiners":
		addAll(l.joiners, entries)
	case "little in a phrase":
		addAll(l.littleInPhrase, entries)
	case "name joiners":
		addAll(l.nameJoiners, entries)
	case "prefixes":
		l.prefixes = append(l.prefixes, entries...)
	case "respell":
		if len(entries)%2 != 0 {
			return fmt.Errorf("%q is not a list of pairs", line)
		}
		l.respell = strings.NewReplacer(entries...)
	case "endings":
		return l.addParadigm(line)
	case "irregular":
		for group := range strings.SplitSeq(text.Key(line), ",") {
			l.addIrregular(strings.Fields(group))
		}
	case "roots":
		l.addRoots(entries)
	case "number patterns":
		return addPattern(&l.numberPatterns, line)
	case "joiner patterns":
		return addPattern(&l.joinPatterns, line)
	case "innocent patterns":
		return addPattern(&l.innocentPatterns, line)
	default:
		return fmt.Errorf("unknown section %q", section)
	}
	return nil
}

func addAll(set map[string]bool, entries []string) {
	for _, entry := range entries {
		set[entry] = true
	}
}

func addPattern(patterns *[]*regexp.Regexp, source string) error {
	pattern, err := regexp.Compile(source)
	if err == nil {
		*patterns = append(*patterns, pattern)
	}
	return err
}
