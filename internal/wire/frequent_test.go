package wire

import (
	"reflect"
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/dial"
	"wavelength/internal/room"
)

func TestThePagesSpellingsTakeTheShortCut(t *testing.T) {
	if round, pos, ok := PlainDial([]byte(`{"type":"dial","round":31,"pos":0}`)); !ok || round != 31 || pos != 0 {
		t.Errorf("got round %d, pos %d, %v", round, pos, ok)
	}
	if !IsPlainPing([]byte(`{"type":"ping"}`)) {
		t.Error("a ping was not recognised")
	}
}

func FuzzPlainDialAgreesWithDecode(f *testing.F) {
	for _, rest := range []string{
		`3,"pos":612}`, `0,"pos":0}`, `3,"pos":999999999}`, `3,"pos":99999999999999999999}`, `03,"pos":1}`, `3,"pos":00}`,
		`3,"pos":-1}`, `3,"pos":1.5}`, `3,"pos":1e2}`, `3,"pos":}`, `,"pos":1}`, `3,"pos":1`, `3,"pos":1}}`, `3,"pos":1,"pos":2}`, `3}`, ``,
	} {
		f.Add([]byte(`{"type":"dial","round":` + rest))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		round, pos, ok := PlainDial(data)
		want := Incoming{Action: room.Action{Type: game.Drag, Round: &round, Message: data}, Pos: &pos}
		if got, err := Decode(data); ok && (err != nil || !reflect.DeepEqual(got, want)) {
			t.Errorf("%s: read as round %d, pos %d, but Decode gives %+v, %v", data, round, pos, got, err)
		}
	})
}

func TestEncodeDialWritesTheDialType(t *testing.T) {
	for _, dial := range []Dial{{"dial", 0, "p1"}, {"dial", dial.MaxPosition, "p123456789012345678"}} {
		if got, want := EncodeDial(dial.Pos, dial.By), encode(dial); string(got) != string(want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
