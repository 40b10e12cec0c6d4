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

var dialers atomic.Uint32

// newDialer uses a loopback address of its own, like one home's router,
// so that the server can run with its rate limits on.
func newDialer() *net.Dialer {
	n := dialers.Add(1)
	from := net.IPv4(127, 1+byte(n>>16)%250, byte(n>>8), byte(n))
	return &net.Dialer{LocalAddr: &net.TCPAddr{IP: from}, Timeout: timeout, KeepAlive: -1}
}

// framing is how a connection carries messages.
type framing interface {
	wrap(message []byte) []byte
	// next cuts the first frame off data. size is 0 until it is whole, and message
	// is nil if the frame held none.
	next(c *connection, data []byte) (message []byte, size int)
}

// connection is a socket that the poller reads.
type connection struct {
	framing
	// receive must not block, or keep its message. ended is called once, last.
	receive func(message []byte)
	ended   func()
	// partial is input that is not yet a whole frame.
	partial []byte
	// received counts bytes, with their frames.
	received atomic.Int64

	mu sync.Mutex
	fd int // -1 once closed
}

// newConnection copies conn's file descriptor, so that the poller can read it after conn is closed.
func newConnection(conn net.Conn, f framing) (*connection, error) {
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
	return &connection{framing: f, fd: int(copied)}, nil
}

func (c *connection) send(message []byte) error { return c.write(c.wrap(message)) }

// write never waits. A full buffer means that the server is not keeping up, which is a fault.
func (c *connection) write(frame []byte) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	n, err := syscall.Write(c.fd, frame)
	if err == nil && n < len(frame) {
		return io.ErrShortWrite
	}
	return err
}

// hangUp shuts the socket down. The poller then sees the end of input, and closes it.
func (c *connection) hangUp() {
	c.mu.Lock()
	defer c.mu.Unlock()
	_ = syscall.Shutdown(c.fd, syscall.SHUT_RDWR) // it may have ended already
}

func (c *connection) close() {
	c.mu.Lock()
	_ = syscall.Close(c.fd)
	c.fd = -1
	c.mu.Unlock()
	c.ended()
}

func (c *connection) consume(data []byte) {
	c.received.Add(int64(len(data)))
	if len(c.partial) > 0 {
		data = append(c.partial, data...)
	}
	for {
		message, size := c.next(c, data)
		if size == 0 {
			break
		}
		if data = data[size:]; message != nil {
			c.receive(message)
		}
	}
	c.partial = bytes.Clone(data)
}

// newlines is the raw TCP relay's framing.
type newlines struct{}

func (newlines) wrap(message []byte) []byte { return append(message, '\n') }

func (newlines) next(_ *connection, data []byte) (message []byte, size int) {
	size = bytes.IndexByte(data, '\n') + 1
	return data[:size], size
}

func dialTCP(from *net.Dialer, addr string) (*connection, error) {
	conn, err := from.Dial("tcp", addr)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	return newConnection(conn, newlines{})
}
