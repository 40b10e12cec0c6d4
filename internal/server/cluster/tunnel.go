package cluster

import (
	"bufio"
	"io"
	"net"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

const (
	writeTimeout = 10 * time.Second
	lingerTime   = 250 * time.Millisecond
	// ownerTimeout is longer than two of the owner's pings. It detects a broken
	// network between two nodes that both still hold their leases.
	ownerTimeout = 20 * time.Second
	// With a small kernel buffer, the owner notices a slow player and skips old messages.
	sendBufferBytes = 64 << 10
	// Otherwise the kernel could hold megabytes of each message that waits to be read.
	receiveBufferBytes = 64 << 10
	// io.Copy's own buffers would cost each socket 64 KB.
	downBufferBytes, upBufferBytes = 4 << 10, 1 << 10
)

type tunnelCount struct {
	open  atomic.Int64
	gauge prometheus.Gauge
}

func (c *tunnelCount) add(n int64) {
	c.open.Add(n)
	c.gauge.Add(float64(n))
}

// tunnel is the player's end of a forwarded socket. The proxy copies to and
// from it with io.Copy, which calls ReadFrom and WriteTo.
type tunnel struct{ net.Conn }

func newTunnel(conn net.Conn) *tunnel {
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(sendBufferBytes)
		_ = tcp.SetReadBuffer(receiveBufferBytes)
	}
	return &tunnel{Conn: conn}
}

// ReadFrom copies from the owner. If the owner's side ends without a close
// frame, it tells the player to retry.
func (t *tunnel) ReadFrom(owner io.Reader) (copied int64, err error) {
	idle := time.AfterFunc(ownerTimeout, func() { _ = owner.(io.Closer).Close() })
	defer idle.Stop()
	down := &downstream{owner: owner, player: t.Conn, idle: idle}
	mayClose := skipFrames(bufio.NewReaderSize(down, downBufferBytes))
	if down.writeErr != nil {
		return down.copied, down.writeErr
	}
	if mayClose {
		_, _ = t.Write(retryFrame)
	}
	// Close only this direction: closing with unread input resets the connection and loses the close frame.
	if tcp, ok := t.Conn.(*net.TCPConn); ok {
		_ = tcp.CloseWrite()
	}
	return down.copied, t.SetReadDeadline(time.Now().Add(lingerTime))
}

// downstream reads from the owner, and writes what it read to the player at once.
type downstream struct {
	owner    io.Reader
	player   net.Conn
	idle     *time.Timer
	copied   int64
	writeErr error
}

func (d *downstream) Read(p []byte) (int, error) {
	n, err := d.owner.Read(p)
	d.idle.Reset(ownerTimeout)
	_ = d.player.SetWriteDeadline(time.Now().Add(writeTimeout))
	if _, d.writeErr = d.player.Write(p[:n]); d.writeErr != nil {
		return 0, d.writeErr
	}
	d.copied += int64(n)
	return n, err
}

// CloseWrite does nothing, as ReadFrom has done it. The proxy waits for WriteTo only if this method exists.
func (t *tunnel) CloseWrite() error { return nil }

// WriteTo copies to the owner. If the owner is gone, it discards input until ReadFrom's deadline.
func (t *tunnel) WriteTo(owner io.Writer) (copied int64, err error) {
	buffer := make([]byte, upBufferBytes)
	for {
		n, err := t.Read(buffer)
		if err != nil {
			return copied, err
		}
		n, _ = owner.Write(buffer[:n])
		copied += int64(n)
	}
}
