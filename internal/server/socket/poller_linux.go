package socket

import (
	"sync"

	"github.com/panjf2000/gnet/v2/pkg/netpoll"
)

// poller waits for all idle sockets in one goroutine. A goroutine for each would take
// a third of a player's memory, and half of the collector's time.
type poller struct {
	events *netpoll.Poller

	mu      sync.Mutex
	waiting map[int]func()
}

// sharedPoller is nil if the system has no descriptor left for it.
var sharedPoller = sync.OnceValue(func() *poller {
	events, err := netpoll.OpenPoller()
	if err != nil {
		return nil
	}
	p := &poller{events: events, waiting: map[int]func(){}}
	go func() {
		_ = events.Polling(func(fd int, _ netpoll.IOEvent, _ netpoll.IOFlags) error {
			p.wake(fd)
			return nil
		})
	}()
	return p
})

// park starts resume in a new goroutine once there is input, or at unpark. A TLS connection
// is not parked, because it may hold input that the kernel no longer has.
func (d *direct) park(resume func()) (parked bool) {
	if p := sharedPoller(); p != nil && d.raw != nil {
		_ = d.raw.Control(func(fd uintptr) {
			p.mu.Lock()
			defer p.mu.Unlock()
			if parked = p.events.AddRead(&netpoll.PollAttachment{FD: int(fd)}, false) == nil; parked {
				p.waiting[int(fd)] = resume
			}
		})
	}
	return parked
}

func (d *direct) unpark() {
	if p := sharedPoller(); p != nil && d.raw != nil {
		_ = d.raw.Control(func(fd uintptr) { p.wake(int(fd)) })
	}
}

func (p *poller) wake(fd int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if resume, parked := p.waiting[fd]; parked {
		delete(p.waiting, fd)
		_ = p.events.Delete(fd)
		go resume()
	}
}
