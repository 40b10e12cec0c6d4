package referee

import (
	"embed"
	"fmt"
	"regexp"
	"strings"
	"sync"
)

//go:embed languages/*.txt
var languageFiles embed.FS

// language holds one file of the languages folder. docs/referee.md describes
// the sections.
type language struct {
	stopWords       map[string]bool
	phraseStopWords map[string]bool
	joiners         map[string]bool
	nameJoiners     map[string]bool
	prefixes        []string
	endingSets      []endingSet
	irregular       map[string]string // from a form to its plain word
	roots           map[string]string // from every spelling of a root to the root
	respell         *strings.Replacer

	phrases       map[string]role
	longestPhrase int // in words

	numberPatterns, joinPatterns, exceptionPatterns []*regexp.Regexp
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

// languageFor returns the rules for words that have spaces between them. In a
// Japanese clue such words are mostly English.
func languageFor(tag string) (lang *language, isJapanese bool) {
	code, _, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(tag, "_", "-")), "-")
	if known, ok := languages()[code]; ok && code != "ja" {
		return known, false
	}
	return languages()["en"], code == "ja"
}
