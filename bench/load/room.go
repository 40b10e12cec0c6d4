//go:build linux

// Package load simulates the phones of a room, for the game and for the two
// relays. It shares a machine with the server, so it parses as little as it can.
package load

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"
)

// Seats is the number of players in every room.
const Seats = 8

// The dial's positions run from 0 to maxPosition, and each round starts in the middle.
const maxPosition, middle = 1000, 500

// timeout is how long a phone waits for anything before that counts as a fault.
const timeout = 10 * time.Second

var started = time.Now()

// Room is the phones of one room. One goroutine at a time may use it.
type Room struct {
	tally  *Tally
	phones []*phone
	// dragger sends positions in dialFormat.
	dragger    *phone
	dialFormat string
	pos        int
	// sentAt is when each position was last sent, so that messages need no timestamp.
	sentAt [maxPosition + 1]atomic.Int64
	// changed wakes await.
	changed chan struct{}
	// expectClose is set while closed sockets are expected.
	expectClose atomic.Bool
}

// phone is one socket.
type phone struct {
	*connection
	closed chan struct{}
	// pos is the last dial position received, and heardAt the time of the last message.
	pos, heardAt atomic.Int64
}

func newRoom(tally *Tally) *Room {
	return &Room{tally: tally, pos: middle, changed: make(chan struct{}, 1)}
}

// listen reads a phone's new connection, and passes on whatever is not a dial position.
func (r *Room) listen(p *phone, c *connection, dialPrefix string, other func(message []byte)) {
	closed := make(chan struct{})
	p.connection, p.closed = c, closed
	c.listen(func(message []byte) {
		now := time.Since(started)
		p.heardAt.Store(int64(now))
		if hasPrefix(message, dialPrefix) {
			pos := min(numberAfter(message, `"pos":`), maxPosition)
			r.tally.add(&r.tally.dials, now-time.Duration(r.sentAt[pos].Load()))
			p.pos.Store(pos)
		} else {
			other(message)
		}
		select {
		case r.changed <- struct{}{}:
		default:
		}
	}, func() {
		if !r.expectClose.Load() {
			r.tally.Fault(errors.New("the server closed a socket"))
		}
		close(closed)
	})
}

func (r *Room) await(what string, done func() bool) error {
	for expired := time.After(timeout); !done(); {
		select {
		case <-r.changed:
		case <-expired:
			return fmt.Errorf("%s did not arrive within %v", what, timeout)
		}
	}
	return nil
}

// Drag sweeps the dial until ctx ends, and checks that everyone got its last position.
func (r *Room) Drag(ctx context.Context) error {
	const gap = time.Second / DragRate
	// Start at a random moment, so that the rooms do not all send together.
	if !sleep(ctx, rand.N(gap)) {
		return nil
	}
	tick := time.NewTicker(gap)
	defer tick.Stop()
	for ; ctx.Err() == nil; <-tick.C {
		r.pos = (r.pos + 3) % len(r.sentAt)
		message := fmt.Appendf(nil, r.dialFormat, r.pos)
		r.sentAt[r.pos].Store(int64(time.Since(started)))
		r.dragger.pos.Store(int64(r.pos))
		if err := r.dragger.send(message); err != nil {
			return err
		}
	}
	return r.await("the dial's last position", func() bool {
		return !slices.ContainsFunc(r.phones, func(p *phone) bool { return p.pos.Load() != int64(r.pos) })
	})
}

// Close disconnects every phone.
func (r *Room) Close() {
	r.expectClose.Store(true)
	for _, p := range r.phones {
		if p.connection != nil {
			p.hangUp()
		}
	}
}

func (r *Room) addPhone() *phone {
	p := &phone{}
	p.pos.Store(int64(r.pos))
	r.phones = append(r.phones, p)
	return p
}

// sleep reports whether it slept to the end.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

func hasPrefix(message []byte, prefix string) bool { return bytes.HasPrefix(message, []byte(prefix)) }

func numberAfter(message []byte, key string) (n int64) {
	_, rest, _ := bytes.Cut(message, []byte(key))
	for _, digit := range rest {
		if digit < '0' || digit > '9' {
			break
		}
		n = 10*n + int64(digit-'0')
	}
	return n
}
