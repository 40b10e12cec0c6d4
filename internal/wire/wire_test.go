package wire_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"wavelength/internal/cards/referee"
	"wavelength/internal/game"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/wire"
)

func TestABadMessageIsRefusedWithItsCauseAndItsIdIfThatIsUsable(t *testing.T) {
	for message, want := range map[string]struct{ id, cause string }{
		``:                                       {"", "end of JSON"},
		`{"type":"next"} {}`:                     {"", "invalid character"},
		`[]`:                                     {"", "expected a JSON object"},
		`null`:                                   {"", "needs a type"},
		`{"id":"a"}`:                             {"a", "needs a type"},
		`{"type":"confirm","pos":1.5,"id":"a"}`:  {"a", "pos cannot be"},
		`{"type":"next","round":"one","id":"a"}`: {"a", "round cannot be"},
		`{"type":"next","id":7}`:                 {"", "id cannot be"},
		`{"type":"next","id":"` + strings.Repeat("x", 129) + `"}`: {"", "at most 128"},
	} {
		m, err := wire.Decode([]byte(message))
		if !errors.Is(err, refusal.Malformed) || !strings.Contains(err.Error(), want.cause) || m.ID != want.id {
			t.Errorf("%.60s: got id %q and %v; want %+v", message, m.ID, err, want)
		}
	}
}

func TestZeroIsAValueAndUnknownFieldsAreIgnored(t *testing.T) {
	m, err := wire.Decode([]byte(`{"type":"confirm","id":"a","round":0,"pos":0,"later":true}`))
	if err != nil || m.Round == nil || m.Pos == nil {
		t.Errorf("got %+v, %v", m, err)
	}
}

func TestMessagesHaveTheirDocumentedShape(t *testing.T) {
	foul := &game.Foul{Clue: "hot", Findings: []referee.Finding{{Kind: referee.CardWord, End: 3, Word: "hot", Firm: true}}}
	for want, got := range map[string][]byte{
		`{"type":"ack","id":"a","rev":7}`:        wire.EncodeAck("a", 7),
		`{"type":"dial","pos":0,"by":"p1"}`:      wire.EncodeDial(0, "p1"),
		`{"type":"react","emoji":"🎯","by":"p1"}`: wire.EncodeReaction("🎯", "p1"),
		`{"type":"pong","build":"b"}`:            wire.EncodePong("b"),
		`{"type":"error","id":"a","code":"stale","reason":"too_late","message":"The game has already moved on."}`: wire.EncodeRefusal("a", refusal.TooLate),
		`{"type":"error","id":"a","code":"unfair_clue","reason":"unfair_clue","message":"That clue looks unfair: \"hot\" (card_word).",` +
			`"foul":{"clue":"hot","findings":[{"kind":"card_word","start":0,"end":3,"word":"hot","firm":true}],"final":false}}`: wire.EncodeRefusal("a", foul),
	} {
		if string(got) != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestEachWatchersGuessIsAddedWithoutTouchingTheSharedState(t *testing.T) {
	shared := append(make([]byte, 0, 100), `{"type":"state"}`...)
	with := func(g room.Guess) []byte { return wire.WithOwn(shared, wire.Own{Guess: &g}) }
	first, second := with(room.Guess{Pos: 1}), with(room.Guess{Pos: 2, Points: new(0)})
	want := `{"type":"state"} {"type":"state","guess":{"pos":1}} {"type":"state","guess":{"pos":2,"points":0}}`
	if got := fmt.Sprintf("%s %s %s", shared, first, second); got != want {
		t.Errorf("got %s", got)
	}
}
