package system

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"wavelength/test/testkit"
)

// deaf says hello, and then reads nothing: it answers no ping either.
func deaf(t *testing.T, p *testkit.Program, seat testkit.Seat) *websocket.Conn {
	t.Helper()
	conn, err := p.Socket(t.Context(), seat.Code)
	testkit.Must(t, err)
	t.Cleanup(func() { _ = conn.CloseNow() })
	testkit.Must(t, testkit.Send(t.Context(), conn, seat.Hello()))
	return conn
}

// skimmer keeps only the latest of each kind of message, undecoded, so that a
// crowd costs the test less than it costs the server.
type skimmer struct {
	*websocket.Conn
	state, other atomic.Value
}

func skim(t *testing.T, p *testkit.Program, seat testkit.Seat) *skimmer {
	t.Helper()
	s := &skimmer{Conn: deaf(t, p, seat)}
	read := func() error {
		_, data, err := s.Read(t.Context())
		if bytes.HasPrefix(data, []byte(`{"type":"state"`)) {
			s.state.Store(string(data))
		} else if err == nil {
			s.other.Store(string(data))
		}
		return err
	}
	testkit.Must(t, read())
	testkit.Equal(t, "the first message's kind", s.other.Load(), nil)
	go func() {
		for read() == nil {
			continue
		}
	}()
	return s
}

func await(t *testing.T, latest *atomic.Value, text string) {
	t.Helper()
	testkit.Eventually(t, text, func() bool { message, _ := latest.Load().(string); return strings.Contains(message, text) })
}

func TestAClassOfAHundredBehindOneAddressGetsInUnhindered(t *testing.T) {
	p := testkit.Start(t)
	began := time.Now()
	teacher := p.Table(t, 1)[0]
	var class []*skimmer
	for i := range 99 {
		if i%2 == 0 {
			testkit.Equal(t, "a mistyped code", p.Do(t, "GET", "/api/v1/rooms/AAAA", nil).Status, 404)
		}
		testkit.Equal(t, "the door", p.Do(t, "GET", "/api/v1/rooms/"+teacher.Code, nil).Status, 200)
		seat := p.Join(t, teacher.Code, "Sam")
		_ = skim(t, p, seat).CloseNow()
		class = append(class, skim(t, p, seat))
	}
	t.Logf("everyone joined and reloaded in %v", time.Since(began))
	testkit.Table{teacher}.ToGuess("party")
	testkit.Equal(t, "guessers", len(teacher.State().Waiting), 99)
	for _, student := range class {
		testkit.Must(t, testkit.Send(t.Context(), student.Conn, `{"type":"confirm","id":"1","round":1,"pos":500}`))
	}
	for _, student := range class {
		await(t, &student.other, `"type":"ack"`)
		await(t, &student.state, `"phase":"reveal"`)
	}
}

func TestAThousandWatchersGuessAndTheNextIsTurnedAway(t *testing.T) {
	p := testkit.Start(t)
	psychic, guessers, _ := p.Table(t, 2).ToGuess("coop")
	stand := testkit.Seat{Code: psychic.Code}
	var audience []*skimmer
	for pos := range 1000 {
		audience = append(audience, skim(t, p, stand))
		testkit.Must(t, testkit.Send(t.Context(), audience[pos].Conn, fields{"type": "guess", "round": 1, "pos": pos}))
	}
	refused := p.Open(t, stand).Ask(stand.Hello())
	testkit.Equal(t, "reason", refused.Reason, "audience_full")
	testkit.Equal(t, "limit", refused.Limit, 1000)
	guessers[0].Drag(777)
	for _, watcher := range audience {
		await(t, &watcher.other, `"pos":777`)
		await(t, &watcher.state, `"guess":{`)
	}
	guessers[0].Act("confirm", fields{"pos": 777})
	testkit.Equal(t, "crowd", guessers[0].State().Crowd.Count, 1000)
	for pos, watcher := range audience {
		await(t, &watcher.state, fmt.Sprintf(`"guess":{"pos":%d,"points":`, pos))
	}
}

func TestStalledAndFloodingSocketsHoldUpNobody(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t)
	table := p.Table(t, 2)
	code := table[0].Code
	stalled := []*websocket.Conn{deaf(t, p, table[1].Seat), deaf(t, p, testkit.Seat{Code: code})}

	ctx, stop := context.WithTimeout(t.Context(), testkit.Patience)
	var floods sync.WaitGroup
	defer func() { stop(); floods.Wait() }()
	for _, message := range []string{`{"type":"ping"}`, `{"type":"next","id":"1","round":1}`, `{"type":"dial","round":1,"pos":1}`} {
		conn := deaf(t, p, p.Join(t, code, "Flooder"))
		floods.Go(func() {
			for sent := 0; sent < 50000 && testkit.Send(ctx, conn, message) == nil; {
				sent++
			}
		})
	}

	// Each state is then about 13 KB, and soon fills the stalled sockets.
	const moves = 100
	var slowest time.Duration
	for i := range moves {
		began := time.Now()
		table.Act(table[i%2], "chat", fields{"text": strings.Repeat("🎯", 160)})
		slowest = max(slowest, time.Since(began))
	}
	t.Logf("the slowest move took %v", slowest)
	// Waiting for a stalled socket would take the ten seconds of a write's deadline.
	testkit.Equal(t, "a move waited", slowest > 8*time.Second, false)
	for _, conn := range stalled {
		states := 0
		for last := table[0].State().Rev; ; states++ {
			if m, err := testkit.Receive(ctx, conn); err != nil || m.Rev >= last {
				break
			}
		}
		testkit.Equal(t, "a stalled socket skipped states", states < moves, true)
	}
}

func TestADeadPhoneGoesAwayAndItsSeatMovesWithTheHostsApproval(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t)
	host := p.Table(t, 1)[0]
	dead, mute := p.Join(t, host.Code, "Bo"), p.Open(t, host.Seat)
	deaf(t, p, dead)
	began := time.Now()
	host.AwaitState(func(m testkit.Message) bool { return len(m.Players) == 2 && !m.Players[1].Present })
	testkit.Equal(t, "away too soon", time.Since(began) < 14*time.Second, false)
	testkit.Equal(t, "the close code of a socket without a hello", mute.AwaitClose(), closeRetry)

	spare := p.Connect(t, p.Ticket(t, "/api/v1/rooms/"+host.Code+"/claims", fields{"player": dead.PlayerID}))
	testkit.Equal(t, "claiming", spare.State().Claiming, dead.PlayerID)
	claims := host.AwaitState(func(m testkit.Message) bool { return len(m.Claims) == 1 }).Claims
	host.Act("approve", fields{"claim": claims[0].ID})
	spare.AwaitState(func(m testkit.Message) bool { return m.You == dead.PlayerID && m.Players[1].Present })
	testkit.Equal(t, "the old token", p.Open(t, dead).Ask(dead.Hello()).Code, "bad_token")
}
