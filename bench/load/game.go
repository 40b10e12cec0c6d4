//go:build linux

package load

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const dialPrefix = `{"type":"dial"`

func dialFormat(round int) string {
	return fmt.Sprintf(dialPrefix+`,"round":%d,"pos":%%d}`, round)
}

// Addresses are the servers' addresses. A room is created at one of Create, and each
// other request goes to one of Enter, at random, as through a load balancer.
type Addresses struct{ Create, Enter []string }

// Game is a room of the real program.
type Game struct {
	*Room
	servers Addresses
	from    *net.Dialer
	code    string
	players []*player
	actions int
	// sent is when the latest action left, and acked is the revision of the latest ack.
	sent, acked atomic.Int64
	refusal     atomic.Pointer[string]
	// drags counts this round's turns at the dial.
	drags int

	mu sync.Mutex
	// state is the host's.
	state []byte
}

// ticket is the server's answer to a join.
type ticket struct{ Code, PlayerID, Token string }

// move is a move's JSON fields, as in docs/protocol.md.
type move map[string]any

// player is a seated phone, or without a token a watcher.
type player struct {
	*phone
	ticket
	host bool
	rev  atomic.Int64
}

// SeatGame opens a room, fills it and starts a game of Teams. After an error it must still be closed.
func SeatGame(servers Addresses, tally *Tally) (*Game, error) {
	g, err := seatLobby(servers, Seats, tally)
	if err != nil {
		return g, err
	}
	return g, g.act(g.players[0], move{"type": "start"})
}

func seatLobby(servers Addresses, seats int, tally *Tally) (*Game, error) {
	g := &Game{Room: newRoom(tally), servers: servers, from: newDialer()}
	web := &http.Client{Transport: &http.Transport{DialContext: g.from.DialContext}, Timeout: timeout}
	defer web.CloseIdleConnections()
	route := "http://" + anyOf(servers.Create) + "/api/v1/rooms"
	for seat := range seats {
		taken, err := takeSeat(web, route, fmt.Sprint("Player ", seat+1))
		if err != nil {
			return g, err
		}
		p := &player{phone: g.addPhone(), ticket: taken, host: seat == 0}
		g.code, g.players = taken.Code, append(g.players, p)
		if err := g.connect(p, g.from, timeout); err != nil {
			return g, err
		}
		route = "http://" + anyOf(servers.Enter) + "/api/v1/rooms/" + g.code + "/players"
	}
	return g, nil
}

func takeSeat(web *http.Client, route, name string) (taken ticket, err error) {
	answer, err := web.Post(route, "application/json", strings.NewReader(fmt.Sprintf(`{"name":%q}`, name)))
	if err != nil {
		return taken, err
	}
	defer answer.Body.Close()
	body, err := io.ReadAll(answer.Body)
	if err != nil {
		return taken, err
	}
	if answer.StatusCode != http.StatusCreated {
		return taken, fmt.Errorf("a join was refused: %s", body)
	}
	return taken, json.Unmarshal(body, &taken)
}

// AddWatchers brings in an audience, each from an address of their own.
func (g *Game) AddWatchers(count int) error {
	for range count {
		if err := g.connect(&player{phone: g.addPhone()}, newDialer(), timeout); err != nil {
			return err
		}
	}
	return nil
}

// connect opens a socket and waits for its first state.
func (g *Game) connect(p *player, from *net.Dialer, limit time.Duration) error {
	c, err := dialWebSocket(from, anyOf(g.servers.Enter), "/api/v1/rooms/"+g.code+"/socket", limit)
	if err != nil {
		return err
	}
	p.rev.Store(0)
	shown := make(chan struct{})
	g.listen(p.phone, c, dialPrefix, func(message []byte) {
		first := p.rev.Load() == 0
		if g.receive(p, message); first && p.rev.Load() > 0 {
			close(shown)
		}
	})
	// The bots read the host's state, so that one comes whole. The others ask for deltas, as the page does.
	_ = c.send(fmt.Appendf(nil, `{"type":"hello","token":%q,"deltas":%t}`, p.Token, !p.host)) // a failure ends the reader too
	p.ping()
	select {
	case <-shown:
		return nil
	case <-p.closed:
	case <-time.After(limit):
		c.hangUp()
		<-p.closed
	}
	return errors.New("a new socket got no state")
}

func (g *Game) receive(p *player, message []byte) {
	switch {
	case hasPrefix(message, `{"type":"state"`):
		if p.host {
			g.mu.Lock()
			g.state = append(g.state[:0], message...)
			g.mu.Unlock()
		}
		p.rev.Store(numberAfter(message, `"rev":`))
	case hasPrefix(message, `{"type":"patch"`):
		p.rev.Store(numberAfter(message, `"rev":`))
	case hasPrefix(message, `{"type":"ack"`):
		g.tally.add(&g.tally.acks, time.Since(started)-time.Duration(g.sent.Load()))
		g.acked.Store(numberAfter(message, `"rev":`))
	case hasPrefix(message, `{"type":"error"`):
		g.refusal.Store(new(string(message)))
	}
}

// act makes a move, and waits until it is acknowledged and every player has been shown it.
func (g *Game) act(p *player, m move) error {
	if err := g.submit(p, m); err != nil {
		return err
	}
	return g.awaitRevision(g.acked.Load())
}

// submit makes a move, and waits until it is acknowledged.
func (g *Game) submit(p *player, m move) error {
	g.actions++
	m["id"] = fmt.Sprint("action-", g.actions)
	message, err := json.Marshal(m)
	if err != nil {
		return err
	}
	before := g.acked.Load()
	g.refusal.Store(nil)
	g.sent.Store(int64(time.Since(started)))
	if err := p.send(message); err != nil {
		return err
	}
	if err := g.await("an answer", func() bool { return g.acked.Load() > before || g.refusal.Load() != nil }); err != nil {
		return err
	}
	if refusal := g.refusal.Load(); refusal != nil {
		return fmt.Errorf("%s was refused: %s", m["type"], *refusal)
	}
	return nil
}

func (g *Game) awaitRevision(rev int64) error {
	return g.await("a state", func() bool {
		return !slices.ContainsFunc(g.players, func(p *player) bool { return p.rev.Load() < rev })
	})
}

func anyOf(addrs []string) string { return addrs[rand.IntN(len(addrs))] }
