package deck

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
)

//go:embed builtin
var builtin embed.FS

// Languages lists the folders of builtin. The first, English, is the default.
var Languages = languagesIn(builtin)

func languagesIn(files fs.FS) []string {
	folders, _ := fs.ReadDir(files, "builtin") // The program does not compile without it.
	codes := []string{"en"}
	for _, folder := range folders {
		if folder.Name() != codes[0] {
			codes = append(codes, folder.Name())
		}
	}
	return codes
}

func readLanguage(files fs.FS, code string) (language, error) {
	l := language{ids: map[Card]cardID{}, wordings: map[cardID]wording{}}
	for _, id := range IDs {
		d, err := readDeck(files, code, id)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return l, err
		}
		l.decks = append(l.decks, d)
		if d.translated() {
			for i, card := range d.Cards {
				at := cardID{id, d.slots[i]}
				l.ids[card], l.wordings[at] = at, wording{card, d.synonyms[card]}
			}
		}
	}
	return l, errors.Join(
		readRows(files, code, "categories", func(row []string) error {
			l.categories = append(l.categories, row[0])
			return wantFields(row, 1)
		}),
		readRows(files, code, "practice", func(row []string) error {
			if err := wantFields(row, 4); err != nil {
				return err
			}
			target, err := strconv.Atoi(row[3])
			l.puzzles = append(l.puzzles, Puzzle{Card{Left: row[0], Right: row[1]}, row[2], target})
			return err
		}),
	)
}

// readDeck wants ids that count up from 1, so that none can be moved or used again.
// A card that was cut leaves its id alone on a line.
func readDeck(files fs.FS, code, id string) (*Deck, error) {
	d := newDeck(id, 0)
	d.Language, d.synonyms = code, map[Card][]string{}
	return d, readRows(files, code, id, func(row []string) error {
		if next := strconv.Itoa(d.size + 1); row[0] != next {
			return fmt.Errorf("the id is %q, want %s: add a card at the end, and cut one by leaving its id", row[0], next)
		}
		if len(row) == 1 {
			d.size++
			return nil
		}
		if err := wantFields(row, 4); err != nil {
			return err
		}
		card := Card{Left: row[1], Right: row[2]}
		if !d.add(card, card.Key()) {
			return errors.New("an earlier card has the same ends")
		}
		d.synonyms[card] = splitTrimmed(row[3], ",")
		return nil
	})
}

func readRows(files fs.FS, code, name string, read func(row []string) error) error {
	path := "builtin/" + code + "/" + name + ".txt"
	data, err := fs.ReadFile(files, path)
	if err != nil {
		return err
	}
	for i, line := range splitTrimmed(string(data), "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		if err := read(splitTrimmed(line, "|")); err != nil {
			return fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
	}
	return nil
}

func wantFields(row []string, n int) error {
	if len(row) != n || slices.Contains(row, "") {
		return fmt.Errorf("want %d fields, none of them empty", n)
	}
	return nil
}

func splitTrimmed(s, separator string) []string {
	parts := strings.Split(s, separator)
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	return parts
}
