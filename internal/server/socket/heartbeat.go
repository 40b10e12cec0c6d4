package socket

import (
	"time"

	"github.com/gobwas/ws"

	"wavelength/internal/wire"
)

const (
	// pingEvery keeps proxies with short idle limits from closing a quiet socket.
	pingEvery = 8 * time.Second
	// deadAfter is how long a peer may send nothing, not even a pong, before its socket is closed.
	deadAfter = 20 * time.Second
)

func (c *Conn) startHeartbeat() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heartbeat = time.AfterFunc(pingEvery, c.pingOrClose)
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
	c.heartbeat.Reset(min(pingEvery, left))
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
