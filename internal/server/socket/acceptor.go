// Package socket has two kinds of connection that never make their sender wait:
// a WebSocket, and a channel of plain HTTP requests for networks that block those.
package socket

import (
	"bufio"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"wavelength/internal/server/intake"
	"wavelength/internal/wire"
)

// Receiver gets one connection's messages, one at a time.
type Receiver interface {
	// Sender is who sends the next message.
	Sender() intake.Sender
	// Receive must not keep message.
	Receive(message []byte)
	// Closed is called once, last. lastHeard is when the peer was last known to be there.
	Closed(lastHeard time.Time)
}

type closer interface{ Close(code uint16) }

// Acceptor opens connections and keeps track of them.
type Acceptor struct {
	budget   *intake.Budget
	log      *slog.Logger
	throttle bool
	// channels has each *Channel by its id.
	channels sync.Map

	mu      sync.Mutex
	open    map[closer]struct{}
	readers sync.WaitGroup
	closed  bool
}

// NewAcceptor returns an Acceptor. With throttle, a connection that floods is read slowly.
func NewAcceptor(budget *intake.Budget, log *slog.Logger, throttle bool) *Acceptor {
	return &Acceptor{budget: budget, log: log, throttle: throttle, open: map[closer]struct{}{}}
}

// Accept makes a WebSocket of a request whose headers ask for one.
func (a *Acceptor) Accept(w http.ResponseWriter, r *http.Request, receiver func(*Conn) Receiver) error {
	raw, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return err
	}
	if err := shakeHands(raw, r); err != nil {
		_ = raw.Close()
		return err
	}
	c := &Conn{}
	c.transport.init(raw, a.throttle, c.flush)
	c.receiver = receiver(c)
	c.startHeartbeat()
	// Read in a new goroutine, so that the request's stack and buffers can be freed.
	a.run(c, func() { a.read(c) })
	return nil
}

// run starts to serve a connection, which counts as open until forget.
func (a *Acceptor) run(c closer, serve func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.closed {
		c.Close(wire.CloseRetry)
	} else {
		a.open[c] = struct{}{}
		a.readers.Add(1)
	}
	go serve()
}

func (a *Acceptor) forget(c closer) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if _, open := a.open[c]; open {
		delete(a.open, c)
		a.readers.Done()
	}
}

// read waits for input and handles it, and then leaves the next wait to a new goroutine.
// Handling grows a stack, which an idle socket would keep and the collector would scan.
func (a *Acceptor) read(c *Conn) {
	input := readBuffers.Get().(*bufio.Reader)
	input.Reset(&c.transport)
	_, _ = input.Peek(1) // an error comes again
	open := a.handleInput(c, input)
	input.Reset(nil)
	readBuffers.Put(input)
	if open {
		c.transport.whenReadable(func() { a.read(c) })
		return
	}
	c.receiver.Closed(c.stopHeartbeat())
	c.transport.finish(a.budget.Discard)
	a.forget(c)
}

func (a *Acceptor) handleInput(c *Conn, input *bufio.Reader) (open bool) {
	defer a.survive(c)
	err := c.readMessages(input, a.budget)
	if err != nil {
		c.Close(closeCode(err))
	}
	return err == nil
}

// survive is deferred, so that a panic closes only its own connection.
func (a *Acceptor) survive(c closer) {
	if cause := recover(); cause != nil {
		a.log.Error("a socket crashed", "panic", fmt.Sprint(cause), "stack", string(debug.Stack()))
		c.Close(wire.CloseRetry)
	}
}

// Close tells every connection to retry, and waits briefly for that to be sent.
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
