//go:build !unix

package socket

import "net"

// tryWriter writes nothing on these systems, where any write may block. Everything goes through the backlog.
type tryWriter struct{}

func (tryWriter) init(net.Conn) {}

func (tryWriter) write([]byte) int { return 0 }
