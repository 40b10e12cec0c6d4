package cluster

import "encoding/binary"

const closeOpcode = 0x8

// frames follows a server's WebSocket stream just far enough to know where
// its frames end (RFC 6455, section 5.2). A server's frames have no mask.
type frames struct {
	header  []byte
	payload uint64 // bytes still to come
	closed  bool
}

func (f *frames) follow(p []byte) {
	for len(p) > 0 {
		if f.payload > 0 {
			skip := min(f.payload, uint64(len(p)))
			f.payload, p = f.payload-skip, p[skip:]
			continue
		}
		f.header, p = append(f.header, p[0]), p[1:]
		if length, whole := payloadLength(f.header); whole {
			f.closed = f.closed || f.header[0]&0x0f == closeOpcode
			f.payload, f.header = length, f.header[:0]
		}
	}
}

func payloadLength(header []byte) (length uint64, whole bool) {
	switch {
	case len(header) == 2 && header[1] < 126:
		return uint64(header[1]), true
	case len(header) == 4 && header[1] == 126:
		return uint64(binary.BigEndian.Uint16(header[2:])), true
	case len(header) == 10:
		return binary.BigEndian.Uint64(header[2:]), true
	}
	return 0, false
}

// mayClose reports whether a close frame can be added to the stream here.
func (f *frames) mayClose() bool { return !f.closed && f.payload == 0 && len(f.header) == 0 }
