//go:build unix

package release_test

import (
	"errors"
	"strings"
	"testing"

	"wavelength/test/testkit"
)

// storedRoom is a room's rows, without the columns that say which node owns it.
type storedRoom struct{ rev, savedAt, state, cards string }

func readStored(t *testing.T, db database, code string) (r storedRoom) {
	t.Helper()
	testkit.Must(t, db.QueryRow("SELECT rev, saved_at, state, cards FROM rooms JOIN cards USING (code) WHERE code = $1", code).
		Scan(&r.rev, &r.savedAt, &r.state, &r.cards))
	return r
}

func TestARoomOfANewerProgramIsUnavailableAndLeftUntouched(t *testing.T) {
	t.Parallel()
	changes := []struct{ known, unknown string }{
		{`"mode":"coop"`, `"mode":"telepathy"`},
		{`"language":"en"`, `"language":"tlh"`},
		{`"format":1`, `"format":999`},
	}
	onEachDatabase(t, func(t *testing.T, p *testkit.Program, db database) {
		p.Start()
		var codes []string
		for range changes {
			codes = append(codes, playHalfAGame(t, p.Server, "coop").table[0].Code)
		}
		stop(t, p)
		for i, change := range changes {
			r := readStored(t, db, codes[i])
			testkit.Equal(t, "the saved room has "+change.known, strings.Contains(r.state, change.known), true)
			r.state = strings.ReplaceAll(r.state, change.known, change.unknown)
			db.run(t, "UPDATE rooms SET state = $1 WHERE code = $2", []byte(r.state), codes[i])
		}
		expectLeftUntouched(t, p, db, codes...)
	})
}

func TestTheReleaseLeavesARivalsRoomUntouched(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, p *testkit.Program, db database) {
		p.Start()
		host := p.Table(t, 3)[0]
		host.Act("settings", testkit.Fields{"settings": testkit.Fields{"mode": "rivals", "cards": oneCard}})
		host.Act("start", nil)
		stop(t, p)
		db.passForSchema1(t)
		p.Path = releasedBinary(t)
		expectLeftUntouched(t, p, db, host.Code)
	})
}

// expectLeftUntouched starts the program, which must tell the rooms' players to retry.
func expectLeftUntouched(t *testing.T, p *testkit.Program, db database, codes ...string) {
	t.Helper()
	stored := map[string]storedRoom{}
	for _, code := range codes {
		stored[code] = readStored(t, db, code)
	}
	p.Start()
	for _, code := range codes {
		_, err := p.Socket(t.Context(), code)
		refused, ok := errors.AsType[*testkit.HandshakeError](err)
		if !ok || refused.Status != 503 || refused.Answer.Error.Code != "unavailable" {
			t.Fatalf("the answer to a socket is %v, want 503 unavailable, for %s", err, stored[code].state)
		}
		join := p.Do(t, "POST", "/api/v1/rooms/"+code+"/players", testkit.Fields{"name": "Late"})
		testkit.Equal(t, "the answer to a join", join.Error.Code, "unavailable")
	}
	stop(t, p)
	for _, code := range codes {
		testkit.Equal(t, "the stored room", readStored(t, db, code), stored[code])
	}
}
