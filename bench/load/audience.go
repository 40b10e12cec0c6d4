//go:build linux

package load

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"
)

// positionsPerGuess is how many positions a watcher's short drag sends.
const positionsPerGuess = 5

// Audience is a game's named watchers, who come through its watch link and guess in every round.
// The players never wait for them.
type Audience struct {
	game     *Game
	watchers []*watcher
	closing  atomic.Bool
}

type watcher struct {
	*connection
	scored atomic.Bool
	// wait counts the ticks until this round's drag, and goes on below zero during it.
	wait int
}

// AddAudience connects each watcher from an address of their own. After an error it must still be closed.
func (g *Game) AddAudience(count int) (*Audience, error) {
	a := &Audience{game: g}
	shown, err := g.view()
	for i := 0; i < count && err == nil; i++ {
		err = a.connect(shown.WatchCode, i)
	}
	return a, err
}

func (a *Audience) connect(code string, number int) error {
	c, err := dialWebSocket(newDialer(), anyOf(a.game.servers.Enter), "/api/v1/rooms/"+code+"/socket", timeout)
	if err != nil {
		return err
	}
	w := &watcher{connection: c}
	a.watchers = append(a.watchers, w)
	named := make(chan struct{})
	c.listen(func(message []byte) {
		switch {
		case hasPrefix(message, `{"type":"ack"`):
			close(named)
		case hasPrefix(message, `{"type":"error"`):
			a.game.tally.Fault(fmt.Errorf("a watcher was refused: %s", message))
		case !w.scored.Load():
			w.scored.Store(bytes.Contains(message, []byte(`"last":{`)) || bytes.Contains(message, []byte(`/watcher/last"`)))
		}
	}, func() {
		if !a.closing.Load() {
			a.game.tally.Fault(errors.New("the server closed a watcher's socket"))
		}
	})
	// A failure to send ends the reader too.
	_ = c.send(fmt.Appendf(nil, `{"type":"hello","watcher":"browser-%d","deltas":true}`, number))
	_ = c.send(fmt.Appendf(nil, `{"type":"watcherName","id":"name","name":"Watcher %d"}`, number))
	select {
	case <-named:
		return nil
	case <-time.After(timeout):
		return errors.New("a watcher's name was not acknowledged")
	}
}

// Guess has every watcher drag once in each round, at a random moment within spread of the clue, until ctx ends.
func (a *Audience) Guess(ctx context.Context, spread time.Duration) error {
	const tick = time.Second / DragRate
	for round := 0; sleep(ctx, tick); {
		v, err := a.game.view()
		if err != nil {
			return err
		}
		if v.Phase != "guess" && v.Phase != "bet" {
			continue
		}
		for _, w := range a.watchers {
			if w.wait--; v.Round.Number != round {
				w.wait = int(rand.N(spread) / tick)
			}
			if w.wait > 0 || w.wait <= -positionsPerGuess {
				continue
			}
			if err := w.send(fmt.Appendf(nil, `{"type":"guess","round":%d,"pos":%d}`, v.Round.Number, rand.IntN(maxPosition))); err != nil {
				return err
			}
		}
		round = v.Round.Number
	}
	return nil
}

// Unscored counts the watchers who have never been sent a result of their own.
func (a *Audience) Unscored() (count int) {
	for _, w := range a.watchers {
		if !w.scored.Load() {
			count++
		}
	}
	return count
}

// Close disconnects every watcher.
func (a *Audience) Close() {
	a.closing.Store(true)
	for _, w := range a.watchers {
		w.hangUp()
	}
}
