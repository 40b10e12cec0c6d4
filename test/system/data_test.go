package system

import (
	"database/sql"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	_ "modernc.org/sqlite"

	"wavelength/test/testkit"
)

const database = "wavelength.db"

// stopAndEdit changes a server's database behind its back.
func stopAndEdit(t *testing.T, p *testkit.Program, statement string, args ...any) {
	t.Helper()
	p.Signal(syscall.SIGTERM)
	p.Wait()
	db, err := sql.Open("sqlite", filepath.Join(p.Data, database))
	testkit.Must(t, err)
	_, err = db.Exec(statement, args...)
	testkit.Must(t, err)
	testkit.Must(t, db.Close())
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t)
	p.Create(t, "Ana")
	stopAndEdit(t, p, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)")
	before := read(t, filepath.Join(p.Data, database))
	explains(t, testkit.Run(t, nil, "--data", p.Data), 1, "newer version")
	testkit.Equal(t, "unchanged", read(t, filepath.Join(p.Data, database)) == before, true)
}

func TestADamagedRoomDoesNotStopTheOthers(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t)
	cut, newer, sound := p.Create(t, "Ana"), p.Create(t, "Bo"), p.Create(t, "Cy")
	stopAndEdit(t, p, `UPDATE rooms SET state = CASE code WHEN ? THEN substr(state, 1, 40) WHEN ? THEN '{"format":999}' ELSE state END`, cut.Code, newer.Code)
	p.Start()
	damaged := p.Do(t, "POST", "/api/v1/rooms/"+cut.Code+"/players", fields{"name": "Di"})
	testkit.Equal(t, "code", damaged.Error.Code, "room_damaged")
	testkit.Equal(t, "status", damaged.Status, 410)
	p.AwaitLog(`cannot be read" room=` + cut.Code)
	contains(t, "the refusal", p.Do(t, "GET", "/api/v1/rooms/"+newer.Code, nil).Error.Message, "newer version")
	p.Connect(t, sound).Act("chat", fields{"text": "All is well"})
}

func TestABackupOfARunningServerRestoresEveryMove(t *testing.T) {
	t.Parallel()
	p, restored := testkit.Start(t, "--no-rate-limits"), testkit.NewProgram(t, "--no-rate-limits")
	busy, paused := testkit.NewBots(t, 10*time.Millisecond, p.Server), testkit.NewBots(t, 10*time.Millisecond, p.Server)
	busy.AddRoom(p.Server, "party", 3)
	paused.AddRoom(p.Server, "teams", 4)
	paused.AwaitMoves(20)
	paused.Stop()

	backup := []string{"backup", "--data", p.Data, filepath.Join(restored.Data, database)}
	testkit.Equal(t, "exit code", testkit.Run(t, nil, backup...).Exit, 0)
	explains(t, testkit.Run(t, nil, backup...), 1, "exists")
	busy.AwaitMoves(5)
	restored.Start()
	paused.Ledger.Check(t, restored.Server)
}

func TestIdleRoomsAreDeletedAndThoseInUseAreKept(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t, "--keep-rooms", "8s")
	inUse := p.Table(t, 1)[0]
	idle := p.Create(t, "Ana")
	p.AwaitLog("deleted idle rooms")
	testkit.Equal(t, "the idle room", p.Do(t, "GET", "/api/v1/rooms/"+idle.Code, nil).Error.Code, "room_not_found")
	inUse.Act("chat", fields{"text": "Still here"})
}

func TestTokensAreStoredHashed(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t)
	const key = "the secret key of a device"
	seat := p.Ticket(t, "/api/v1/rooms", fields{"name": "Anastasia", "key": key})
	p.Kill()
	files, err := filepath.Glob(filepath.Join(p.Data, "*"))
	testkit.Must(t, err)
	var disk string
	for _, file := range files {
		disk += read(t, file)
	}
	testkit.Equal(t, "the name is on disk", strings.Contains(disk, "Anastasia"), true)
	testkit.Equal(t, "a secret is on disk", strings.Contains(disk, seat.Token) || strings.Contains(disk, key), false)
}
