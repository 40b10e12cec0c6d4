package socket

import (
	"errors"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"wavelength/internal/wire"
)

const (
	maxBacklogBytes = 256 << 10
	// With a small kernel buffer, a slow peer skips old dial positions instead of getting them late.
	sendBufferBytes = 64 << 10
	writeTimeout    = 10 * time.Second
	lingerTime      = 500 * time.Millisecond
	// A peer may send two whole decks at once. After that, it is read slowly.
	readBytesPerSecond = 64 << 10
	readBurstBytes     = 2 * wire.MaxMessageBytes
	// frameCost is added to each frame's size, because many tiny frames are more work than one large one.
	frameCost = 256
)

var errTooSlow = errors.New("the peer is not reading")

// transport is a connection whose Write never waits. The caller writes what the
// kernel accepts at once, which keeps the dial fast. The rest goes into a
// backlog of limited size, which a goroutine sends.
type transport struct {
	net.Conn
	direct  tryWriter
	drained func()
	reads   *rate.Limiter
	// frames counts the frames not yet charged to reads. Only the reading goroutine uses it.
	frames  int
	heardAt atomic.Int64
	// behind is true while there is a backlog. It changes under mu.
	behind atomic.Bool

	mu       sync.Mutex
	backlog  []byte
	closed   bool
	draining sync.WaitGroup
}

// started is the zero of heardAt, so that heardAt follows the monotonic clock.
var started = time.Now()

func newTransport(conn net.Conn, throttle bool, drained func()) *transport {
	t := &transport{Conn: conn, drained: drained}
	t.direct.init(conn)
	t.heardAt.Store(int64(time.Since(started)))
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(sendBufferBytes)
	}
	if throttle {
		t.reads = rate.NewLimiter(readBytesPerSecond, readBurstBytes)
	}
	return t
}

func (t *transport) lastHeard() time.Time { return started.Add(time.Duration(t.heardAt.Load())) }

func (t *transport) Read(p []byte) (int, error) {
	n, err := t.Conn.Read(p[:min(len(p), readBytesPerSecond/4)])
	if n > 0 {
		now := time.Now()
		t.heardAt.Store(int64(now.Sub(started)))
		if t.reads != nil {
			time.Sleep(t.reads.ReserveN(now, n+t.frames*frameCost).DelayFrom(now))
		}
		t.frames = 0
	}
	return n, err
}

func (t *transport) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	rest := p
	switch {
	case t.closed:
		return 0, net.ErrClosed
	case len(t.backlog) > maxBacklogBytes:
		return 0, errTooSlow
	case !t.behind.Load():
		if rest = p[t.direct.write(p):]; len(rest) == 0 {
			return len(p), nil
		}
		t.behind.Store(true)
		t.draining.Go(t.drain)
	}
	t.backlog = append(t.backlog, rest...)
	return len(p), nil
}

func (t *transport) drain() {
	for chunk := t.takeBacklog(); chunk != nil; chunk = t.takeBacklog() {
		if _, err := t.Conn.Write(chunk); err != nil {
			_ = t.Close()
			return
		}
	}
	t.drained()
}

func (t *transport) takeBacklog() []byte {
	t.mu.Lock()
	defer t.mu.Unlock()
	chunk := t.backlog
	t.backlog = nil
	t.behind.Store(chunk != nil)
	switch {
	case t.closed:
	case chunk == nil:
		_ = t.SetWriteDeadline(time.Time{})
	default:
		_ = t.SetWriteDeadline(time.Now().Add(writeTimeout))
	}
	return chunk
}

// SetDeadline does nothing. Only the library's handshake calls it, and that cannot block here.
func (t *transport) SetDeadline(time.Time) error { return nil }

// Close stops the reader, which then calls finish.
func (t *transport) Close() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed {
		return nil
	}
	t.closed = true
	return errors.Join(t.SetReadDeadline(time.Now()), t.SetWriteDeadline(time.Now().Add(lingerTime)))
}

// finish sends the queued messages, then closes. It first reads any remaining input,
// because closing with unread input resets the connection and loses those messages.
func (t *transport) finish() {
	_ = t.Close()
	t.draining.Wait()
	if tcp, ok := t.Conn.(*net.TCPConn); ok && tcp.CloseWrite() == nil {
		_ = tcp.SetReadDeadline(time.Now().Add(lingerTime))
		_, _ = io.CopyN(io.Discard, tcp, readBurstBytes)
	}
	_ = t.Conn.Close()
}
