//go:build unix

package socket

import (
	"errors"
	"io"
	"net"
	"syscall"
)

// direct reads and writes a connection's own descriptor. A TLS connection has none.
type direct struct {
	fd   int
	raw  syscall.RawConn
	conn net.Conn
	in   call
}

// call is a system call in the form that a RawConn takes. It is made once, so that using it allocates nothing.
type call struct {
	attempt func(fd uintptr) (done bool)
	data    []byte
	n       int
	err     error
}

func (d *direct) init(conn net.Conn) {
	d.conn = conn
	if c, ok := conn.(syscall.Conn); ok {
		d.raw, _ = c.SyscallConn()
		_ = d.raw.Control(func(fd uintptr) { d.fd = int(fd) })
	}
	d.in.attempt = func(fd uintptr) bool {
		d.in.n, d.in.err = readNow(int(fd), d.in.data)
		return !errors.Is(d.in.err, syscall.EAGAIN)
	}
}

// read waits for input.
func (d *direct) read(p []byte) (int, error) {
	if d.raw == nil {
		return d.conn.Read(p)
	}
	d.in.data = p
	err := d.raw.Read(d.in.attempt)
	d.in.data = nil
	switch {
	case err != nil:
		return 0, err
	case d.in.n == 0:
		return 0, io.EOF
	}
	return max(d.in.n, 0), d.in.err
}

// tryWrite writes what the kernel will take without waiting. The write from the backlog will meet any error again.
// The caller must keep the connection open meanwhile, or its descriptor could be another's.
func (d *direct) tryWrite(p []byte) (written int) {
	if d.raw != nil {
		written, _ = writeNow(d.fd, p)
	}
	return max(written, 0)
}
