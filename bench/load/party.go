//go:build linux

package load

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"
)

// The modes in which everyone guesses in every round.
const (
	Party  = "party"
	Rivals = "rivals"
)

// chatLines is how many lines a state holds.
const chatLines = 20

// SeatParty opens a room, fills it and its chat, and starts a game in which clues are written in turn.
// After an error it must still be closed.
func SeatParty(servers Addresses, mode string, seats int, tally *Tally) (*Game, error) {
	g, err := seatLobby(servers, seats, tally)
	for line := 0; line < chatLines && err == nil; line++ {
		err = g.submit(g.players[line%seats], move{"type": "chat", "text": fmt.Sprint("I still say that it was further left than ", line)})
	}
	settings := move{"mode": mode}
	if mode == Rivals {
		settings["writing"] = "inTurn"
	}
	if err == nil {
		err = g.submit(g.players[0], move{"type": "settings", "settings": settings})
	}
	if err == nil {
		err = g.act(g.players[0], move{"type": "start"})
	}
	return g, err
}

// PlayRound plays one round of a party in about length. Everyone who is awaited in a step moves, one after another.
func (g *Game) PlayRound(ctx context.Context, length time.Duration) error {
	defer g.keepPinging(ctx)()
	tenths := map[string]time.Duration{"choose": 1, "clue": 2, "guess": 4, "reveal": 2}
	for phase := ""; phase != "reveal"; {
		v, err := g.view()
		if err != nil {
			return err
		}
		if phase = v.Phase; phase == "guess" && v.Settings.Mode == Party {
			g.takeDial(v)
			dragging, cancel := context.WithTimeout(ctx, length/10)
			err = g.Drag(dragging)
			cancel()
		}
		if err == nil {
			err = g.moveAll(ctx, v, length*tenths[phase]/10)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (g *Game) moveAll(ctx context.Context, v view, length time.Duration) error {
	if len(v.Waiting) == 0 {
		v.Waiting = []string{v.Host}
	}
	gap := length / time.Duration(len(v.Waiting))
	for _, id := range v.Waiting {
		if !sleep(ctx, gap/2+rand.N(gap+1)) {
			return ctx.Err()
		}
		m, err := g.moveIn(v)
		if err == nil {
			err = g.submit(g.player(id), m)
		}
		if err != nil {
			return err
		}
	}
	return g.awaitRevision(g.acked.Load())
}

// Received counts the bytes that a guest's phone has received, and those of all the room's phones.
func (g *Game) Received() (guest, all int64) {
	for _, p := range g.phones {
		all += p.received.Load()
	}
	return g.players[len(g.players)-1].received.Load(), all
}
