//go:build linux

package load

import (
	"errors"
	"sync"
	"syscall"
)

// poller reads every line from one goroutine, with one read for each message.
// A goroutine for each line would take CPU time that the server needs.
type poller struct {
	epoll int
	mu    sync.Mutex
	lines map[int32]*line
}

var sharedPoller = sync.OnceValues(func() (*poller, error) {
	epoll, err := syscall.EpollCreate1(syscall.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	p := &poller{epoll: epoll, lines: map[int32]*line{}}
	go p.run()
	return p, nil
})

// listen hands a line to the poller.
func (l *line) listen(receive func(message []byte), ended func()) {
	l.receive, l.ended = receive, ended
	l.consume(nil) // what came with the handshake
	p, err := sharedPoller()
	if err == nil {
		err = p.add(l)
	}
	if err != nil {
		l.close()
	}
}

func (p *poller) add(l *line) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.lines[int32(l.fd)] = l
	return syscall.EpollCtl(p.epoll, syscall.EPOLL_CTL_ADD, l.fd, &syscall.EpollEvent{Events: syscall.EPOLLIN, Fd: int32(l.fd)})
}

func (p *poller) run() {
	events, buffer := make([]syscall.EpollEvent, 256), make([]byte, 64<<10)
	for {
		ready, _ := syscall.EpollWait(p.epoll, events, -1) // only a signal can interrupt it
		for _, event := range events[:max(ready, 0)] {
			p.mu.Lock()
			l := p.lines[event.Fd]
			p.mu.Unlock()
			if n, err := syscall.Read(l.fd, buffer); n > 0 {
				l.consume(buffer[:n])
			} else if !errors.Is(err, syscall.EAGAIN) {
				p.remove(l)
			}
		}
	}
}

func (p *poller) remove(l *line) {
	p.mu.Lock()
	delete(p.lines, int32(l.fd))
	p.mu.Unlock()
	// Closing is not enough while a process that is being started holds a copy.
	_ = syscall.EpollCtl(p.epoll, syscall.EPOLL_CTL_DEL, l.fd, nil)
	l.close()
}
