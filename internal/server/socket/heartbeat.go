package socket

import (
	"time"

	"github.com/gobwas/ws"

	"wavelength/internal/wire"
)

const (
	// pingEvery keeps proxies with short idle limits from closing a quiet socket.
	pingEvery = 8 * time.Second
	// pingTogether is the grid on which pings fall, so that a crowd's pings and pongs wake the process once.
	pingTogether = 100 * time.Millisecond
	// deadAfter is how long a peer may send nothing, not even a pong, before its socket is closed.
	deadAfter = 20 * time.Second
)

func (c *Conn) startHeartbeat() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heartbeat = time.AfterFunc(untilPing(), c.pingOrClose)
}

func untilPing() time.Duration { return pingEvery - time.Since(started)%pingTogether }

// SendPong answers the peer's own ping, which stands in for the next of ours.
func (c *Conn) SendPong(message []byte) {
	c.SendAnswer(message)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heartbeat.Reset(untilPing())
}

func (c *Conn) pingOrClose() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.heartbeat == nil {
		return
	}
	left := deadAfter - time.Since(c.transport.lastHeard())
	if c.timedOut = left <= 0; c.timedOut {
		c.Close(wire.CloseRetry)
		return
	}
	c.writeFrame(ws.OpPing, nil)
	c.heartbeat.Reset(min(untilPing(), left))
}

func (c *Conn) stopHeartbeat() (lastHeard time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heartbeat.Stop()
	c.heartbeat = nil
	if c.timedOut {
		return c.transport.lastHeard()
	}
	return time.Now()
}
