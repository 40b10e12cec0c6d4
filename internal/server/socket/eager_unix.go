//go:build unix

package socket

import (
	"net"
	"syscall"
)

// eagerWriter writes what the kernel will take without waiting.
type eagerWriter struct {
	raw syscall.RawConn
	// attempt is bound once, and passes data through fields, so that a write allocates nothing.
	attempt func(fd uintptr) bool
	data    []byte
	written int
}

func (w *eagerWriter) init(conn net.Conn) {
	if c, ok := conn.(syscall.Conn); ok {
		w.raw, _ = c.SyscallConn()
	}
	w.attempt = func(fd uintptr) bool {
		w.written, _ = syscall.Write(int(fd), w.data)
		return true
	}
}

// write reports no error: the backlog's own write will meet it again.
func (w *eagerWriter) write(p []byte) (written int) {
	w.data, w.written = p, 0
	if w.raw != nil {
		_ = w.raw.Write(w.attempt)
	}
	w.data = nil
	return max(w.written, 0)
}
