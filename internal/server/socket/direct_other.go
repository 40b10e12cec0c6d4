//go:build !unix

package socket

import "net"

// direct writes nothing on these systems, where any write may block. Everything goes through the backlog.
type direct struct{ conn net.Conn }

func (d *direct) init(conn net.Conn) { d.conn = conn }

func (d *direct) read(p []byte) (int, error) { return d.conn.Read(p) }

func (*direct) tryWrite([]byte) int { return 0 }
