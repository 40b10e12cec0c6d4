// Tsgen writes the page's copy of the wire types and shared constants, so that
// the two sides cannot differ. `go generate ./...` runs it, and a test checks the result.
package main

import (
	"fmt"
	"log"
	"os"
	"reflect"

	"wavelength/internal/cards/deck"
	"wavelength/internal/cards/importer"
	"wavelength/internal/cards/referee"
	"wavelength/internal/game"
	"wavelength/internal/game/dial"
	"wavelength/internal/game/modes"
	"wavelength/internal/game/practice"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/server"
	"wavelength/internal/wire"
)

//go:generate go run .

const target = "../../web/src/net/wire.ts"

func main() {
	if err := os.WriteFile(target, generate(), 0o644); err != nil {
		log.Fatal(err)
	}
}

func generate() []byte {
	w := &writer{named: map[reflect.Type]string{}}
	fmt.Fprintln(w, "// Generated from the Go types by `go generate ./...`. Do not edit.")
	var reasons []string
	for _, e := range refusal.All {
		reasons = append(reasons, e.Reason)
	}
	w.constants(map[string]any{
		"MAX_POSITION": dial.MaxPosition, "MIDDLE": dial.Middle, "WEDGE_WIDTH": dial.WedgeWidth, "BULLSEYE": dial.Bullseye,
		"TIMER_LENGTHS": game.TimerLengths, "CROWD_BINS": room.CrowdBins, "CODE_LENGTH": room.CodeLength,
		"WATCH_CODE_LENGTH": room.WatchCodeLength, "HOLD_SECONDS": room.HoldLengths,
		"MAX_CODE_LENGTH": room.MaxCodeLength, "CODE_ALPHABET": room.CodeAlphabet, "MAX_GROUP": room.MaxGroupLength,
		"FACES": room.Faces, "MAX_NAME": room.MaxNameLength, "MAX_CLUE": game.MaxClueLength, "MAX_CHAT": room.MaxChatLength,
		"MAX_LABEL": deck.MaxLabelLength, "MAX_FILE_BYTES": importer.MaxFileBytes,
		"MODES": modes.All.Modes(), "LANGUAGES": deck.Languages, "DECKS": deck.IDs, "DEFAULT_DECKS": deck.DefaultDecks, "REACTIONS": room.Reactions,
		"CLOSE_STOP": wire.CloseStop, "REASONS": reasons, "NOTE_KINDS": importer.NoteKinds, "DECK_PROBLEMS": importer.Problems,
	})
	w.unions(append(gameEnums(modes.All),
		room.Moves(), game.TimerKinds, []game.Move{wire.Hello, wire.Ping, wire.Guess, wire.WatcherName}, []game.Phase{game.Lobby}, []game.Team{game.Coral, game.Teal, game.Group},
	))
	w.union("FindingKind", referee.Kinds)
	w.union("NoteKind", importer.NoteKinds)
	w.settings(room.AllSettings(modes.All))
	w.declare("Refusal", refusal.Error{})
	w.declare("ImportResult", importer.Result{})
	w.games(modes.All)
	for _, root := range []any{
		wire.Patch{}, wire.Ack{}, wire.Refused{}, wire.Dial{}, wire.Reaction{}, wire.Pong{}, room.Ticket{}, room.Door{},
		room.Standings{}, server.FinishedGame{}, server.SeatLink{},
		server.NewRoom{}, server.DeckInfo{}, server.BadDeck{}, practice.Question{}, practice.Answer{},
	} {
		w.typeOf(reflect.TypeOf(root))
	}
	return w.Bytes()
}
