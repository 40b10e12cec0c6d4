package postgres

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// LeaseTime is how long a node keeps its rooms after its last renewal.
const LeaseTime = 4 * time.Second

var errNoLease = errors.New("this node has no lease, because it lost touch with the database")

// newID names a lease or an epoch. It is random, not a sequence, because a
// failover of the database can wind a sequence back.
func newID() int64 { return rand.Int64() }

// lease is one unbroken spell of a node's membership. The database's clock
// decides when it ends. The node counts the same time from just before each
// renewal was sent, so it stops believing in the lease no later than that.
type lease struct {
	id     int64
	held   context.Context
	end    context.CancelFunc
	expiry *time.Timer
	until  atomic.Pointer[time.Time]

	mu sync.Mutex
	// peers are the other leases that this node has sent requests to.
	peers map[int64]peer
}

type peer struct {
	held context.Context
	end  context.CancelFunc
}

func newLease(id int64, asked time.Time) *lease {
	l := &lease{id: id, peers: map[int64]peer{}}
	l.held, l.end = context.WithCancel(context.Background())
	l.expiry = time.AfterFunc(LeaseTime, l.end)
	l.extend(asked)
	return l
}

func (l *lease) extend(asked time.Time) {
	until := asked.Add(LeaseTime)
	l.until.Store(&until)
	l.expiry.Reset(time.Until(until))
}

// ended reads the clock, because a process that has been frozen may serve a
// request before its timers fire.
func (l *lease) ended() bool {
	if !time.Now().Before(*l.until.Load()) {
		l.end()
	}
	return l.held.Err() != nil
}

// bound makes a query end with the lease, so that no room is kept waiting past it.
func (l *lease) bound(ctx context.Context) (context.Context, func()) {
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(l.held, cancel)
	return ctx, func() { stop(); cancel() }
}

// watch returns a context that ends with another lease, or with this one,
// after which there is no telling.
func (l *lease) watch(id int64) context.Context {
	l.mu.Lock()
	defer l.mu.Unlock()
	p, watched := l.peers[id]
	if !watched {
		p.held, p.end = context.WithCancel(l.held)
		l.peers[id] = p
	}
	return p.held
}

func (l *lease) watched() []int64 {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Collect(maps.Keys(l.peers))
}

func (l *lease) sawEnd(ids []int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, id := range ids {
		l.peers[id].end()
		delete(l.peers, id)
	}
}
