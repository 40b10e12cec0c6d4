package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"

	"wavelength/internal/cards/deck"
	"wavelength/internal/cards/folder"
)

func checkDeck(args []string) error {
	rest, err := newFlags("deck").parse(args, "check FILE", "a FILE")
	if err != nil {
		return err
	}
	if rest[0] != "check" {
		return usageError{errors.New("the only deck command is: deck check FILE")}
	}
	result, err := folder.ReadFile(rest[1])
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
