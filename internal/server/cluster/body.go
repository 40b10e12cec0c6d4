package cluster

import (
	"errors"
	"io"
	"sync"
)

var errWithdrawn = errors.New("the body was withdrawn")

// delayedBody is a request's body that is sent only when the owner asks for
// it. Every request that changes a room has a body, so until then the request
// can go to another node with no risk of being applied twice.
type delayedBody struct {
	from      io.Reader
	decide    sync.Once
	withdrawn bool
}

func (b *delayedBody) Read(p []byte) (int, error) {
	if b.decide.Do(func() {}); b.withdrawn {
		return 0, errWithdrawn
	}
	return b.from.Read(p)
}

// Close leaves the real body open for the next attempt.
func (b *delayedBody) Close() error { return nil }

// withdraw reports whether the body is still unread. If so, every later Read fails.
func (b *delayedBody) withdraw() bool {
	b.decide.Do(func() { b.withdrawn = true })
	return b.withdrawn
}
