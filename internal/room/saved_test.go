package room_test

import (
	"encoding/json"
	"errors"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
	"wavelength/internal/game/modes"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/room"
	"wavelength/internal/wire"
	"wavelength/test/testkit/gametest"
)

// fixture reads a room as format 1 saved it. These files stand for rooms on
// people's servers: add new ones for a new format, and never rewrite them.
func fixture(t *testing.T, mode game.Mode) (state, cards []byte) {
	data, err := os.ReadFile("testdata/format1/" + string(mode) + ".json")
	gametest.Is(t, err, nil)
	var file struct{ State, Cards json.RawMessage }
	gametest.Is(t, json.Unmarshal(data, &file), nil)
	return file.State, file.Cards
}

// wantKept fails unless every value of the old JSON is in the new one, which may have more keys.
func wantKept(t *testing.T, path string, old, now any) {
	switch old := old.(type) {
	case map[string]any:
		object, _ := now.(map[string]any)
		for key, value := range old {
			wantKept(t, path+"."+key, value, object[key])
		}
	case []any:
		list, _ := now.([]any)
		gametest.Equal(t, path+" length", len(list), len(old))
		for i := range old {
			wantKept(t, path+"."+strconv.Itoa(i), old[i], list[i])
		}
	default:
		gametest.Equal(t, path, now, old)
	}
}

func TestRoomsSavedInFormat1OpenWholeAndPlayOn(t *testing.T) {
	for mode, phase := range map[game.Mode]game.Phase{
		shareddial.Teams: shareddial.Betting, shareddial.Coop: desk.Guessing, shareddial.Party: game.Reveal, numbers.Numbers: numbers.Picking,
	} {
		t.Run(string(mode), func(t *testing.T) {
			p := seeded(t, 1)
			p.actions = 1000
			state, cards := fixture(t, mode)
			var err error
			p.State, err = room.Decode(modes.All, state, cards)
			gametest.Is(t, err, nil)
			gametest.Equal(t, "phase", p.Phase(), phase)

			var old, now any
			stateNow, cardsNow := p.saved()
			gametest.Is(t, json.Unmarshal([]byte("["+string(state)+","+string(cards)+"]"), &old), nil)
			gametest.Is(t, json.Unmarshal([]byte("["+string(stateNow)+","+string(cardsNow)+"]"), &now), nil)
			wantKept(t, "room", old, now)

			ticket, err := p.tryJoin("Ana", keyOf("Ana"))
			gametest.Is(t, err, nil)
			_, remembered := p.Receipt(room.HashToken(ticket.Token), "a1")
			gametest.Equal(t, "Ana's seat, and her first action", []any{ticket.PlayerID, remembered}, []any{"p1", true})

			if mode == shareddial.Party {
				p.playRound()
				p.playRound()
				p.do(p.Host, move(game.End))
			}
			p.playTo(game.Over)
			p.do(p.Host, move(room.Start))
			p.playRound()
		})
	}
}

func TestADamagedOrNewerRoomIsRefused(t *testing.T) {
	teams, _ := fixture(t, shareddial.Teams)
	numbers, _ := fixture(t, numbers.Numbers)
	without := func(state []byte, key string) string { return strings.ReplaceAll(string(state), `"`+key+`"`, `"lost"`) }
	for name, state := range map[string]string{
		"empty": "", "null": "null", "cut short": string(teams[:len(teams)/2]), "no format": without(teams, "format"),
		"no code": without(teams, "code"), "no scores": without(teams, "scores"), "no phase": without(teams, "phase"),
		"no decks": without(teams, "decks"), "no trail": without(numbers, "trail"),
	} {
		if _, err := room.Decode(modes.All, []byte(state), nil); err == nil || errors.Is(err, room.ErrNewer) {
			t.Errorf("%s: got error %v", name, err)
		}
	}
	if _, err := room.Decode(modes.All, teams, []byte("[{")); err == nil {
		t.Error("damaged cards were accepted")
	}
	for _, newer := range []string{
		`{"format":99,"players":"changed beyond recognition"}`,
		strings.ReplaceAll(string(teams), `"mode":"teams"`, `"mode":"chess"`),
		strings.ReplaceAll(string(teams), `"language":"en"`, `"language":"tlh"`),
	} {
		_, err := room.Decode(modes.All, []byte(newer), nil)
		gametest.Is(t, err, room.ErrNewer)
	}
}

func TestAPartyOfThirtyIsNoBiggerAfterAThousandRoundsThanAfterAHundred(t *testing.T) {
	p := seeded(t, 1)
	for i := range 30 {
		p.join("Player " + strconv.Itoa(i))
	}
	// Labels of one length, in a deck that is used up several times.
	p.configure(`{"mode":"party","decks":[],"cards":` + inJSON(ownCards(150)) + `}`)
	p.do("p1", move(room.Start))

	// A number counts as one digit, and hashes and bit sets as their length.
	text, number := regexp.MustCompile(`"[\w+/=-]{20,}"`), regexp.MustCompile(`\d+`)
	size := func(data []byte) int {
		data = text.ReplaceAllFunc(data, func(s []byte) []byte { return make([]byte, len(s)) })
		return len(number.ReplaceAll(data, []byte("0")))
	}
	sizes := map[int][3]int{}
	for round := 1; round <= 1000; round++ {
		p.playTo(desk.Guessing)
		for _, guesser := range p.view("").Waiting {
			p.do(guesser, action{Type: shareddial.Confirm, Pos: new(dial.Middle)})
		}
		p.do("p2", action{Type: room.Say, Text: "Well played"})
		for i := range 2 {
			p.do(p.Players[29].ID, move(room.Leave))
			p.join("Player " + strconv.Itoa(100+2*round+i))
		}
		if round == 100 || round == 1000 {
			state, _ := p.saved()
			snapshot := wire.EncodeState(p.view("p1"), 0)
			sizes[round] = [3]int{size(state), size(snapshot), size([]byte(inJSON(p.dial().History)))}
			t.Logf("after %d rounds: %d bytes saved, %d in a snapshot", round, len(state), len(snapshot))
		}
		p.step()
	}
	for i, what := range []string{"saved state", "snapshot", "recap"} {
		// Sizes vary a little with which rounds scored, as a zero is left out.
		if sizes[1000][i] > sizes[100][i]*101/100 {
			t.Errorf("the %s grew from %d to %d bytes", what, sizes[100][i], sizes[1000][i])
		}
	}
}
