package store

import (
	"context"
	"crypto/rand"
	"errors"
	"math"
	"sync"
	"sync/atomic"
)

// Checked returns s with a Ping that also fails while saves do, as they do on a full disk
// that can still be read. After a failed save, Ping tries a save of its own, because
// a balancer sends no players to a node that is not ready.
func Checked(s Store) Store {
	// No room's code has a hyphen, and each node has its own.
	return &checked{Store: s, trialCode: "trial-" + rand.Text()}
}

type checked struct {
	Store
	trialCode string
	trying    sync.Mutex
	failing   atomic.Bool
}

func (c *checked) Create(ctx context.Context, r Record, limit int) (epoch int64, displaced string, err error) {
	epoch, displaced, err = c.Store.Create(ctx, r, limit)
	return epoch, displaced, c.note(err)
}

func (c *checked) Save(ctx context.Context, r Record) error { return c.note(c.Store.Save(ctx, r)) }

// note takes any error for a reason to look. The trial shows whether the store is at fault.
func (c *checked) note(err error) error {
	if err != nil {
		c.failing.Store(true)
	}
	return err
}

func (c *checked) Ping(ctx context.Context) error {
	if err := c.Store.Ping(ctx); err != nil {
		return err
	}
	c.trying.Lock()
	defer c.trying.Unlock()
	if !c.failing.Swap(false) {
		return nil
	}
	return c.note(c.trySaving(ctx))
}

// trySaving creates, saves and deletes a record of about a room's size. If a crash
// leaves it behind, it is swept like an abandoned room.
func (c *checked) trySaving(ctx context.Context) (err error) {
	trial := Record{Code: c.trialCode, State: make([]byte, 8<<10), Abandoned: true}
	if trial.Epoch, _, err = c.Store.Create(ctx, trial, math.MaxInt32); errors.Is(err, ErrCodeTaken) {
		trial, err = c.Open(ctx, c.trialCode)
		trial.Abandoned = true
	}
	if err != nil {
		return err
	}
	return errors.Join(c.Store.Save(ctx, trial), c.Delete(ctx, trial.Code, trial.Epoch))
}
