package testkit

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// HandshakeError is an HTTP answer in place of a WebSocket.
type HandshakeError struct{ Answer }

func (e *HandshakeError) Error() string { return fmt.Sprintf("no socket: %d %s", e.Status, e.Body) }

// Socket opens a room's WebSocket, and neither says nor reads anything.
func (s Server) Socket(ctx context.Context, code string) (*websocket.Conn, error) {
	options := &websocket.DialOptions{HTTPClient: cmp.Or(s.Client, plainClient), HTTPHeader: s.Header, Host: s.Header.Get("Host")}
	conn, response, err := websocket.Dial(ctx, s.URL+"/api/v1/rooms/"+code+"/socket", options) //nolint:bodyclose // Dial sees to it
	if err != nil && response != nil && response.Body != nil {
		answer, _ := readAnswer(response) // the body is in memory
		return nil, &HandshakeError{answer}
	} else if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1)
	return conn, nil
}

// Send writes a string as it is, and anything else as JSON.
func Send(ctx context.Context, conn *websocket.Conn, message any) error {
	data, err := encode(message)
	if err != nil {
		return err
	}
	return conn.Write(ctx, websocket.MessageText, data)
}

// Receive reads one message.
func Receive(ctx context.Context, conn *websocket.Conn) (Message, error) {
	_, data, err := conn.Read(ctx)
	if err != nil {
		return Message{}, err
	}
	m := Message{Raw: string(data)}
	return m, json.Unmarshal(data, &m)
}

// Client is one socket, which remembers all that it receives. Its methods end
// the test when they fail, so they belong on the test's goroutine.
type Client struct {
	Seat
	t    testing.TB
	conn *websocket.Conn

	mu       sync.Mutex
	received []Message
	state    Message
	ended    error
	// news is closed, and replaced, whenever the fields above change.
	news chan struct{}
}

// Open opens a socket without saying hello.
func (s Server) Open(t testing.TB, seat Seat) *Client {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	conn, err := s.Socket(ctx, seat.Code)
	Must(t, err)
	c := &Client{Seat: seat, t: t, conn: conn, news: make(chan struct{})}
	t.Cleanup(c.Close)
	go c.read()
	return c
}

// Connect says hello and waits for the first state.
func (s Server) Connect(t testing.TB, seat Seat) *Client {
	t.Helper()
	c := s.Open(t, seat)
	c.Send(seat.Hello())
	c.AwaitState(func(Message) bool { return true })
	return c
}

// Hello is a seat's first message.
func (s Seat) Hello() Fields {
	if s.Token == "" {
		return Fields{"type": "hello"}
	}
	return Fields{"type": "hello", "token": s.Token}
}

func (c *Client) read() {
	for {
		m, err := Receive(context.Background(), c.conn)
		c.mu.Lock()
		if c.ended = err; err == nil {
			c.received = append(c.received, m)
		}
		if m.Type == "state" {
			c.state = m
		}
		close(c.news)
		c.news = make(chan struct{})
		c.mu.Unlock()
		if err != nil {
			return
		}
	}
}

// wait calls done under the lock after each piece of news.
func (c *Client) wait(what string, done func() bool) {
	c.t.Helper()
	limit := time.After(Patience)
	for {
		c.mu.Lock()
		ok, news, ended, last := done(), c.news, c.ended, c.received[max(0, len(c.received)-1):]
		c.mu.Unlock()
		if ok {
			return
		}
		if ended == nil {
			select {
			case <-news:
				continue
			case <-limit:
			}
		}
		for _, m := range last {
			c.t.Log("the last message:", m.Raw)
		}
		c.t.Fatalf("%s never got %s (the socket's error: %v)", cmp.Or(c.PlayerID, "a watcher"), what, ended)
	}
}

// Send sends a message without waiting for an answer.
func (c *Client) Send(message any) {
	c.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	Must(c.t, Send(ctx, c.conn, message))
}

// Received lists every message so far.
func (c *Client) Received() []Message {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clip(c.received)
}

// State is the latest state.
func (c *Client) State() Message {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.state
}

// Await returns the first message, past or future, that matches.
func (c *Client) Await(match func(Message) bool) Message {
	c.t.Helper()
	return c.awaitFrom(0, match)
}

func (c *Client) awaitFrom(next int, match func(Message) bool) (found Message) {
	c.t.Helper()
	c.wait("the awaited message", func() bool {
		for ; next < len(c.received); next++ {
			if found = c.received[next]; match(found) {
				return true
			}
		}
		return false
	})
	return found
}

// AwaitState waits until the latest state matches.
func (c *Client) AwaitState(match func(Message) bool) (state Message) {
	c.t.Helper()
	c.wait("the awaited state", func() bool { state = c.state; return state.Type != "" && match(state) })
	return state
}

// Ask sends a message and returns the next ack or error.
func (c *Client) Ask(message any) Message {
	c.t.Helper()
	before := len(c.Received())
	c.Send(message)
	return c.awaitFrom(before, func(m Message) bool { return m.Type == "ack" || m.Type == "error" })
}

// Action builds an action with a new id and the latest state's round, unless fields have their own.
func (c *Client) Action(kind string, fields Fields) Fields {
	return action(kind, c.State().Round.Number, fields)
}

func action(kind string, round int, fields Fields) Fields {
	all := Fields{"type": kind, "id": rand.Text(), "round": round}
	maps.Copy(all, fields)
	return all
}

// Try sends an action and returns its ack or error.
func (c *Client) Try(kind string, fields Fields) Message {
	c.t.Helper()
	return c.Ask(c.Action(kind, fields))
}

// Act sends an action that must be acknowledged.
func (c *Client) Act(kind string, fields Fields) Message {
	c.t.Helper()
	answer := c.Try(kind, fields)
	if answer.Type != "ack" {
		c.t.Fatalf("%s by %s: %s", kind, c.PlayerID, answer.Raw)
	}
	return answer
}

// AwaitClose returns the close code, or -1 for a connection that just broke.
func (c *Client) AwaitClose() (code int) {
	c.t.Helper()
	c.wait("closed", func() bool { code = int(websocket.CloseStatus(c.ended)); return c.ended != nil })
	return code
}

// Close drops the connection without a goodbye, as a phone does.
func (c *Client) Close() { _ = c.conn.CloseNow() }
