package cluster

import (
	"bufio"
	"errors"
	"io"
	"maps"
	"net"
	"net/http"
	"sync"
)

var errWithdrawn = errors.New("the body was withdrawn")

// offeredBody is a request's body that is sent only when the owner asks for
// it. Every request that changes a room has a body, so until then the request
// can go to another node with no risk of being applied twice.
type offeredBody struct {
	from      io.Reader
	decide    sync.Once
	withdrawn bool
}

func (b *offeredBody) Read(p []byte) (int, error) {
	if b.decide.Do(func() {}); b.withdrawn {
		return 0, errWithdrawn
	}
	return b.from.Read(p)
}

// Close leaves the real body open for the next attempt.
func (b *offeredBody) Close() error { return nil }

// withdraw reports whether the body is untouched, and if so keeps it that way.
func (b *offeredBody) withdraw() bool {
	b.decide.Do(func() { b.withdrawn = true })
	return b.withdrawn
}

// answerWriter passes on the owner's final answer and nothing before it, so
// that a failed attempt leaves no trace.
type answerWriter struct {
	to      http.ResponseWriter
	header  http.Header
	tunnel  *tunnel
	tunnels *tunnelCount
}

func (w *answerWriter) Header() http.Header { return w.header }

func (w *answerWriter) WriteHeader(status int) {
	if status >= http.StatusOK {
		// The owner's headers replace this node's; added, they would be doubled.
		maps.Copy(w.to.Header(), w.header)
		w.to.WriteHeader(status)
	}
}

func (w *answerWriter) Write(p []byte) (int, error) { return w.to.Write(p) }

func (w *answerWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffered, err := http.NewResponseController(w.to).Hijack()
	if err != nil {
		return nil, nil, err
	}
	w.tunnel = newTunnel(conn)
	w.tunnels.add(1)
	return w.tunnel, buffered, nil
}

func (w *answerWriter) finish() {
	if w.tunnel != nil {
		w.tunnels.add(-1)
	}
}
