package room_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/wire"
	"wavelength/test/testkit/gametest"
)

// roomInEveryPhase returns a lobby, and each mode in each phase of its first round.
func roomInEveryPhase(t tester) []*room.State {
	p := lobby(t, 4)
	p.do("p1", p.wellFormed(room.AddCards))
	rooms := []*room.State{p.State}
	for _, mode := range liveModes() {
		p = playing(t, 4, `{"mode":"`+string(mode)+`"}`)
		for _, phase := range driverOf(t, mode).phases(mode) {
			p.playTo(phase)
			rooms = append(rooms, p.Clone())
		}
	}
	p = lobby(t, 4)
	p.endlessRounds = 9
	p.configure(`{"mode":"ownPace"}`)
	p.do("p1", move(room.Start))
	for p.ownPaceView("p2").Round == nil {
		p.step()
	}
	rooms = append(rooms, p.Clone())
	p.do("p1", move(game.End))
	return append(rooms, p.State)
}

// FuzzMessage sends one message from every seat of a room in every phase.
// It is refused with a reason, or it leaves a room that can be shown and saved.
func FuzzMessage(f *testing.F) {
	p := lobby(f, 4)
	for _, m := range allMoves {
		a := p.wellFormed(m)
		a.ID, a.Round = "seed", new(1)
		f.Add([]byte(inJSON(a)))
		f.Add([]byte(`{"type":"` + m + `","id":"seed","round":1}`))
	}
	for _, seed := range []string{
		``, `null`, `[]`, `{`, "\xff", strings.Repeat("[", 20000),
		`{"type":"hello","token":"x"}`,
		`{"type":"confirm","id":"a","round":1,"pos":1e99}`,
		`{"type":"choose","id":"a","round":1,"option":-9223372036854775808}`,
		`{"type":"timer","id":"a","round":1,"seconds":9223372036854775807}`,
		`{"type":"propose","id":"a","round":1,"roll":true,"number":-1}`,
		`{"type":"clue","id":"a","round":1,"text":"\ud800\u202e７０％ and\u0000"}`,
		`{"type":"settings","id":"a","settings":{"decks":null,"cards":[null,{}],"goal":null}}`,
		`{"type":"settings","id":"a","settings":{"MODE":"numbers","decks":[],"cards":[]}}`,
		`{"type":"editCard","id":"a","card":{"left":"Cold","right":"Hot"},"to":{"left":"\u200d","right":"x"}}`,
	} {
		f.Add([]byte(seed))
	}
	rooms := roomInEveryPhase(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		wantRefusal := func(id string, err error) {
			if _, ok := errors.AsType[*refusal.Error](err); !ok || !json.Valid(wire.EncodeRefusal(id, err)) {
				t.Fatalf("not a refusal: %v", err)
			}
		}
		m, err := wire.Decode(data)
		if err != nil {
			wantRefusal(m.ID, err)
			return
		}
		p := seeded(t, 1)
		for _, state := range rooms {
			for _, player := range state.Players {
				p.State = state
				if err := p.apply(player.TokenHash, m.Action); err != nil {
					wantRefusal(m.ID, err)
					continue
				}
				shown := sentTo(p.State, player.TokenHash, p.env)
				p.restart()
				gametest.Equal(t, "after a restart", sentTo(p.State, player.TokenHash, p.env), shown)
			}
		}
	})
}
