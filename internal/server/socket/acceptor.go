// Package socket is a WebSocket that never makes its sender wait. It is the
// only package that imports gws.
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

// Most messages are tiny, and larger ones bypass the buffer.
const readBufferBytes = 256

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
		NewSession: func() gws.SessionStorage { return &connSession{} },
	}
	return &Acceptor{upgrader: gws.NewUpgrader(events{}, options), log: log, throttle: throttle, open: map[*Conn]struct{}{}}
}

// Accept takes over a request's connection. If the handshake fails, it has already sent the error.
func (a *Acceptor) Accept(w http.ResponseWriter, r *http.Request, receiver func(*Conn) Receiver) error {
	raw, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return err
	}
	c := &Conn{}
	c.transport = newTransport(raw, a.throttle, c.flush)
	if c.ws, err = a.upgrader.UpgradeFromConn(c.transport, bufio.NewReaderSize(c.transport, readBufferBytes), r); err != nil {
		c.transport.finish()
		return err
	}
	c.ws.Session().(*connSession).conn = c
	c.receiver = receiver(c)

	a.mu.Lock()
	defer a.mu.Unlock()
	if a.closed {
		c.Close(wire.CloseRetry)
		go a.read(c)
		return nil
	}
	a.open[c] = struct{}{}
	// Read in a new goroutine, so that the request's stack and buffers can be freed.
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
		c.transport.finish()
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

// connSession points from a gws.Conn to its Conn. It replaces the library's map for each socket, to save memory.
type connSession struct {
	gws.SessionStorage
	conn *Conn
}

type events struct{ gws.BuiltinEventHandler }

// countFrame counts a frame against its socket's rate limit, and returns the socket.
func countFrame(ws *gws.Conn) *Conn {
	c := ws.Session().(*connSession).conn
	c.transport.frames++
	return c
}

func (events) OnPing(ws *gws.Conn, payload []byte) { _ = countFrame(ws).ws.WritePong(payload) }

func (events) OnPong(ws *gws.Conn, _ []byte) { countFrame(ws) }

func (events) OnMessage(ws *gws.Conn, message *gws.Message) {
	defer message.Close()
	countFrame(ws).receiver.Receive(message.Bytes())
}
