//go:build linux

package load

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/room"
)

const (
	// StepsPerRound counts a choice, a clue, three drags, three confirmations, three bets and Next.
	StepsPerRound = 12
	dragsPerRound = 3
	// DragRate is the positions that a finger sends each second.
	DragRate = 20
)

// view is what a bot needs of a state.
type view struct {
	Phase   game.Phase
	Host    string
	Waiting []string
	Round   struct{ Number int }
}

func (g *Game) view() (v view, err error) {
	p := g.players[0]
	p.mu.Lock()
	defer p.mu.Unlock()
	err = json.Unmarshal(p.state, &v)
	return v, err
}

// awaited is a player who can move the game on.
func (g *Game) awaited(v view) *player {
	id := v.Host
	if len(v.Waiting) > 0 {
		id = v.Waiting[g.dragged%len(v.Waiting)]
	}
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
	pinged := make(chan struct{})
	pinging, stop := context.WithCancel(ctx)
	go func() { defer close(pinged); g.pingWhenQuiet(pinging) }()
	defer func() { stop(); <-pinged }()

	pace := roundTime / StepsPerRound
	// The first step is cut short, so that rooms which start together drift apart at once.
	for length := rand.N(pace); ctx.Err() == nil; length = pace/2 + rand.N(pace) {
		if err := g.step(ctx, length); err != nil {
			return err
		}
	}
	return nil
}

// step spends length on a turn at the dial, or on thought and then a move.
func (g *Game) step(ctx context.Context, length time.Duration) error {
	v, err := g.view()
	if err != nil {
		return err
	}
	if v.Phase == shareddial.Guessing && g.dragged < dragsPerRound {
		g.takeDial(v)
		g.dragged++
		dragging, cancel := context.WithTimeout(ctx, length)
		defer cancel()
		if !sleep(dragging, length*2/5) {
			return nil
		}
		return g.Drag(dragging, DragRate)
	}
	if !sleep(ctx, length) {
		return nil
	}
	action := room.Action{Round: &v.Round.Number}
	switch v.Phase {
	case shareddial.Choosing:
		action.Type, action.Option = shareddial.Choose, new(rand.IntN(2))
		g.newRound()
	case shareddial.Cluing:
		action.Type, action.Text, action.Anyway = game.Clue, "A lighthouse in winter", true
	case shareddial.Guessing:
		action.Type, action.Pos = shareddial.Confirm, &g.pos
	case shareddial.Betting:
		action.Type, action.Side = shareddial.Bet, shareddial.Left
	case game.Reveal:
		action.Type = game.Next
	case game.Over:
		action.Type = room.Start
	default:
		return fmt.Errorf("the bots cannot play the phase %q", v.Phase)
	}
	return g.act(g.awaited(v), action)
}

func (g *Game) newRound() {
	g.dragged, g.pos = 0, shareddial.Middle
	for _, p := range g.phones {
		p.pos.Store(shareddial.Middle)
	}
}
