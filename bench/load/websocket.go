//go:build linux

package load

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"net"
	"net/http"
	"time"
)

// webSocket is as much of a client as the poller needs; libraries read with a
// goroutine for each socket. Neither server splits a message into frames.
type webSocket struct{}

const (
	finalFrame, masked              = 0x80, 0x80
	textOp, closeOp, pingOp, pongOp = 1, 8, 9, 10
	lengthIn16Bits, lengthIn64Bits  = 126, 127
)

func dialWebSocket(from *net.Dialer, addr, path string, limit time.Duration) (*line, error) {
	conn, err := from.Dial("tcp", addr)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(limit))
	if _, err := fmt.Fprintf(conn, "GET %s HTTP/1.1\r\nHost: %s\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"+
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: V2F2ZWxlbmd0aCBiZW5jaA==\r\n\r\n", path, addr); err != nil {
		return nil, err
	}
	input := bufio.NewReaderSize(conn, 512)
	answer, err := http.ReadResponse(input, nil)
	if err != nil {
		return nil, err
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusSwitchingProtocols {
		return nil, fmt.Errorf("a socket was refused: %s", answer.Status)
	}
	l, err := newLine(conn, webSocket{})
	if err == nil {
		l.partial, _ = input.Peek(input.Buffered())
	}
	return l, err
}

func (webSocket) wrap(message []byte) []byte { return frame(textOp, message) }

// frame takes a payload of up to 64 KB.
func frame(op byte, payload []byte) []byte {
	mask := [4]byte{0x5a, 0x17, 0xc3, 0x9e}
	data := append(make([]byte, 0, 8+len(payload)), finalFrame|op, masked|byte(min(len(payload), lengthIn16Bits)))
	if len(payload) >= lengthIn16Bits {
		data = binary.BigEndian.AppendUint16(data, uint16(len(payload)))
	}
	data = append(data, mask[:]...)
	for i, b := range payload {
		data = append(data, b^mask[i%len(mask)])
	}
	return data
}

func (webSocket) next(l *line, data []byte) (message []byte, size int) {
	var header, length int
	switch {
	case len(data) >= 2 && data[1] < lengthIn16Bits:
		header, length = 2, int(data[1])
	case len(data) >= 4 && data[1] == lengthIn16Bits:
		header, length = 4, int(binary.BigEndian.Uint16(data[2:]))
	case len(data) >= 10 && data[1] == lengthIn64Bits:
		header, length = 10, int(binary.BigEndian.Uint64(data[2:]))
	}
	if size = header + length; size == 0 || len(data) < size {
		return nil, 0
	}
	switch payload := data[header:size]; data[0] &^ finalFrame {
	case textOp:
		return payload, size
	case pingOp:
		_ = l.write(frame(pongOp, payload)) // the poller reports a lost socket
	case closeOp:
		l.hangUp()
	}
	return nil, size
}
