package socket

import (
	"sync"
	"time"

	"github.com/gobwas/ws"

	"wavelength/internal/wire"
)

// Conn is one WebSocket. While its peer is slow it keeps only the latest state
// and the latest dial position.
type Conn struct {
	mu          sync.Mutex
	state, dial []byte
	heartbeat   *time.Timer
	timedOut    bool

	transport transport
	receiver  Receiver
}

// SendState sends a state, which makes any waiting dial position out of date.
func (c *Conn) SendState(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.state, c.dial = message, nil
	c.flushLocked()
}

// SendPatch sends a change to the last state, unless the peer is behind. Like a state, it replaces a waiting dial position.
func (c *Conn) SendPatch(patch []byte) (sent bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state != nil || c.transport.behind.Load() {
		return false
	}
	c.dial = nil
	c.write(patch)
	return true
}

// SendDial sends a dial position.
func (c *Conn) SendDial(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.dial = message
	c.flushLocked()
}

// SendAnswer sends a message that must not be skipped, after any waiting state.
// A peer that leaves too many unread is disconnected.
func (c *Conn) SendAnswer(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state != nil {
		c.write(c.state)
		c.state = nil
	}
	c.write(message)
}

func (c *Conn) write(message []byte) { c.writeFrame(ws.OpText, message) }

// SendFleeting sends a message, or drops it if the peer has a backlog.
func (c *Conn) SendFleeting(message []byte) {
	if !c.transport.behind.Load() {
		c.write(message)
	}
}

var closeReasons = map[uint16]string{wire.CloseRetry: "retry", wire.CloseStop: "stop"}

// Close ends the socket with one of wire's close codes.
func (c *Conn) Close(code uint16) {
	c.writeFrame(ws.OpClose, ws.NewCloseFrameBody(ws.StatusCode(code), closeReasons[code]))
}

// LastHeard is when the peer last sent anything.
func (c *Conn) LastHeard() time.Time { return c.transport.lastHeard() }

func (c *Conn) flush() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.flushLocked()
}

func (c *Conn) flushLocked() {
	for _, slot := range [...]*[]byte{&c.state, &c.dial} {
		if *slot != nil && !c.transport.behind.Load() {
			c.write(*slot)
			*slot = nil
		}
	}
}
