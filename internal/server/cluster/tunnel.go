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
	// ownerSilence spans two of the owner's pings. It notices a broken path
	// between two nodes that both still hold their leases.
	ownerSilence = 20 * time.Second
	// A small kernel buffer leaves it to the owner to skip what a slow player has missed.
	sendBufferBytes = 64 << 10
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
// from it with io.Copy, which leaves the work to ReadFrom and WriteTo.
type tunnel struct{ net.Conn }

func newTunnel(conn net.Conn) *tunnel {
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(sendBufferBytes)
	}
	return &tunnel{Conn: conn}
}

// ReadFrom copies from the owner. If the owner's side ends without a close
// frame, it tells the player to retry.
func (t *tunnel) ReadFrom(owner io.Reader) (copied int64, err error) {
	silence := time.AfterFunc(ownerSilence, func() { _ = owner.(io.Closer).Close() })
	defer silence.Stop()
	down := &downstream{owner: owner, player: t.Conn, silence: silence}
	mayClose := skipFrames(bufio.NewReaderSize(down, downBufferBytes))
	if down.writeErr != nil {
		return down.copied, down.writeErr
	}
	if mayClose {
		_, _ = t.Write(retryFrame)
	}
	// Closing with input unread would reset the connection, and the player might never learn why.
	if tcp, ok := t.Conn.(*net.TCPConn); ok {
		_ = tcp.CloseWrite()
	}
	return down.copied, t.SetReadDeadline(time.Now().Add(lingerTime))
}

// downstream reads from the owner, and writes what it read to the player at once.
type downstream struct {
	owner    io.Reader
	player   net.Conn
	silence  *time.Timer
	copied   int64
	writeErr error
}

func (d *downstream) Read(p []byte) (int, error) {
	n, err := d.owner.Read(p)
	d.silence.Reset(ownerSilence)
	_ = d.player.SetWriteDeadline(time.Now().Add(writeTimeout))
	if _, d.writeErr = d.player.Write(p[:n]); d.writeErr != nil {
		return 0, d.writeErr
	}
	d.copied += int64(n)
	return n, err
}

// CloseWrite has been done by ReadFrom. Having it makes the proxy wait for WriteTo.
func (t *tunnel) CloseWrite() error { return nil }

// WriteTo copies to the owner, and once that fails reads on until ReadFrom has finished.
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
