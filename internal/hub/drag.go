package hub

import (
	"time"

	"wavelength/internal/game/dial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/wire"
)

const (
	// hold is how long after a move the dial still belongs to the finger that made it.
	hold = 200 * time.Millisecond
	// rest is how long the dial must be still before it is saved.
	rest = 500 * time.Millisecond
)

// drag is the dial between saves.
type drag struct {
	holder  room.TokenHash
	movedAt time.Time
	unsaved bool
	// waiting is the latest move that had to wait. It is made if the dial then
	// stays still, so a tap just after a friend lets go is not lost.
	waiting    *dialMove
	permission permission
}

// permission is the player, if any, for whom a token may drag at a revision.
type permission struct {
	token room.TokenHash
	rev   int64
	mover string
}

type dialMove struct {
	from       *Member
	round, pos int
}

func (d *drag) restsAt() time.Time {
	if !d.unsaved {
		return time.Time{}
	}
	return d.movedAt.Add(rest)
}

func (d *drag) waitEndsAt() time.Time {
	if d.waiting == nil {
		return time.Time{}
	}
	return d.movedAt.Add(hold)
}

// Drag moves the dial if the member may. A move that is overRate, or over the node's
// budget, waits for the dial to be still, as one does against another player's finger.
func (m *Member) Drag(round, pos int, overRate bool) {
	r, move := m.room, dialMove{m, round, pos}
	_ = r.locked(func() error {
		by := r.mover(move)
		switch {
		case by == "":
		case overRate || r.drag.holder != m.token && time.Since(r.drag.movedAt) < hold,
			!r.hub.dialBudget.allows(len(r.players) - 1):
			first := r.drag.waiting == nil
			if r.drag.waiting = new(move); first {
				r.schedule()
			}
		default:
			r.moveDial(move, by)
		}
		return nil
	})
}

func (r *liveRoom) mover(move dialMove) string {
	if move.round != r.state.RoundNumber() || !dial.Holds(move.pos) {
		return ""
	}
	// The rules are asked only once for a whole drag.
	if known := &r.drag.permission; known.token != move.from.token || known.rev != r.state.Rev {
		*known = permission{move.from.token, r.state.Rev, r.state.Dragger(move.from.token)}
	}
	return r.drag.permission.mover
}

func (r *liveRoom) makeWaitingMove() {
	move := *r.drag.waiting
	r.drag.waiting = nil
	if by := r.mover(move); by != "" {
		r.hub.dialBudget.charge(len(r.players) - 1)
		r.moveDial(move, by)
	}
}

func (r *liveRoom) moveDial(move dialMove, by string) {
	r.drag.holder, r.drag.movedAt, r.drag.waiting = move.from.token, time.Now(), nil
	if live := r.state.LiveDial(); live.DragUndoesMoves(move.pos) {
		if !r.saveDrag(move) {
			return
		}
	} else {
		live.Drag(by, move.pos)
		if !r.drag.unsaved {
			r.drag.unsaved = true
			r.schedule()
		}
	}
	message := wire.EncodeDial(move.pos, by)
	for _, m := range r.players {
		if m != move.from {
			m.socket.SendDial(message)
		}
	}
	r.tellAudience(func(a *audience) { a.dial = message })
	r.hub.Metrics.DialMoves.Inc()
}

// saveDrag saves a drag at once, because it undoes acknowledged moves.
func (r *liveRoom) saveDrag(move dialMove) bool {
	err := r.commit(func(s *room.State, _ room.Env) error {
		by := r.mover(move)
		if by == "" {
			return refusal.TooLate
		}
		s.LiveDial().Drag(by, move.pos)
		return nil
	})
	if err != nil {
		// Put the dragger's needle back.
		move.from.shownRev = 0
		r.show(move.from)
	}
	return err == nil
}

// saveRestingDial keeps the revision: everyone has seen the dial already.
func (r *liveRoom) saveRestingDial() {
	if r.drag.unsaved && !r.mustReload && !r.unloaded && r.save(r.state) == nil {
		r.drag.unsaved = false
		// The dragger gets no echo, and a message that crossed theirs may have moved their needle.
		for _, m := range r.players {
			if m.token == r.drag.holder {
				m.shownRev = 0
				r.show(m)
			}
		}
	}
}
