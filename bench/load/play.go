//go:build linux

package load

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"
)

const (
	// StepsPerRound counts a choice, a clue, three drags, three confirmations, three bets and Next.
	StepsPerRound = 12
	dragsPerRound = 3
	// DragRate is how many positions a dragging player sends each second.
	DragRate = 20
)

// view is what a bot needs of a state.
type view struct {
	Phase, Host, WatchCode string
	Settings               struct{ Mode string }
	Waiting                []string
	Round                  struct{ Number int }
}

func (g *Game) view() (v view, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	err = json.Unmarshal(g.state, &v)
	return v, err
}

// awaited is a player who can move the game on.
func (g *Game) awaited(v view) *player {
	id := v.Host
	if len(v.Waiting) > 0 {
		id = v.Waiting[g.drags%len(v.Waiting)]
	}
	return g.player(id)
}

func (g *Game) player(id string) *player {
	return g.players[slices.IndexFunc(g.players, func(p *player) bool { return p.PlayerID == id })]
}

// Skip takes steps without pausing or dragging.
func (g *Game) Skip(steps int) error {
	for range steps {
		if err := g.step(context.Background(), 0); err != nil {
			return err
		}
	}
	return nil
}

// OpenDial plays a new game up to its first guess, and readies a guesser for Drag.
func (g *Game) OpenDial() error {
	if err := g.Skip(2); err != nil {
		return err
	}
	v, err := g.view()
	if err == nil {
		g.takeDial(v)
	}
	return err
}

func (g *Game) takeDial(v view) {
	g.dragger, g.dialFormat = g.awaited(v).phone, dialFormat(v.Round.Number)
}

// Play plays game after game until ctx ends. A round takes roundTime on average.
func (g *Game) Play(ctx context.Context, roundTime time.Duration) error {
	defer g.keepPinging(ctx)()
	pace := roundTime / StepsPerRound
	// The first step is cut short, so that rooms which start together drift apart at once.
	for length := rand.N(pace); ctx.Err() == nil; length = pace/2 + rand.N(pace) {
		if err := g.step(ctx, length); err != nil {
			return err
		}
	}
	return nil
}

// step spends length on a turn at the dial, or on a pause and then a move.
func (g *Game) step(ctx context.Context, length time.Duration) error {
	v, err := g.view()
	if err != nil {
		return err
	}
	if v.Phase == "guess" && g.drags < dragsPerRound {
		g.takeDial(v)
		g.drags++
		dragging, cancel := context.WithTimeout(ctx, length)
		defer cancel()
		if !sleep(dragging, length*2/5) {
			return nil
		}
		return g.Drag(dragging)
	}
	if !sleep(ctx, length) {
		return nil
	}
	m, err := g.moveIn(v)
	if err != nil {
		return err
	}
	return g.act(g.awaited(v), m)
}

func (g *Game) moveIn(v view) (m move, err error) {
	switch v.Phase {
	case "choose":
		m = move{"type": "choose", "option": rand.IntN(2)}
		g.newRound()
	case "clue":
		m = move{"type": "clue", "text": "A lighthouse in winter", "anyway": true}
	case "guess":
		m = move{"type": "confirm", "pos": g.pos}
		if v.Settings.Mode == Rivals {
			m = move{"type": "place", "pos": rand.IntN(maxPosition)}
		}
	case "bet":
		m = move{"type": "bet", "side": "left"}
	case "reveal":
		m = move{"type": "next"}
	case "over":
		m = move{"type": "start"}
	default:
		return nil, fmt.Errorf("the bots cannot play the phase %q", v.Phase)
	}
	m["round"] = v.Round.Number
	return m, nil
}

func (g *Game) newRound() {
	g.drags, g.pos = 0, middle
	for _, p := range g.phones {
		p.pos.Store(middle)
	}
}
