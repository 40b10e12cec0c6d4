//go:build !unix

package socket

import "net"

// eagerWriter has no write that is sure not to wait here, so everything goes by the backlog.
type eagerWriter struct{}

func (eagerWriter) init(net.Conn) {}

func (eagerWriter) write([]byte) int { return 0 }
