//go:build unix

package pgtest

import (
	"io"
	"net"
	"net/url"
	"sync"
)

// Cable is one node's way to a database. While it is cut nothing passes and
// nothing fails, and what was sent meanwhile arrives late, as on a real network.
type Cable struct {
	// URL reaches the database through the cable.
	URL string

	listener net.Listener
	// cut is write-locked while the cable is cut.
	cut  sync.RWMutex
	mend func()
}

// NewCable lays a cable to the database at a URL.
func NewCable(databaseURL string) (*Cable, error) {
	u, err := url.Parse(databaseURL)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	database := u.Host
	u.Host = listener.Addr().String()
	c := &Cable{URL: u.String(), listener: listener, mend: func() {}}
	go func() {
		for {
			node, err := listener.Accept()
			if err != nil {
				return
			}
			go c.connect(node, database)
		}
	}()
	return c, nil
}

func (c *Cable) connect(node net.Conn, addr string) {
	defer node.Close()
	c.awaitWhole()
	database, err := net.Dial("tcp", addr)
	if err != nil {
		return
	}
	defer database.Close()
	go func() {
		_, _ = io.Copy(database, held{node, c})
		_ = database.(*net.TCPConn).CloseWrite()
	}()
	_, _ = io.Copy(node, held{database, c})
}

// held keeps back what it reads while the cable is cut.
type held struct {
	from  io.Reader
	cable *Cable
}

func (h held) Read(p []byte) (int, error) {
	defer h.cable.awaitWhole()
	return h.from.Read(p)
}

func (c *Cable) awaitWhole() {
	c.cut.RLock()
	defer c.cut.RUnlock()
}

// Cut holds back all traffic until Mend.
func (c *Cable) Cut() {
	c.cut.Lock()
	c.mend = sync.OnceFunc(c.cut.Unlock)
}

// Mend lets traffic pass again.
func (c *Cable) Mend() { c.mend() }

// Close accepts no more connections.
func (c *Cable) Close() {
	c.Mend()
	_ = c.listener.Close()
}
