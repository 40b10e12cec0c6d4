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

// poller is nil for a TLS connection, which may hold input that the kernel no longer has.
func (d *direct) poller() *poller {
	if d.raw == nil {
		return nil
	}
	return sharedPoller()
}

// park starts resume in a new goroutine once there is input, or at unpark.
func (d *direct) park(resume func()) (parked bool) {
	if p := d.poller(); p != nil {
		p.mu.Lock()
		defer p.mu.Unlock()
		if parked = p.events.AddRead(&netpoll.PollAttachment{FD: d.fd}, false) == nil; parked {
			p.waiting[d.fd] = resume
		}
	}
	return parked
}

func (d *direct) unpark() {
	if p := d.poller(); p != nil {
		p.wake(d.fd)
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
