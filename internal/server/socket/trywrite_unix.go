//go:build unix

package socket

import (
	"net"
	"syscall"
)

// tryWriter writes what the kernel will take without waiting.
type tryWriter struct {
	raw syscall.RawConn
	// attempt is created once and uses the fields below, so that a write allocates nothing.
	attempt func(fd uintptr) bool
	data    []byte
	written int
}

func (w *tryWriter) init(conn net.Conn) {
	if c, ok := conn.(syscall.Conn); ok {
		w.raw, _ = c.SyscallConn()
	}
	w.attempt = func(fd uintptr) bool {
		w.written, _ = syscall.Write(int(fd), w.data)
		return true
	}
}

// write ignores errors, because the write from the backlog will get the same error.
func (w *tryWriter) write(p []byte) (written int) {
	w.data, w.written = p, 0
	if w.raw != nil {
		_ = w.raw.Write(w.attempt)
	}
	w.data = nil
	return max(w.written, 0)
}
