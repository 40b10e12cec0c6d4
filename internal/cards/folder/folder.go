// Package folder reads decks from disk, with the importer that the page uses.
package folder

import (
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"wavelength/internal/cards/deck"
	"wavelength/internal/cards/importer"
	"wavelength/internal/text"
)

// ReadFile imports one file, as importer.Read does. Of a file that is too big, it reads only one byte more than the limit.
func ReadFile(path string, columns ...int) (importer.Result, error) {
	file, err := os.Open(path)
	if err != nil {
		return importer.Result{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, importer.MaxFileBytes+1))
	if err != nil {
		return importer.Result{}, err
	}
	result, err := importer.Read(data, columns...)
	if err != nil {
		return result, fmt.Errorf("%s: %w", path, err)
	}
	return result, nil
}

// Read makes a deck of each file in dir, named after the file. A file with
// no cards is logged and left out. A name that is taken gets a "+".
func Read(dir string, log *slog.Logger) ([]*deck.Deck, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var decks []*deck.Deck
	taken := slices.Concat(deck.IDs, []string{deck.OwnID, ""})
	for _, entry := range entries {
		name := entry.Name()
		path := filepath.Join(dir, name)
		// Skip what is not a plain file or a link to one: opening a pipe would wait for ever.
		if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() || strings.HasPrefix(name, ".") {
			continue
		}
		result, err := ReadFile(path)
		for _, note := range result.Notes {
			log.Info("a note on an extra deck", "file", name, "note", note.String())
		}
		if err != nil {
			log.Warn("an extra deck was left out", "error", err)
			continue
		}
		id := text.Clean(strings.TrimSuffix(name, filepath.Ext(name)))
		for slices.Contains(taken, id) {
			id += "+"
		}
		taken, decks = append(taken, id), append(decks, deck.New(id, result.Cards))
		log.Info("loaded an extra deck", "deck", id, "cards", len(result.Cards))
	}
	return decks, nil
}
