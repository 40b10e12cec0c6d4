//go:build linux

package load

import (
	"bytes"
	"fmt"
	"net"
	"net/url"
	"time"

	"github.com/gobwas/ws"
)

// webSocket is the framing of one WebSocket. Neither server splits a message into several frames.
type webSocket struct {
	// These are reused, so that reading a frame allocates nothing.
	input  bytes.Reader
	header [ws.MaxHeaderSize]byte
}

func dialWebSocket(from *net.Dialer, addr, path string, limit time.Duration) (*connection, error) {
	target, err := url.Parse("ws://" + addr + path)
	if err != nil {
		return nil, err
	}
	conn, err := from.Dial("tcp", addr)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(limit))
	early, _, err := ws.DefaultDialer.Upgrade(conn, target)
	if err != nil {
		return nil, fmt.Errorf("a socket was refused: %w", err)
	}
	c, err := newConnection(conn, &webSocket{})
	if err == nil && early != nil {
		c.partial, _ = early.Peek(early.Buffered())
	}
	return c, err
}

func (*webSocket) wrap(message []byte) []byte { return clientFrame(ws.NewTextFrame(message)) }

func clientFrame(frame ws.Frame) []byte { return ws.MustCompileFrame(ws.MaskFrame(frame)) }

func (w *webSocket) next(c *connection, data []byte) (message []byte, size int) {
	w.input.Reset(data)
	header, err := ws.ReadHeaderBuffer(&w.input, w.header[:])
	if err != nil || header.Length > int64(w.input.Len()) {
		return nil, 0
	}
	start := len(data) - w.input.Len()
	size = start + int(header.Length)
	switch payload := data[start:size]; header.OpCode {
	case ws.OpText:
		return payload, size
	case ws.OpPing:
		_ = c.write(clientFrame(ws.NewPongFrame(payload))) // the poller reports a lost socket
	case ws.OpClose:
		c.hangUp()
	}
	return nil, size
}
