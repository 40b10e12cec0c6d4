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

// newID returns an id for a lease or an epoch. It is random, because a sequence
// can repeat its numbers after a failover of the database.
func newID() int64 { return rand.Int64() }

// lease is a node's right to own rooms. It ends when it is not renewed in time,
// by the database's clock. The node starts its own timer just before it sends a
// renewal, so it never sees the end later than the database does.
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

func newLease(id int64, sentAt time.Time) *lease {
	l := &lease{id: id, peers: map[int64]peer{}}
	l.held, l.end = context.WithCancel(context.Background())
	l.expiry = time.AfterFunc(LeaseTime, l.end)
	l.extend(sentAt)
	return l
}

func (l *lease) extend(sentAt time.Time) {
	until := sentAt.Add(LeaseTime)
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

// whileHeld returns a context that also ends with the lease, so that no query waits longer.
func (l *lease) whileHeld(ctx context.Context) (context.Context, func()) {
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(l.held, cancel)
	return ctx, func() { stop(); cancel() }
}

// watch returns a context that ends with another node's lease. It also ends with
// this lease, because this node then gets no more news of the other.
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

// endPeers ends the contexts that watch returned for these leases.
func (l *lease) endPeers(ids []int64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, id := range ids {
		l.peers[id].end()
		delete(l.peers, id)
	}
}
