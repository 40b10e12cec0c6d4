//go:build linux

package load

import (
	"errors"
	"os"
	"sync"
	"syscall"
)

// poller reads every connection from one goroutine, with one read for each message.
// A goroutine for each connection would take CPU time that the server needs.
type poller struct {
	epoll       int
	events      [256]syscall.EpollEvent
	buffer      [64 << 10]byte
	mu          sync.Mutex
	connections map[int32]*connection
}

var sharedPoller = sync.OnceValues(func() (*poller, error) {
	epoll, err := syscall.EpollCreate1(syscall.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	// Go's own poller waits for this one. A thread that blocked here would keep Go's monitor thread busy.
	_ = syscall.SetNonblock(epoll, true)
	raw, err := os.NewFile(uintptr(epoll), "epoll").SyscallConn()
	if err != nil {
		return nil, err
	}
	p := &poller{epoll: epoll, connections: map[int32]*connection{}}
	go func() { _ = raw.Read(p.readAll) }()
	return p, nil
})

// listen hands a connection to the poller.
func (c *connection) listen(receive func(message []byte), ended func()) {
	c.receive, c.ended = receive, ended
	c.consume(nil) // what came with the handshake
	p, err := sharedPoller()
	if err == nil {
		err = p.add(c)
	}
	if err != nil {
		c.close()
	}
}

func (p *poller) add(c *connection) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.connections[int32(c.fd)] = c
	return syscall.EpollCtl(p.epoll, syscall.EPOLL_CTL_ADD, c.fd, &syscall.EpollEvent{Events: syscall.EPOLLIN, Fd: int32(c.fd)})
}

// readAll reads until no connection has input.
func (p *poller) readAll(uintptr) (done bool) {
	for {
		ready, _ := syscall.EpollWait(p.epoll, p.events[:], 0)
		if ready == 0 {
			return false
		}
		for _, event := range p.events[:max(ready, 0)] {
			p.mu.Lock()
			c := p.connections[event.Fd]
			p.mu.Unlock()
			if n, err := syscall.Read(c.fd, p.buffer[:]); n > 0 {
				c.consume(p.buffer[:n])
			} else if !errors.Is(err, syscall.EAGAIN) {
				p.remove(c)
			}
		}
	}
}

func (p *poller) remove(c *connection) {
	p.mu.Lock()
	delete(p.connections, int32(c.fd))
	p.mu.Unlock()
	// Closing is not enough, because a child process that is starting may hold a copy of the descriptor.
	_ = syscall.EpollCtl(p.epoll, syscall.EPOLL_CTL_DEL, c.fd, nil)
	c.close()
}
