// Package socket is a WebSocket that never makes its sender wait. It is the
// only package that knows the WebSocket library.
package socket

import (
	"bufio"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/lxzan/gws"

	"wavelength/internal/wire"
)

const (
	// pingEvery keeps proxies with short idle limits from closing a quiet socket.
	pingEvery = 8 * time.Second
	// deadAfter is the silence, pongs included, after which a socket is closed.
	deadAfter = 20 * time.Second
	// Most messages are tiny, and larger ones bypass the buffer.
	readBufferBytes = 256
)

// Receiver gets one socket's messages, one at a time.
type Receiver interface {
	// Receive must not keep message.
	Receive(message []byte)
	// Closed is called once, last. lastHeard is when the peer was last known to be there.
	Closed(lastHeard time.Time)
}

// Acceptor upgrades requests and keeps track of the open sockets.
type Acceptor struct {
	upgrader *gws.Upgrader
	log      *slog.Logger
	throttle bool

	mu      sync.Mutex
	open    map[*Conn]struct{}
	readers sync.WaitGroup
	closed  bool
}

// NewAcceptor returns an Acceptor. With throttle, a socket that floods is read slowly.
func NewAcceptor(log *slog.Logger, throttle bool) *Acceptor {
	options := &gws.ServerOption{
		ReadMaxPayloadSize: wire.MaxMessageBytes, ReadBufferSize: readBufferBytes, ParallelGolimit: 1,
		NewSession: func() gws.SessionStorage { return &backPointer{} },
	}
	return &Acceptor{upgrader: gws.NewUpgrader(events{}, options), log: log, throttle: throttle, open: map[*Conn]struct{}{}}
}

// Accept takes over a request's connection. A failed handshake has been answered already.
func (a *Acceptor) Accept(w http.ResponseWriter, r *http.Request, receiver func(*Conn) Receiver) error {
	raw, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return err
	}
	c := &Conn{}
	c.link = newLink(raw, a.throttle, c.flush)
	if c.ws, err = a.upgrader.UpgradeFromConn(c.link, bufio.NewReaderSize(c.link, readBufferBytes), r); err != nil {
		c.link.finish()
		return err
	}
	c.ws.Session().(*backPointer).conn = c
	c.receiver = receiver(c)

	a.mu.Lock()
	defer a.mu.Unlock()
	if a.closed {
		c.Close(wire.CloseRetry)
		go a.read(c)
		return nil
	}
	a.open[c] = struct{}{}
	// A new goroutine lets the request's stack and buffers go.
	a.readers.Go(func() { a.read(c) })
	return nil
}

func (a *Acceptor) read(c *Conn) {
	c.startHeartbeat()
	defer func() {
		if cause := recover(); cause != nil {
			a.log.Error("a socket crashed", "panic", fmt.Sprint(cause))
			c.Close(wire.CloseRetry)
		}
		c.receiver.Closed(c.stopHeartbeat())
		c.link.finish()
		a.mu.Lock()
		defer a.mu.Unlock()
		delete(a.open, c)
	}()
	c.ws.ReadLoop()
}

// Close tells every socket to retry, and waits briefly for that to be sent.
func (a *Acceptor) Close() {
	a.mu.Lock()
	a.closed = true
	open := slices.Collect(maps.Keys(a.open))
	a.mu.Unlock()
	for _, c := range open {
		c.Close(wire.CloseRetry)
	}
	a.readers.Wait()
}

// Conn is one WebSocket. While its peer is slow it keeps only the latest state
// and the latest dial position.
type Conn struct {
	ws       *gws.Conn
	link     *link
	receiver Receiver

	mu          sync.Mutex
	state, dial []byte
	heartbeat   *time.Timer
	foundDead   bool
}

// SendState sends a state, which makes any waiting dial position out of date.
func (c *Conn) SendState(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.state, c.dial = message, nil
	c.flushLocked()
}

// SendDial sends a dial position.
func (c *Conn) SendDial(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.dial = message
	c.flushLocked()
}

// SendAnswer sends a message that must not be skipped, after the state that it
// speaks of. A peer that lets too many pile up is cut off.
func (c *Conn) SendAnswer(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state != nil {
		c.write(c.state)
		c.state = nil
	}
	c.write(message)
}

func (c *Conn) write(message []byte) { _ = c.ws.WriteMessage(gws.OpcodeText, message) }

// SendFleeting sends a message unless the peer is behind.
func (c *Conn) SendFleeting(message []byte) {
	if !c.link.behind.Load() {
		c.write(message)
	}
}

// Close ends the socket with one of wire's close codes.
func (c *Conn) Close(code uint16) {
	reason := "stop"
	if code == wire.CloseRetry {
		reason = "retry"
	}
	_ = c.ws.WriteClose(code, []byte(reason))
}

// LastHeard is when the peer last sent anything.
func (c *Conn) LastHeard() time.Time { return c.link.lastHeard() }

func (c *Conn) flush() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.flushLocked()
}

func (c *Conn) flushLocked() {
	for _, slot := range [...]*[]byte{&c.state, &c.dial} {
		if *slot != nil && !c.link.behind.Load() {
			c.write(*slot)
			*slot = nil
		}
	}
}

func (c *Conn) startHeartbeat() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heartbeat = time.AfterFunc(pingEvery, c.beat)
}

func (c *Conn) beat() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.heartbeat == nil {
		return
	}
	left := deadAfter - time.Since(c.link.lastHeard())
	if c.foundDead = left <= 0; c.foundDead {
		c.Close(wire.CloseRetry)
		return
	}
	_ = c.ws.WritePing(nil)
	c.heartbeat.Reset(min(pingEvery, left))
}

func (c *Conn) stopHeartbeat() (lastHeard time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heartbeat.Stop()
	c.heartbeat = nil
	if c.foundDead {
		return c.link.lastHeard()
	}
	return time.Now()
}

// backPointer takes the place of the library's map for each socket, which the library itself never uses.
type backPointer struct {
	gws.SessionStorage
	conn *Conn
}

type events struct{ gws.BuiltinEventHandler }

// arrived finds a frame's socket, and charges it for the frame.
func arrived(ws *gws.Conn) *Conn {
	c := ws.Session().(*backPointer).conn
	c.link.frames++
	return c
}

func (events) OnPing(ws *gws.Conn, payload []byte) { _ = arrived(ws).ws.WritePong(payload) }

func (events) OnPong(ws *gws.Conn, _ []byte) { arrived(ws) }

func (events) OnMessage(ws *gws.Conn, message *gws.Message) {
	defer message.Close()
	arrived(ws).receiver.Receive(message.Bytes())
}
