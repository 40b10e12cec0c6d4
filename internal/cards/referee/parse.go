package referee

import (
	"fmt"
	"regexp"
	"strings"

	"wavelength/internal/text"
)

func parseLanguage(source string) (*language, error) {
	l := &language{
		stopWords: map[string]bool{}, joiners: map[string]bool{}, phrases: map[string]role{},
		phraseStopWords: map[string]bool{}, nameJoiners: map[string]bool{},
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
	"numbers": number, "numbers when alone": loneNumber, "qualifiers": qualifier, "links": link, "exceptions": exception,
}

var writings = map[string]writing{"spaced": spaced, "mixed scripts": mixedScripts, "unbroken": unbroken}

func (l *language) parseLine(section, line string) error {
	if role, ok := phraseSections[section]; ok {
		for phrase := range strings.SplitSeq(line, ",") {
			l.addPhrase(phrase, role)
		}
		return nil
	}
	entries := strings.Fields(text.Key(line))
	switch section {
	case "writing":
		var known bool
		if l.writing, known = writings[line]; !known {
			return fmt.Errorf("unknown writing %q", line)
		}
	case "stop words":
		addAll(l.stopWords, entries)
	case "joiners":
		addAll(l.joiners, entries)
	case "stop words in a phrase":
		addAll(l.phraseStopWords, entries)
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
		return addEndingSet(&l.endingSets, line)
	case "suffixes":
		return addEndingSet(&l.suffixSets, line)
	case "irregular":
		for group := range strings.SplitSeq(text.Key(line), ",") {
			l.addIrregular(strings.Fields(group))
		}
	case "roots":
		l.addRoots(entries)
	case "number patterns":
		return addPattern(&l.numberPatterns, line)
	case "score patterns":
		return addPattern(&l.scorePatterns, line)
	case "joiner patterns":
		return addPattern(&l.joinPatterns, line)
	case "exception patterns":
		return addPattern(&l.exceptionPatterns, line)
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
