// Package intake reads clients' messages into memory. Nearly all are small. The
// large ones share a fixed amount of memory and time, however many are sent.
package intake

import (
	"errors"
	"io"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"wavelength/internal/wire"
)

const (
	// SmallBytes is the size from which a message is large. Only a list of cards needs that much.
	SmallBytes = 16 << 10
	// SharedBytes is the memory for all large messages together.
	SharedBytes = 12 * wire.MaxMessageBytes
	// At this pace, reading and decoding large messages takes less than one core.
	sharedBytesPerSecond = 32 << 20
)

// The errors of Read, beside those of its reader.
var (
	ErrTooLarge = errors.New("the message is too large")
	ErrNoRoom   = errors.New("the message made way for others")
)

// Sender is who sends a message.
type Sender struct {
	Network netip.Prefix
	// Only a seated sender may send a large message.
	Seated bool
}

// limit is the size of the sender's largest message.
func (s Sender) limit() int {
	if s.Seated {
		return wire.MaxMessageBytes
	}
	return SmallBytes - 1
}

type chunk [SmallBytes]byte

var chunks = sync.Pool{New: func() any { return new(chunk) }}

// fill reads until the chunk is full or r ends. Unlike io.ReadFull, it tells a short message from a broken one.
func (c *chunk) fill(r io.Reader) (part []byte, finished bool, err error) {
	filled := 0
	for filled < len(c) && err == nil {
		var n int
		n, err = r.Read(c[filled:])
		filled += n
	}
	if err == io.EOF {
		return c[:filled], true, nil
	}
	return c[:filled], false, err
}

// Budget is what large messages share. When its memory is full, the network that
// holds the most loses its oldest unfinished message. Waiting for memory instead
// would let messages that never finish keep all others out.
type Budget struct {
	pace *rate.Limiter
	// using lets one large message at a time be put together and decoded.
	using sync.Mutex

	mu sync.Mutex
	// arriving has the unfinished messages, oldest first.
	arriving []*large
	held     map[netip.Prefix]int
	total    int
}

// large is what has arrived of a large message.
type large struct {
	from    netip.Prefix
	parts   [][]byte
	size    int
	dropped bool
}

// NewBudget returns an unused Budget.
func NewBudget() *Budget {
	return &Budget{pace: rate.NewLimiter(sharedBytesPerSecond, wire.MaxMessageBytes), held: map[netip.Prefix]int{}}
}

// Read passes all of r to use, which must not keep it.
func (b *Budget) Read(r io.Reader, from Sender, use func(message []byte)) error {
	c := chunks.Get().(*chunk)
	defer chunks.Put(c)
	part, finished, err := c.fill(r)
	if err == nil && len(part) < SmallBytes {
		use(part)
		return nil
	}
	m := &large{from: from.Network}
	defer b.release(m)
	for size := len(part); ; size += len(part) {
		switch {
		case err != nil:
			return err
		case size > from.limit():
			return ErrTooLarge
		case !b.add(m, part, finished):
			return ErrNoRoom
		case finished:
			b.pass(m, use)
			return nil
		}
		b.wait()
		part, finished, err = c.fill(r)
	}
}

func (b *Budget) pass(m *large, use func([]byte)) {
	b.using.Lock()
	defer b.using.Unlock()
	use(slices.Concat(m.parts...))
}

func (b *Budget) wait() { time.Sleep(b.pace.ReserveN(time.Now(), SmallBytes).Delay()) }

// Discard reads up to two large messages from r, at the shared pace, and keeps nothing.
func (b *Budget) Discard(r io.Reader) {
	for range 2 * wire.MaxMessageBytes / SmallBytes {
		if _, err := io.CopyN(io.Discard, r, SmallBytes); err != nil {
			return
		}
		b.wait()
	}
}

// add copies part to m, and reports whether m still has its place.
func (b *Budget) add(m *large, part []byte, finished bool) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if m.dropped {
		return false
	}
	if m.size == 0 {
		b.arriving = append(b.arriving, m)
	}
	m.parts = append(m.parts, slices.Clone(part))
	m.size += len(part)
	b.held[m.from] += len(part)
	b.total += len(part)
	for b.total > SharedBytes {
		// MaxFunc returns the first of equals, which is the oldest.
		b.drop(slices.MaxFunc(b.arriving, func(x, y *large) int { return b.held[x.from] - b.held[y.from] }))
	}
	if finished {
		b.unlist(m)
	}
	return !m.dropped
}

func (b *Budget) release(m *large) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.drop(m)
}

// drop frees a message's memory at once. Its reader finds out with its next chunk.
func (b *Budget) drop(m *large) {
	b.unlist(m)
	b.total -= m.size
	if b.held[m.from] -= m.size; b.held[m.from] == 0 {
		delete(b.held, m.from)
	}
	m.parts, m.size, m.dropped = nil, 0, true
}

func (b *Budget) unlist(m *large) {
	b.arriving = slices.DeleteFunc(b.arriving, func(other *large) bool { return other == m })
}
