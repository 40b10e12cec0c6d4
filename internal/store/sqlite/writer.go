package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"slices"
)

const maxBatch = 256

var errClosed = errors.New("the database is closed")

// change runs inside a transaction, perhaps twice. An error undoes the whole
// transaction, so outcomes such as "no such room" are not returned as errors.
type change func(*sql.Tx) error

type job struct {
	change change
	done   chan error
}

// writer commits whatever is waiting in one transaction, so that many rooms
// share one sync of the disk.
type writer struct {
	db      *sql.DB
	jobs    chan job
	quit    chan struct{}
	stopped chan struct{}
}

func startWriter(db *sql.DB) *writer {
	w := &writer{db: db, jobs: make(chan job), quit: make(chan struct{}), stopped: make(chan struct{})}
	go w.run()
	return w
}

// do runs a change. Once the change has begun, do ignores ctx, so the caller always learns the outcome.
func (w *writer) do(ctx context.Context, c change) error {
	j := job{c, make(chan error, 1)}
	select {
	case w.jobs <- j:
		return <-j.done
	case <-w.quit:
		return errClosed
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *writer) run() {
	defer close(w.stopped)
	for {
		select {
		case first := <-w.jobs:
			w.commit(w.gather(first))
		case <-w.quit:
			return
		}
	}
}

func (w *writer) gather(first job) []job {
	batch := []job{first}
	for len(batch) < maxBatch {
		select {
		case j := <-w.jobs:
			batch = append(batch, j)
		default:
			return batch
		}
	}
	return batch
}

func (w *writer) commit(batch []job) {
	tx, err := w.db.Begin()
	if err != nil {
		answer(batch, err)
		return
	}
	for i, j := range batch {
		if err := j.change(tx); err != nil {
			// A damaged row must not fail the other rooms' saves, so run those again.
			_ = tx.Rollback()
			j.done <- err
			if rest := slices.Delete(batch, i, i+1); len(rest) > 0 {
				w.commit(rest)
			}
			return
		}
	}
	answer(batch, tx.Commit())
}

func answer(batch []job, err error) {
	for _, j := range batch {
		j.done <- err
	}
}

func (w *writer) close() error {
	close(w.quit)
	<-w.stopped
	return w.db.Close()
}
