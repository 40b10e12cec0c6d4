package deck

import (
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

//go:embed builtin
var builtin embed.FS

// Every language has every theme, so a room's choice of decks survives a change of language.
var (
	Languages = []string{"en", "es", "fr", "de", "pt", "ja"}
	Themes    = []string{"everyday", "food", "pop", "people", "world", "work", "kids", "tricky"}
)

// Puzzle is a ready-made clue for practice, with its model-labelled position.
type Puzzle struct {
	Card   Card
	Clue   string
	Target int
}

// Library is everything that a server can deal.
type Library struct {
	decks      []*Deck
	categories map[string][]string
	puzzles    map[string][]Puzzle
}

// Load reads the built-in files and adds the server owner's extra decks.
func Load(extra ...*Deck) (*Library, error) {
	l := &Library{categories: map[string][]string{}, puzzles: map[string][]Puzzle{}}
	for _, language := range Languages {
		if err := l.loadLanguage(language); err != nil {
			return nil, err
		}
	}
	l.decks = append(l.decks, extra...)
	return l, nil
}

// Decks lists what a room in a language can choose from.
func (l *Library) Decks(language string) []*Deck {
	return slices.DeleteFunc(slices.Clone(l.decks), func(d *Deck) bool { return d.Language != language && d.Language != "" })
}

// Categories lists the suggestions for Numbers.
func (l *Library) Categories(language string) []string { return l.categories[language] }

// Puzzles lists the ready-made clues.
func (l *Library) Puzzles(language string) []Puzzle { return l.puzzles[language] }

func (l *Library) loadLanguage(language string) error {
	for _, theme := range Themes {
		rows, err := readRows(language, theme, 3)
		if err != nil {
			return err
		}
		cards, synonyms := make([]Card, len(rows)), make(map[Card][]string, len(rows))
		for i, row := range rows {
			cards[i] = Card{row[0], row[1]}
			synonyms[cards[i]] = splitTrimmed(row[2], ",")
		}
		d := New(theme, cards)
		d.Language, d.synonyms = language, synonyms
		l.decks = append(l.decks, d)
	}
	rows, err := readRows(language, "categories", 1)
	if err != nil {
		return err
	}
	l.categories[language] = slices.Concat(rows...)
	if rows, err = readRows(language, "practice", 4); err != nil {
		return err
	}
	for _, row := range rows {
		target, err := strconv.Atoi(row[3])
		if err != nil {
			return fmt.Errorf("practice clue %q: %w", row[2], err)
		}
		l.puzzles[language] = append(l.puzzles[language], Puzzle{Card{row[0], row[1]}, row[2], target})
	}
	return nil
}

func readRows(language, name string, columns int) ([][]string, error) {
	path := "builtin/" + language + "/" + name + ".txt"
	data, err := builtin.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var rows [][]string
	for i, line := range splitTrimmed(string(data), "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		row := splitTrimmed(line, "|")
		if len(row) != columns {
			return nil, fmt.Errorf("%s:%d: %d fields, want %d", path, i+1, len(row), columns)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

func splitTrimmed(s, separator string) []string {
	parts := strings.Split(s, separator)
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	return parts
}
