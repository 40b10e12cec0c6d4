package hub

import (
	"time"

	"wavelength/internal/game/shareddial"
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
	holder  room.Pass
	movedAt time.Time
	unsaved bool
	// parked is the latest move that had to wait. It is made if the dial then
	// stays still, so a tap just after a friend lets go is not lost.
	parked  *dialMove
	verdict verdict
}

// verdict is the player, if any, for whom a pass may drag at a revision.
type verdict struct {
	pass  room.Pass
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

func (d *drag) unparksAt() time.Time {
	if d.parked == nil {
		return time.Time{}
	}
	return d.movedAt.Add(hold)
}

// Drag moves the dial if the member may. A move that is overRate waits for the
// dial to be still, as one does against another player's finger.
func (m *Member) Drag(round, pos int, overRate bool) {
	r, move := m.room, dialMove{m, round, pos}
	_ = r.locked(func() error {
		by := r.mover(move)
		switch {
		case by == "":
		case overRate || r.drag.holder != m.pass && time.Since(r.drag.movedAt) < hold:
			first := r.drag.parked == nil
			if r.drag.parked = new(move); first {
				r.schedule()
			}
		default:
			r.moveDial(move, by)
		}
		return nil
	})
}

func (r *liveRoom) mover(move dialMove) string {
	if move.round != r.state.RoundNumber() || !shareddial.OnDial(move.pos) {
		return ""
	}
	// The rules need asking only once for a whole drag.
	if known := &r.drag.verdict; known.pass != move.from.pass || known.rev != r.state.Rev {
		*known = verdict{move.from.pass, r.state.Rev, r.state.Sender(move.from.pass, shareddial.Drag)}
	}
	return r.drag.verdict.mover
}

func (r *liveRoom) unpark() {
	move := *r.drag.parked
	r.drag.parked = nil
	if by := r.mover(move); by != "" {
		r.moveDial(move, by)
	}
}

func (r *liveRoom) moveDial(move dialMove, by string) {
	r.drag.holder, r.drag.movedAt, r.drag.parked = move.from.pass, time.Now(), nil
	if round := &r.state.Dial.Round; len(round.Confirmed) > 0 && move.pos != round.Dial {
		if !r.clearConfirmations(move) {
			return
		}
	} else {
		r.state.Dial.Drag(move.pos)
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

// clearConfirmations saves a drag at once, because it undoes acknowledged moves.
func (r *liveRoom) clearConfirmations(move dialMove) bool {
	err := r.commit(func(s *room.State, _ room.Env) error {
		if r.mover(move) == "" {
			return refusal.TooLate
		}
		s.Dial.Drag(move.pos)
		return nil
	})
	if err != nil {
		// Put the dragger's needle back.
		move.from.shown = 0
		r.show(move.from)
	}
	return err == nil
}

// saveRestingDial keeps the revision: everyone has seen the dial already.
func (r *liveRoom) saveRestingDial() {
	if r.drag.unsaved && !r.unsure && !r.unloaded && r.save(r.state) == nil {
		r.drag.unsaved = false
		// The dragger gets no echo, and a message that crossed theirs may have moved their needle.
		for _, m := range r.players {
			if m.pass == r.drag.holder {
				m.shown = 0
				r.show(m)
			}
		}
	}
}
