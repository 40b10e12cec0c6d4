//go:build unix

package release_test

import (
	"database/sql"
	"errors"
	"strings"
	"testing"

	"wavelength/test/testkit"
)

// storedRoom is a room's rows, without the columns that say which node owns it.
type storedRoom struct{ rev, savedAt, state, cards string }

func readStored(t *testing.T, db *sql.DB, code string) (r storedRoom) {
	t.Helper()
	testkit.Must(t, db.QueryRow("SELECT rev, saved_at, state, cards FROM rooms JOIN cards USING (code) WHERE code = $1", code).
		Scan(&r.rev, &r.savedAt, &r.state, &r.cards))
	return r
}

func TestARoomOfANewerProgramIsUnavailableAndLeftUntouched(t *testing.T) {
	changes := []struct{ known, unknown string }{
		{`"mode":"coop"`, `"mode":"telepathy"`},
		{`"language":"en"`, `"language":"tlh"`},
		{`"format":1`, `"format":999`},
	}
	onEachDatabase(t, func(t *testing.T, p *testkit.Program, db *sql.DB) {
		p.Start()
		var hosts []testkit.Seat
		for range changes {
			hosts = append(hosts, playHalfAGame(t, p.Server, "coop").table[0].Seat)
		}
		stop(t, p)
		var stored []storedRoom
		for i, change := range changes {
			r := readStored(t, db, hosts[i].Code)
			testkit.Equal(t, "the saved room has "+change.known, strings.Contains(r.state, change.known), true)
			r.state = strings.ReplaceAll(r.state, change.known, change.unknown)
			_, err := db.Exec("UPDATE rooms SET state = $1 WHERE code = $2", []byte(r.state), hosts[i].Code)
			testkit.Must(t, err)
			stored = append(stored, r)
		}

		p.Start()
		for i, host := range hosts {
			what := changes[i].unknown + ": "
			_, err := p.Socket(t.Context(), host.Code)
			refused, ok := errors.AsType[*testkit.HandshakeError](err)
			if !ok || refused.Status != 503 || refused.Answer.Error.Code != "unavailable" {
				t.Fatalf("%sthe answer to a socket is %v, want 503 unavailable", what, err)
			}
			join := p.Do(t, "POST", "/api/v1/rooms/"+host.Code+"/players", testkit.Fields{"name": "Late"})
			testkit.Equal(t, what+"the answer to a join", join.Error.Code, "unavailable")
		}
		stop(t, p)
		for i, host := range hosts {
			testkit.Equal(t, "the stored room", readStored(t, db, host.Code), stored[i])
		}
	})
}
