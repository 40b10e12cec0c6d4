package hub

import (
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

const (
	// dialsPerCore is how many positions a node sends in a second. Past that, drags skip some, so that moves do not queue behind them.
	dialsPerCore = 7500
	// busyFor is how long a node counts as busy after it has skipped one.
	busyFor = time.Minute
)

// dialBudget is shared by all of a node's rooms.
type dialBudget struct {
	positions *rate.Limiter
	// busyUntil is in Unix seconds.
	busyUntil atomic.Int64
}

func newDialBudget() *dialBudget {
	perSecond := dialsPerCore * runtime.GOMAXPROCS(0)
	return &dialBudget{positions: rate.NewLimiter(rate.Limit(perSecond), perSecond/10)}
}

func (b *dialBudget) allows(positions int) bool {
	now := time.Now()
	allowed := b.positions.AllowN(now, positions)
	if !allowed {
		b.busyUntil.Store(now.Add(busyFor).Unix())
	}
	return allowed
}

// charge counts positions that go out whatever is left. The debt is bounded, so that it ends when the crowd does.
func (b *dialBudget) charge(positions int) {
	if b.positions.Tokens() > -float64(b.positions.Burst()) {
		b.positions.ReserveN(time.Now(), positions)
	}
}

// Busy tells whether the node has lately had more drags than it has time for.
func (h *Hub) Busy() bool { return time.Now().Unix() < h.dialBudget.busyUntil.Load() }
