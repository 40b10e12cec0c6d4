//go:build linux

package load

import (
	"bytes"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"syscall"
)

var addresses atomic.Uint32

// newDialer calls from a loopback address of its own, as one home's router
// would, so that the server can run with its rate limits on.
func newDialer() *net.Dialer {
	n := addresses.Add(1)
	from := net.IPv4(127, 1+byte(n>>16)%250, byte(n>>8), byte(n))
	return &net.Dialer{LocalAddr: &net.TCPAddr{IP: from}, Timeout: patience, KeepAlive: -1}
}

// framing is how a connection carries messages.
type framing interface {
	wrap(message []byte) []byte
	// next cuts the first frame off data. size is 0 until it is whole, and message
	// is nil if the frame held none.
	next(l *line, data []byte) (message []byte, size int)
}

// line is a connection that the poller reads.
type line struct {
	framing
	// receive must not block, or keep its message. ended is called once, last.
	receive func(message []byte)
	ended   func()
	// partial is input that is not yet a whole frame.
	partial []byte

	mu sync.Mutex
	fd int // -1 once closed
}

// newLine takes a connection away from package net.
func newLine(conn net.Conn, f framing) (*line, error) {
	raw, err := conn.(*net.TCPConn).SyscallConn()
	if err != nil {
		return nil, err
	}
	var copied uintptr
	var errno syscall.Errno
	if err := raw.Control(func(fd uintptr) {
		copied, _, errno = syscall.Syscall(syscall.SYS_FCNTL, fd, syscall.F_DUPFD_CLOEXEC, 0)
	}); err != nil {
		return nil, err
	}
	if errno != 0 {
		return nil, errno
	}
	return &line{framing: f, fd: int(copied)}, nil
}

func (l *line) send(message []byte) error { return l.write(l.wrap(message)) }

// write never waits: a server that lets a socket's buffer fill has failed already.
func (l *line) write(frame []byte) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	n, err := syscall.Write(l.fd, frame)
	if err == nil && n < len(frame) {
		return io.ErrShortWrite
	}
	return err
}

// hangUp leaves the closing to the poller, which sees the input end.
func (l *line) hangUp() {
	l.mu.Lock()
	defer l.mu.Unlock()
	_ = syscall.Shutdown(l.fd, syscall.SHUT_RDWR) // it may have ended already
}

func (l *line) close() {
	l.mu.Lock()
	_ = syscall.Close(l.fd)
	l.fd = -1
	l.mu.Unlock()
	l.ended()
}

func (l *line) consume(data []byte) {
	if len(l.partial) > 0 {
		data = append(l.partial, data...)
	}
	for {
		message, size := l.next(l, data)
		if size == 0 {
			break
		}
		if data = data[size:]; message != nil {
			l.receive(message)
		}
	}
	l.partial = bytes.Clone(data)
}

// newlines is the raw TCP relay's framing.
type newlines struct{}

func (newlines) wrap(message []byte) []byte { return append(message, '\n') }

func (newlines) next(_ *line, data []byte) (message []byte, size int) {
	size = bytes.IndexByte(data, '\n') + 1
	return data[:size], size
}

func dialTCP(from *net.Dialer, addr string) (*line, error) {
	conn, err := from.Dial("tcp", addr)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	return newLine(conn, newlines{})
}
