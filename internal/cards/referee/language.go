package referee

import (
	"cmp"
	"embed"
	"fmt"
	"regexp"
	"strings"
	"sync"
)

//go:embed languages/*.txt
var languageFiles embed.FS

// writing is how a language shows where a word ends.
type writing int

const (
	spaced       writing = iota
	mixedScripts         // by a change of script, as in Japanese
	unbroken             // not at all, as in Chinese
)

// language holds one file of the languages folder. en.txt describes the sections.
type language struct {
	writing         writing
	stopWords       map[string]bool
	phraseStopWords map[string]bool
	joiners         map[string]bool
	nameJoiners     map[string]bool
	prefixes        []string
	endingSets      []endingSet
	suffixSets      []endingSet
	irregular       map[string]string // from a form to its plain word
	roots           map[string]string // from every spelling of a root to the root
	respell         *strings.Replacer

	phrases       map[string]role
	longestPhrase int // in words

	numberPatterns, scorePatterns, joinPatterns, exceptionPatterns []*regexp.Regexp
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
			return nil, fmt.Errorf("referee: %s: %w", file.Name(), err)
		}
	}
	return all, nil
}

func languageFor(tag string) *language {
	code, _, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(tag, "_", "-")), "-")
	return cmp.Or(languages()[code], languages()["en"])
}

// forSpacedWords returns the rules for words that have spaces between them. In a
// language without spaces, such words are mostly English.
func (l *language) forSpacedWords() *language {
	if l.writing == spaced {
		return l
	}
	return languages()["en"]
}
