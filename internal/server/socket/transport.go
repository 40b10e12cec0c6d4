package socket

import (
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
	// Otherwise the kernel could hold megabytes of each message that waits to be read.
	receiveBufferBytes = 64 << 10
	writeTimeout       = 10 * time.Second
	lingerTime         = 500 * time.Millisecond
	// A peer may send two whole decks at once. After that, it is read slowly.
	readBytesPerSecond = 64 << 10
	readBurstBytes     = 2 * wire.MaxMessageBytes
	// frameCost is added to each frame's size, because many tiny frames are more work than one large one.
	frameCost = 256
	quickGap  = 200 * time.Millisecond
)

// transport is a connection whose send never waits. The caller writes what the
// kernel accepts at once, which keeps the dial fast. The rest goes into a
// backlog of limited size, which a goroutine sends.
type transport struct {
	// mu is held to use direct's descriptor, which stays open until closed is set.
	mu     sync.Mutex
	closed bool
	// behind is true while there is a backlog. It changes under mu.
	behind   atomic.Bool
	backlog  []byte
	direct   direct
	draining sync.WaitGroup
	drained  func()

	net.Conn
	reads readRate
	// frames counts the frames not yet charged to reads. Only the reading goroutine uses it.
	frames int
	// quickReads counts the latest reads that each came within quickGap of the one before.
	quickReads int
	heardAt    atomic.Int64
}

// started is the zero of heardAt, so that heardAt follows the monotonic clock.
var started = time.Now()

func (t *transport) init(conn net.Conn, throttle bool, drained func()) {
	t.Conn, t.drained, t.reads = conn, drained, newReadRate(throttle)
	t.direct.init(conn)
	t.heardAt.Store(int64(time.Since(started)))
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(sendBufferBytes)
		_ = tcp.SetReadBuffer(receiveBufferBytes)
	}
}

// readRate slows down a peer that floods. The zero value does not.
type readRate struct{ limiter *rate.Limiter }

func newReadRate(throttle bool) readRate {
	if !throttle {
		return readRate{}
	}
	return readRate{rate.NewLimiter(readBytesPerSecond, readBurstBytes)}
}

func (r readRate) wait(now time.Time, bytes, frames int) {
	if r.limiter != nil {
		time.Sleep(r.limiter.ReserveN(now, bytes+frames*frameCost).DelayFrom(now))
	}
}

func (t *transport) lastHeard() time.Time { return started.Add(time.Duration(t.heardAt.Load())) }

// streaming tells whether more input is likely at once, as during a drag.
func (t *transport) streaming() bool { return t.quickReads > 3 }

func (t *transport) Read(p []byte) (int, error) {
	n, err := t.direct.read(p[:min(len(p), readBytesPerSecond/4)])
	if n > 0 {
		now := time.Now()
		if t.quickReads++; now.Sub(t.lastHeard()) > quickGap {
			t.quickReads = 0
		}
		t.heardAt.Store(int64(now.Sub(started)))
		t.reads.wait(now, n, t.frames)
		t.frames = 0
	}
	return n, err
}

// whenReadable starts read in a new goroutine: if it can, only once there is something to read.
func (t *transport) whenReadable(read func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed || !t.direct.park(read) {
		go read()
	}
}

// send queues a frame. After the last one, or when too much is queued, it closes the transport.
func (t *transport) send(frame []byte, last bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	tooSlow := len(t.backlog) > maxBacklogBytes
	if !t.closed && !tooSlow {
		t.writeOrQueue(frame)
	}
	if last || tooSlow {
		t.stopLocked()
	}
}

func (t *transport) writeOrQueue(rest []byte) {
	if !t.behind.Load() {
		if rest = rest[t.direct.tryWrite(rest):]; len(rest) == 0 {
			return
		}
		t.behind.Store(true)
		t.draining.Go(t.drain)
	}
	t.backlog = append(t.backlog, rest...)
}

func (t *transport) drain() {
	for chunk := t.takeBacklog(); chunk != nil; chunk = t.takeBacklog() {
		if _, err := t.Write(chunk); err != nil {
			t.stop()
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

// stop ends the reader, which then calls finish.
func (t *transport) stop() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.stopLocked()
}

func (t *transport) stopLocked() {
	if !t.closed {
		t.closed = true
		_ = t.SetReadDeadline(time.Now())
		_ = t.SetWriteDeadline(time.Now().Add(lingerTime))
		t.direct.unpark()
	}
}

// finish sends the queued messages, then closes. It first reads any remaining input,
// because closing with unread input resets the connection and loses those messages.
func (t *transport) finish(discard func(io.Reader)) {
	t.stop()
	t.draining.Wait()
	if tcp, ok := t.Conn.(*net.TCPConn); ok && tcp.CloseWrite() == nil {
		_ = tcp.SetReadDeadline(time.Now().Add(lingerTime))
		discard(tcp)
	}
	_ = t.Close()
}
