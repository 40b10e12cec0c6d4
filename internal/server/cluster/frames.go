package cluster

import (
	"bufio"

	"github.com/gobwas/ws"

	"wavelength/internal/wire"
)

// retryFrame closes a WebSocket with wire.CloseRetry.
var retryFrame = ws.MustCompileFrame(ws.NewCloseFrame(ws.NewCloseFrameBody(wire.CloseRetry, "retry")))

// skipFrames reads a WebSocket stream to its end. It reports whether a close
// frame may follow: the stream must end between two frames, and have none yet.
func skipFrames(stream *bufio.Reader) (mayClose bool) {
	closed, buffer := false, make([]byte, ws.MaxHeaderSize)
	for {
		if _, err := stream.Peek(1); err != nil {
			return !closed
		}
		header, err := ws.ReadHeaderBuffer(stream, buffer)
		if err == nil {
			_, err = stream.Discard(int(header.Length))
		}
		if err != nil {
			return false
		}
		closed = closed || header.OpCode == ws.OpClose
	}
}
