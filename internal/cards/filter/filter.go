// Package filter finds rude words, for the safe room.
package filter

import (
	"embed"
	"strings"
	"sync"
	"unicode"

	"wavelength/internal/text"
)

//go:embed words
var files embed.FS

var english = sync.OnceValue(func() map[string]bool {
	data, _ := files.ReadFile("words/en.txt")
	words := map[string]bool{}
	for line := range strings.Lines(string(data)) {
		if line[0] != '#' {
			words[strings.Join(split(line), "")] = true
		}
	}
	return words
})

var lookalikes = strings.NewReplacer("0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t", "$", "s", "@", "a")

func split(typed string) []string {
	return strings.FieldsFunc(lookalikes.Replace(text.Key(typed)), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
}

// Rude tells whether a word, or several in a row when joined, is on the English list.
func Rude(typed, _ string) bool {
	words := split(typed)
	for from := range words {
		for to := from + 1; to <= len(words); to++ {
			if english()[strings.Join(words[from:to], "")] {
				return true
			}
		}
	}
	return false
}
