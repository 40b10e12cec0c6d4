package socket

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"io"
	"sync"
	"time"

	"wavelength/internal/wire"
)

const (
	// maxLines bounds the work of one request.
	maxLines = 256
	// maxPatches is how many wait before a whole state replaces them.
	maxPatches = 8
	// maxFleetingBytes is the backlog from which a channel drops fleeting messages.
	maxFleetingBytes = 2 << 10
	// farewellTime is how long a closed channel's last messages can still be fetched.
	farewellTime = 2 * time.Second
)

// Channel does a WebSocket's job with short HTTP requests, each answered whole,
// so that a proxy that buffers holds nothing back. The peer numbers its requests
// in each direction. One that is lost or repeated closes the channel, and the peer
// recovers as from a broken socket.
type Channel struct {
	// ID is the secret that the peer's requests carry.
	ID       string
	acceptor *Acceptor
	reads    readRate
	// news wakes the waiting Fetch. closed is closed with the channel.
	news, closed chan struct{}

	// receiving is held while the receiver is called.
	receiving sync.Mutex
	receiver  Receiver
	delivered int

	mu sync.Mutex
	// states is a state or a patch, and the patches that follow it.
	states      []json.RawMessage
	dial        []byte
	answers     []json.RawMessage
	answerBytes int
	fetched     int
	heardAt     time.Time
	closeCode   uint16
}

// Batch is the messages that waited for one request. With Close, they are the last.
type Batch struct {
	Messages []json.RawMessage `json:"messages"`
	Close    uint16            `json:"close,omitempty"`
}

// OpenChannel returns a new channel.
func (a *Acceptor) OpenChannel(receiver func(*Channel) Receiver) *Channel {
	c := &Channel{
		ID: rand.Text(), acceptor: a, reads: newReadRate(a.throttle), heardAt: time.Now(),
		news: make(chan struct{}, 1), closed: make(chan struct{}),
	}
	c.receiver = receiver(c)
	a.channels.Store(c.ID, c)
	a.run(c, func() {
		lastHeard := c.awaitEnd()
		c.receiving.Lock()
		defer c.receiving.Unlock()
		c.receiver.Closed(lastHeard)
		a.forget(c)
		time.AfterFunc(farewellTime, func() { a.channels.Delete(c.ID) })
	})
	return c
}

// Channel finds a channel, or returns nil.
func (a *Acceptor) Channel(id string) *Channel {
	found, _ := a.channels.Load(id)
	c, _ := found.(*Channel)
	return c
}

func (c *Channel) awaitEnd() (lastHeard time.Time) {
	for {
		left := deadAfter - time.Since(c.LastHeard())
		if left <= 0 {
			c.Close(wire.CloseRetry)
			return c.LastHeard()
		}
		select {
		case <-c.closed:
			return time.Now()
		case <-time.After(left):
		}
	}
}

// Deliver passes the lines of the peer's request number n to the receiver.
func (c *Channel) Deliver(n int, body io.Reader) {
	defer c.acceptor.survive(c)
	c.hear()
	c.receiving.Lock()
	sender := c.receiver.Sender()
	c.receiving.Unlock()
	var size, count int
	err := c.acceptor.budget.Read(body, sender, func(lines []byte) {
		size, count = len(lines), bytes.Count(lines, []byte("\n"))+1
		c.receiving.Lock()
		defer c.receiving.Unlock()
		if c.delivered++; n != c.delivered || count > maxLines {
			c.Close(wire.CloseRetry)
		}
		for line := range bytes.Lines(lines) {
			if c.isClosed() {
				return
			}
			c.receiver.Receive(bytes.TrimSpace(line))
		}
	})
	if err != nil {
		c.Close(closeCode(err))
	}
	c.reads.wait(time.Now(), size, min(count, maxLines))
}

// Fetch answers the peer's request number n as soon as there is a message, or
// empty after pingEvery. A peer that hangs up meanwhile has closed the channel.
func (c *Channel) Fetch(ctx context.Context, n int) Batch {
	c.hear()
	c.reads.wait(time.Now(), 0, 1)
	c.mu.Lock()
	c.fetched++
	inOrder := n == c.fetched
	c.mu.Unlock()
	if !inOrder {
		c.Close(wire.CloseRetry)
		return Batch{Messages: []json.RawMessage{}, Close: wire.CloseRetry}
	}
	select {
	case <-c.news:
	case <-c.closed:
	case <-time.After(pingEvery):
	case <-ctx.Done():
		c.Close(wire.CloseRetry)
	}
	return c.take()
}

// take puts the state first, so that no ack comes before the state that it made.
func (c *Channel) take() Batch {
	c.mu.Lock()
	defer c.mu.Unlock()
	batch := Batch{Messages: []json.RawMessage{}, Close: c.closeCode}
	batch.Messages = append(batch.Messages, c.states...)
	if c.dial != nil {
		batch.Messages = append(batch.Messages, c.dial)
	}
	batch.Messages = append(batch.Messages, c.answers...)
	c.states, c.dial, c.answers, c.answerBytes = nil, nil, nil, 0
	select {
	case <-c.news:
	default:
	}
	return batch
}

// change edits what waits for the peer, unless the channel is closed.
func (c *Channel) change(edit func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.closeCode != 0 {
		return
	}
	edit()
	select {
	case c.news <- struct{}{}:
	default:
	}
}

// SendState sends a state, which makes any waiting dial position out of date.
func (c *Channel) SendState(message []byte) {
	c.change(func() { c.states, c.dial = []json.RawMessage{message}, nil })
}

// SendPatch sends a change to the last state, unless the peer is behind.
func (c *Channel) SendPatch(patch []byte) (sent bool) {
	c.change(func() {
		if sent = len(c.states) < maxPatches; sent {
			c.states, c.dial = append(c.states, patch), nil
		}
	})
	return sent
}

// SendDial sends a dial position.
func (c *Channel) SendDial(message []byte) { c.change(func() { c.dial = message }) }

// SendAnswer sends a message that must not be skipped. A peer that leaves too many unfetched is disconnected.
func (c *Channel) SendAnswer(message []byte) {
	c.change(func() {
		if !c.queue(message, maxBacklogBytes) {
			c.closeLocked(wire.CloseRetry)
		}
	})
}

// SendPong answers the peer's ping.
func (c *Channel) SendPong(message []byte) { c.SendAnswer(message) }

// SendFleeting sends a message, or drops it if the peer has a backlog.
func (c *Channel) SendFleeting(message []byte) {
	c.change(func() { c.queue(message, maxFleetingBytes) })
}

func (c *Channel) queue(message []byte, limit int) (queued bool) {
	if c.answerBytes > limit {
		return false
	}
	c.answers, c.answerBytes = append(c.answers, message), c.answerBytes+len(message)
	return true
}

// Close ends the channel with one of a WebSocket's close codes.
func (c *Channel) Close(code uint16) { c.change(func() { c.closeLocked(code) }) }

func (c *Channel) closeLocked(code uint16) {
	c.closeCode = code
	close(c.closed)
}

func (c *Channel) isClosed() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.closeCode != 0
}

func (c *Channel) hear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heardAt = time.Now()
}

// LastHeard is when the peer's latest request began.
func (c *Channel) LastHeard() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.heardAt
}
