//go:build linux

package load

import (
	"slices"
	"sync"
	"time"
)

// Delays is a sorted list of times.
type Delays []time.Duration

// Quantile returns the time that the share q of them stay within, or 0 if there are none.
func (d Delays) Quantile(q float64) time.Duration {
	if len(d) == 0 {
		return 0
	}
	return d[min(int(q*float64(len(d))), len(d)-1)]
}

// Tally collects what the players of one run see.
type Tally struct {
	mu          sync.Mutex
	dials, acks Delays
	faults      int
	firstFault  error
}

// Clear forgets the delays so far.
func (t *Tally) Clear() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.dials, t.acks = t.dials[:0], t.acks[:0]
}

// Take returns the delay of every dial position delivered and every move
// acknowledged since Clear.
func (t *Tally) Take() (dials, acks Delays) {
	t.mu.Lock()
	dials, acks = t.dials, t.acks
	t.dials, t.acks = nil, nil
	t.mu.Unlock()
	slices.Sort(dials)
	slices.Sort(acks)
	return dials, acks
}

// Faults counts refusals, lost sockets and messages that never came.
func (t *Tally) Faults() (count int, first error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.faults, t.firstFault
}

// Fault records err, unless it is nil.
func (t *Tally) Fault(err error) {
	if err == nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.faults++; t.firstFault == nil {
		t.firstFault = err
	}
}

func (t *Tally) add(list *Delays, delay time.Duration) {
	t.mu.Lock()
	defer t.mu.Unlock()
	*list = append(*list, delay)
}
