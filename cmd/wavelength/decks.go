package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"

	"wavelength/internal/cards/deck"
	"wavelength/internal/cards/folder"
	"wavelength/internal/cards/importer"
)

func checkDeck(args []string) error {
	f := newFlags("deck")
	var columns []int
	f.Func("columns", "the `NUMBERS` of a table's left and right columns, such as 2,4", func(choice string) (err error) {
		columns, err = importer.ParseColumns(choice)
		return err
	})
	rest, err := f.parse(args, "check FILE", "a FILE")
	if err != nil {
		return err
	}
	if rest[0] != "check" {
		return usageError{errors.New("the only deck command is: deck check FILE")}
	}
	result, err := folder.ReadFile(rest[1], columns...)
	for _, note := range result.Notes {
		fmt.Fprintln(os.Stderr, note)
	}
	for _, card := range result.Cards {
		fmt.Printf("%s\t%s\n", card.Left, card.Right)
	}
	return err
}

func loadLibrary(dir string, log *slog.Logger) (*deck.Library, error) {
	if dir == "" {
		return deck.Load()
	}
	extra, err := folder.Read(dir, log)
	if err != nil {
		return nil, fmt.Errorf("cannot read the --decks folder: %w", err)
	}
	return deck.Load(extra...)
}
