package socket

import (
	"bufio"
	"bytes"
	"crypto/sha1"
	"encoding/base64"
	"errors"
	"io"
	"net"
	"net/http"
	"sync"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"

	"wavelength/internal/server/intake"
	"wavelength/internal/wire"
)

// Most messages are tiny, and larger ones bypass the buffer.
const readBufferBytes = 256

var readBuffers = sync.Pool{New: func() any { return bufio.NewReaderSize(nil, readBufferBytes) }}

// shakeHands answers an upgrade in the same bytes as a node that forwards one.
// The library's own spelling would tell a searcher which codes are in use.
func shakeHands(conn net.Conn, r *http.Request) error {
	proof := sha1.Sum([]byte(r.Header.Get("Sec-WebSocket-Key") + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"))
	answer := http.Response{StatusCode: http.StatusSwitchingProtocols, ProtoMajor: 1, ProtoMinor: 1, Header: http.Header{
		"Connection": {"Upgrade"}, "Upgrade": {"websocket"}, "Sec-Websocket-Accept": {base64.StdEncoding.EncodeToString(proof[:])},
	}}
	var whole bytes.Buffer
	_ = answer.Write(&whole)
	_, err := whole.WriteTo(conn)
	return err
}

// frameBuffer joins a header and its payload, so that they take one write.
type frameBuffer struct {
	bytes.Buffer
	header [ws.MaxHeaderSize]byte
}

var frameBuffers = sync.Pool{New: func() any { return new(frameBuffer) }}

func (c *Conn) writeFrame(op ws.OpCode, payload []byte) {
	frame := frameBuffers.Get().(*frameBuffer)
	frame.Reset()
	_ = ws.WriteHeaderBuffer(frame, ws.Header{Fin: true, OpCode: op, Length: int64(len(payload))}, frame.header[:])
	frame.Write(payload)
	c.transport.send(frame.Bytes(), op == ws.OpClose)
	frameBuffers.Put(frame)
}

// readMessages reads until the socket ends or goes quiet. A message is read as a stream, so
// the size that its header claims costs nothing.
func (c *Conn) readMessages(input *bufio.Reader, budget *intake.Budget) error {
	frames := &wsutil.Reader{
		Source: input, State: ws.StateServerSide, MaxMessageSize: wire.MaxMessageBytes,
		OnIntermediate: c.control,
		OnContinuation: func(ws.Header, io.Reader) error { c.transport.frames++; return nil },
	}
	for {
		header, err := frames.NextFrame()
		switch {
		case err != nil:
		case header.OpCode.IsControl():
			err = c.control(header, frames)
		default:
			c.transport.frames++
			err = budget.Read(frames, c.receiver.Sender(), c.receiver.Receive)
		}
		if err != nil || input.Buffered() == 0 && !c.transport.streaming() {
			return err
		}
	}
}

func (c *Conn) control(header ws.Header, frame io.Reader) error {
	c.transport.frames++
	payload := make([]byte, header.Length)
	if _, err := io.ReadFull(frame, payload); err != nil {
		return err
	}
	switch header.OpCode {
	case ws.OpPing:
		c.writeFrame(ws.OpPong, payload)
	case ws.OpClose:
		code, reason := ws.ParseCloseFrameData(payload)
		if len(payload) > 0 {
			if err := ws.CheckCloseFrameData(code, reason); err != nil {
				return err
			}
		}
		c.writeFrame(ws.OpClose, payload[:min(len(payload), 2)])
		return io.EOF
	}
	return nil
}

// closeCode tells a peer why its messages are no longer read.
func closeCode(err error) uint16 {
	if _, broken := errors.AsType[ws.ProtocolError](err); broken {
		return uint16(ws.StatusProtocolError)
	}
	if errors.Is(err, intake.ErrTooLarge) || errors.Is(err, wsutil.ErrMessageTooLarge) {
		return uint16(ws.StatusMessageTooBig)
	}
	return wire.CloseRetry
}
