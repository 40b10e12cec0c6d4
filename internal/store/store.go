// Package store is the contract between live rooms and a database.
package store

import (
	"context"
	"errors"
	"time"
)

const (
	// KeptGames is how many of a room's finished games are kept.
	KeptGames = 100
	// DisplaceAfter is how long a room that still has players must be idle before it makes way for a new one.
	DisplaceAfter = 24 * time.Hour
)

// Record is a saved room. The store does not look inside its bytes.
type Record struct {
	Code string
	Rev  int64
	// Epoch identifies one period in which one node owns the room. Create and Open return it.
	Epoch int64
	State []byte
	// These parts are nil in a Save that leaves them as they are. Base is an earlier state of a
	// large room, whose State then holds only the changes.
	Base, Cards, Standings, Watchers []byte
	// WatchCode is a second code that finds the room. It is written with Watchers.
	WatchCode string

	// The fields below are written, but Open does not return them.

	// Game is a game that has just finished. It replaces one of the same
	// number, and those at or below its number minus KeptGames are deleted.
	Game *Game
	// Played means that the room has or has had a game, HasCards that it has
	// cards of its own, and Abandoned that everyone has left. Every Create and Save sets all three.
	Played, HasCards, Abandoned bool
}

// Game is a finished game.
type Game struct {
	Number int
	Data   []byte
}

// Export is all that is stored of a room, on its way to another store.
type Export struct {
	Record
	Games   []Game
	SavedAt time.Time
}

// Keep is how long an idle room is kept.
type Keep struct{ Unplayed, Played time.Duration }

// Store keeps rooms durably. Its methods are safe for concurrent use.
type Store interface {
	// Create saves a new room. If there are limit of them already, it deletes one
	// and returns its code, or else returns ErrFull. That room is the longest idle
	// of those with no game and no cards that are abandoned or idle for DisplaceAfter.
	Create(ctx context.Context, r Record, limit int) (epoch int64, displaced string, err error)
	// Open reads a room and takes ownership of it. After it returns, no Save
	// from an earlier epoch can succeed.
	Open(ctx context.Context, code string) (Record, error)
	// Save returns nil once r is on disk, and ErrFenced if the epoch is over or
	// a later revision is stored. After any other error, call Open to learn what
	// is stored. ErrInDoubt means that the save may have succeeded, or may still succeed.
	Save(ctx context.Context, r Record) error
	// Release gives up ownership, so that another node can take it at once.
	Release(ctx context.Context, code string, epoch int64) error
	// FindWatched returns the code of the room that has a watch code, or ErrNotFound.
	FindWatched(ctx context.Context, watchCode string) (code string, err error)
	// ReadGame returns a finished game, or ErrNotFound.
	ReadGame(ctx context.Context, code string, number int) ([]byte, error)
	// Delete deletes a room and all that it stored. Its errors are those of Save.
	Delete(ctx context.Context, code string, epoch int64) error
	// DeleteIdle deletes the rooms that have not been saved for as long as they are kept.
	DeleteIdle(ctx context.Context, keep Keep) (deleted int64, err error)
	// CountCodes returns how many rooms have a code of that length.
	CountCodes(ctx context.Context, length int) (int, error)
	Ping(ctx context.Context) error
	Close() error
}

// The errors that callers check for.
var (
	ErrNotFound    = errors.New("no such room or game")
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
