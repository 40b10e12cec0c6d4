package importer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

func count[T any](items []T, matches func(T) bool) (n int) {
	for _, item := range items {
		if matches(item) {
			n++
		}
	}
	return n
}

func all[T any](items []T, matches func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !matches(item) })
}

// mostly reports whether two thirds of the items match.
func mostly[T any](items []T, matches func(T) bool) bool {
	return count(items, matches)*100 > len(items)*66
}

func filter[T any](items []T, matches func(T) bool) (found []T) {
	for _, item := range items {
		if matches(item) {
			found = append(found, item)
		}
	}
	return found
}

// filled returns the cells that are not empty.
func filled(cells []string) []string {
	if !slices.Contains(cells, "") {
		return cells
	}
	return filter(cells, func(cell string) bool { return cell != "" })
}

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func lastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

func capitalised(s string) bool { return unicode.IsUpper(firstRune(s)) }
