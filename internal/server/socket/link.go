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
	// A small kernel buffer makes a slow peer skip old positions, not replay them.
	sendBufferBytes = 64 << 10
	writeTimeout    = 10 * time.Second
	lingerTime      = 500 * time.Millisecond
	// A burst fits two whole decks; after that a flood is read at a crawl.
	readBytesPerSecond = 64 << 10
	readBurstBytes     = 2 * wire.MaxMessageBytes
	// frameCost is added to each frame's bytes: tiny ones cost the most to answer.
	frameCost = 256
)

var errTooSlow = errors.New("the peer is not reading")

// link is a connection whose Write never waits. What the kernel takes at once
// is written by the caller, with no goroutine between a dial move and its
// readers; the rest joins a bounded backlog, which a goroutine drains.
type link struct {
	net.Conn
	eager   eagerWriter
	drained func()
	reads   *rate.Limiter
	// frames counts those that reads has yet to charge for. Only the reader touches it.
	frames int
	heard  atomic.Int64
	// behind is true while there is a backlog. It changes under mu.
	behind atomic.Bool

	mu       sync.Mutex
	backlog  []byte
	closed   bool
	draining sync.WaitGroup
}

// started makes lastHeard a reading of the monotonic clock.
var started = time.Now()

func newLink(conn net.Conn, throttle bool, drained func()) *link {
	l := &link{Conn: conn, drained: drained}
	l.eager.init(conn)
	l.heard.Store(int64(time.Since(started)))
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(sendBufferBytes)
	}
	if throttle {
		l.reads = rate.NewLimiter(readBytesPerSecond, readBurstBytes)
	}
	return l
}

func (l *link) lastHeard() time.Time { return started.Add(time.Duration(l.heard.Load())) }

func (l *link) Read(p []byte) (int, error) {
	n, err := l.Conn.Read(p[:min(len(p), readBytesPerSecond/4)])
	if n > 0 {
		now := time.Now()
		l.heard.Store(int64(now.Sub(started)))
		if l.reads != nil {
			time.Sleep(l.reads.ReserveN(now, n+l.frames*frameCost).DelayFrom(now))
		}
		l.frames = 0
	}
	return n, err
}

func (l *link) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	rest := p
	switch {
	case l.closed:
		return 0, net.ErrClosed
	case len(l.backlog) > maxBacklogBytes:
		return 0, errTooSlow
	case !l.behind.Load():
		if rest = p[l.eager.write(p):]; len(rest) == 0 {
			return len(p), nil
		}
		l.behind.Store(true)
		l.draining.Go(l.drain)
	}
	l.backlog = append(l.backlog, rest...)
	return len(p), nil
}

func (l *link) drain() {
	for chunk := l.takeBacklog(); chunk != nil; chunk = l.takeBacklog() {
		if _, err := l.Conn.Write(chunk); err != nil {
			_ = l.Close()
			return
		}
	}
	l.drained()
}

func (l *link) takeBacklog() []byte {
	l.mu.Lock()
	defer l.mu.Unlock()
	chunk := l.backlog
	l.backlog = nil
	l.behind.Store(chunk != nil)
	switch {
	case l.closed:
	case chunk == nil:
		_ = l.SetWriteDeadline(time.Time{})
	default:
		_ = l.SetWriteDeadline(time.Now().Add(writeTimeout))
	}
	return chunk
}

// SetDeadline is the library's, for its handshake, which cannot block here.
func (l *link) SetDeadline(time.Time) error { return nil }

// Close stops the reader, which then calls finish.
func (l *link) Close() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return nil
	}
	l.closed = true
	return errors.Join(l.SetReadDeadline(time.Now()), l.SetWriteDeadline(time.Now().Add(lingerTime)))
}

// finish lets the last words out. Closing with input unread would reset the
// connection, and the peer might never learn why.
func (l *link) finish() {
	_ = l.Close()
	l.draining.Wait()
	if tcp, ok := l.Conn.(*net.TCPConn); ok && tcp.CloseWrite() == nil {
		_ = tcp.SetReadDeadline(time.Now().Add(lingerTime))
		_, _ = io.CopyN(io.Discard, tcp, readBurstBytes)
	}
	_ = l.Conn.Close()
}
