// Package store is the contract between live rooms and a database.
package store

import (
	"context"
	"errors"
	"time"
)

// Record is a saved room. The store does not look inside State or Cards.
type Record struct {
	Code string
	Rev  int64
	// Epoch identifies one period in which one node owns the room. Create and Open return it.
	Epoch int64
	State []byte
	// Cards is nil in a Save that leaves them as they are.
	Cards []byte
}

// Store keeps rooms durably. Its methods are safe for concurrent use.
type Store interface {
	// Create saves a new room unless there are limit of them already.
	Create(ctx context.Context, r Record, limit int) (epoch int64, err error)
	// Open reads a room and takes ownership of it. After it returns, no Save
	// from an earlier epoch can succeed.
	Open(ctx context.Context, code string) (Record, error)
	// Save returns nil once r is on disk, and ErrFenced if the epoch is over or
	// a later revision is stored. After any other error, call Open to learn what
	// is stored. ErrInDoubt means that the save may have succeeded, or may still succeed.
	Save(ctx context.Context, r Record) error
	// Release gives up ownership, so that another node can take it at once.
	Release(ctx context.Context, code string, epoch int64) error
	// DeleteIdle deletes the rooms that have not been saved for idle.
	DeleteIdle(ctx context.Context, idle time.Duration) (deleted int64, err error)
	Ping(ctx context.Context) error
	Close() error
}

// The errors that callers check for.
var (
	ErrNotFound    = errors.New("no such room")
	ErrCodeTaken   = errors.New("the code is taken")
	ErrFull        = errors.New("the store holds as many rooms as it may")
	ErrFenced      = errors.New("the room is no longer this node's to save")
	ErrInDoubt     = errors.New("the save was sent, but no answer came")
	ErrNewerSchema = errors.New("the database was written by a newer version of wavelength")
)

// ElsewhereError is Open's answer for a room that another node owns.
type ElsewhereError struct {
	// URL is how that node is reached.
	URL string
	// Lease is done when that node may have stopped being the owner.
	Lease context.Context
}

func (e *ElsewhereError) Error() string { return "the room is owned by " + e.URL }
