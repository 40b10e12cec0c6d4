// Tsgen prints the page's copy of the wire types and shared constants, so that
// the two sides cannot drift. `go generate ./...` runs it, and a test checks the result.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"reflect"
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/cards/importer"
	"wavelength/internal/cards/referee"
	"wavelength/internal/game"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/practice"
	"wavelength/internal/game/shareddial"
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
	for _, c := range []struct {
		name  string
		value any
	}{
		{"MAX_POSITION", shareddial.MaxPosition}, {"MIDDLE", shareddial.Middle}, {"WEDGE_WIDTH", shareddial.WedgeWidth},
		{"BULLSEYE", shareddial.Bullseye}, {"COOP_WIN", shareddial.CoopWin}, {"TIMER_LENGTHS", shareddial.TimerLengths},
		{"CROWD_BINS", room.CrowdBins}, {"CODE_LENGTH", room.CodeLength},
		{"MAX_NAME", room.MaxNameLength}, {"MAX_CLUE", room.MaxClueLength}, {"MAX_CATEGORY", room.MaxCategoryLength},
		{"MAX_CHAT", room.MaxChatLength}, {"MAX_LABEL", deck.MaxLabelLength}, {"MAX_FILE_BYTES", importer.MaxFileBytes},
		{"MODES", room.Modes}, {"GOALS", room.Goals}, {"SUDDEN_DEATHS", room.SuddenDeaths}, {"LOCK_INS", room.LockIns},
		{"CLUE_RULES", room.ClueRuleSets}, {"NUMBER_RANGES", room.NumberRanges}, {"LANGUAGES", deck.Languages},
		{"THEMES", deck.Themes}, {"REACTIONS", room.Reactions}, {"CLOSE_STOP", wire.CloseStop},
		{"REASONS", reasons}, {"NOTE_KINDS", importer.NoteKinds}, {"DECK_PROBLEMS", importer.Problems},
	} {
		value, _ := json.Marshal(c.value)
		fmt.Fprintf(w, "export const %s = %s as const;\n", c.name, value)
	}
	union(w, "Mode", room.Modes)
	union(w, "SuddenDeath", room.SuddenDeaths)
	union(w, "LockIn", room.LockIns)
	union(w, "ClueRules", room.ClueRuleSets)
	union(w, "Move", append(room.Moves(), wire.Hello, wire.Ping, wire.Guess))
	union(w, "Phase", slices.Concat([]game.Phase{game.Lobby}, shareddial.Phases, numbers.Phases))
	union(w, "Team", []game.Team{game.Coral, game.Teal, game.Group})
	union(w, "Side", []shareddial.Side{shareddial.Left, shareddial.Right})
	union(w, "Turn", []shareddial.Turn{shareddial.PlainTurn, shareddial.CatchUpTurn, shareddial.SuddenTurn, shareddial.NoTurn})
	union(w, "AwardKind", []shareddial.AwardKind{shareddial.BestClue, shareddial.WildestMiss, shareddial.MostInTune})
	union(w, "FindingKind", referee.Kinds)
	union(w, "NoteKind", importer.NoteKinds)
	fmt.Fprintln(w, "export type SettingsChange = Partial<Settings> & { cards?: Card[] };")
	w.declare("Refusal", refusal.Error{})
	w.declare("PastRound", shareddial.Record{})
	w.declare("PastTurn", numbers.Result{})
	w.declare("ImportResult", importer.Result{})
	for _, root := range []any{
		wire.Incoming{}, wire.State{}, wire.Ack{}, wire.Refused{}, wire.Dial{}, wire.Reaction{}, wire.Pong{},
		shareddial.DialRound{}, numbers.NumberRound{}, room.Ticket{}, room.Door{}, room.Recap{},
		server.NewRoom{}, server.DeckInfo{}, server.BadDeck{}, practice.Question{}, practice.Answer{},
	} {
		w.typeOf(reflect.TypeOf(root))
	}
	return bytes.Clone(w.Bytes())
}
