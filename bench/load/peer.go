//go:build linux

package load

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"
)

// Network is one address, from which any number of devices reach a server. Unlike
// a Game it reads whole messages, one device at a time, which is simple and slow.
type Network struct {
	ctx    context.Context
	server string
	from   *net.Dialer
	web    *http.Client
}

// NewNetwork takes a new loopback address. Its connections close when ctx ends.
func NewNetwork(ctx context.Context, server string) *Network {
	from := newDialer()
	return &Network{ctx, server, from, &http.Client{Transport: &http.Transport{DialContext: from.DialContext, DisableKeepAlives: true}}}
}

// Fields is a JSON object to send.
type Fields = map[string]any

// Reply has what the scenarios read of any answer or message. Code is a room's, or an error's.
type Reply struct {
	Type, ID, Code, Token, Reason string
	Watchers, OwnCards            int
	Error                         struct{ Reason string }
}

// ErrRefused is the server's no.
var ErrRefused = errors.New("refused")

// Post sends a body to a route of the API.
func (n *Network) Post(route, token string, body io.Reader) (reply Reply, err error) {
	request, err := http.NewRequestWithContext(n.ctx, http.MethodPost, "http://"+n.server+"/api/v1/"+route, body)
	if err != nil {
		return reply, err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	answer, err := n.web.Do(request)
	if err != nil {
		return reply, err
	}
	defer answer.Body.Close()
	if err = json.NewDecoder(answer.Body).Decode(&reply); reply.Error.Reason != "" {
		err = fmt.Errorf("%w: %s", ErrRefused, reply.Error.Reason)
	}
	return reply, err
}

// Seat joins a room, or without a code opens one. It returns the ticket.
func (n *Network) Seat(code string, fields Fields) (Reply, error) {
	route := "rooms"
	if code != "" {
		route += "/" + code + "/players"
	}
	return n.Post(route, "", bytes.NewReader(JSON(fields)))
}

// JSON encodes what cannot fail to encode.
func JSON(fields Fields) []byte {
	data, _ := json.Marshal(fields)
	return data
}

// Peer is one WebSocket, which is read only while an answer is awaited.
type Peer struct{ net.Conn }

// Dial opens a socket, and says nothing.
func (n *Network) Dial(code string) (Peer, error) {
	conn, err := n.from.DialContext(n.ctx, "tcp", n.server)
	if err != nil {
		return Peer{}, err
	}
	// A real device's unsent bytes cost the server's machine nothing.
	_ = conn.(*net.TCPConn).SetWriteBuffer(64 << 10)
	context.AfterFunc(n.ctx, func() { _ = conn.Close() })
	_, _, err = ws.DefaultDialer.Upgrade(conn, &url.URL{Host: n.server, Path: "/api/v1/rooms/" + code + "/socket"})
	return Peer{conn}, err
}

// Connect opens a socket, says hello with these fields, and waits for the first state.
func (n *Network) Connect(code string, hello Fields) (p Peer, state Reply, err error) {
	if p, err = n.Dial(code); err != nil {
		return p, state, err
	}
	hello["type"] = "hello"
	state, err = p.ask(hello, "state")
	return p, state, err
}

// Return does what the page does after losing its socket: it asks over HTTP, connects, and tries again until it is in.
func (n *Network) Return(code, token, watcher string) (state Reply, err error) {
	for wait := 200 * time.Millisecond; n.ctx.Err() == nil; wait = min(2*wait, 3*time.Second) {
		if _, err = n.Post("rooms/"+code+"/check", token, nil); err == nil {
			if _, state, err = n.Connect(code, Fields{"token": token, "watcher": watcher}); err == nil {
				return state, nil
			}
		}
		time.Sleep(wait)
	}
	return state, errors.Join(err, n.ctx.Err())
}

// Act sends an action and waits for its ack.
func (p Peer) Act(kind string, fields Fields) error {
	action := Fields{"type": kind, "id": rand.Text()}
	for name, value := range fields {
		action[name] = value
	}
	_, err := p.ask(action, "ack")
	return err
}

func (p Peer) ask(message Fields, want string) (reply Reply, err error) {
	err = wsutil.WriteClientText(p, JSON(message))
	for err == nil && reply.Type != want {
		var data []byte
		if data, err = wsutil.ReadServerText(p); err == nil {
			err = json.Unmarshal(data, &reply)
		}
		if reply.Type == "error" {
			err = fmt.Errorf("%w: %s", ErrRefused, reply.Reason)
		}
	}
	return reply, err
}

// Frame is a whole message as a client sends it.
func Frame(message string) []byte { return clientFrame(ws.NewTextFrame([]byte(message))) }

// AwaitRefusal reads until an error arrives or the socket ends.
func (p Peer) AwaitRefusal() {
	for {
		if data, err := wsutil.ReadServerText(p); err != nil || bytes.HasPrefix(data, []byte(`{"type":"error"`)) {
			return
		}
	}
}
