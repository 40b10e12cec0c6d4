package hub

import (
	"wavelength/internal/wire"
	"wavelength/internal/wire/patch"
)

// shown is a state as one socket is sent it. Watchers share its first part.
type shown struct {
	state wire.EncodedState
	own   wire.Own
}

func (s shown) hasState() bool { return s.state.Size() > 0 }

// feed sends one socket its states, as patches if it asked for them. A patch is
// the difference between two states that were filtered for that socket, so it can hold no secret.
type feed struct {
	socket Socket
	deltas bool
	last   shown
}

func (f *feed) send(next shown, known patch.Differ) {
	last := f.last
	if f.deltas {
		f.last = next
	}
	if last.hasState() {
		message := next.state.Since(last.state, known, next.own.Since(last.own))
		if len(message) < next.state.Size() && f.socket.SendPatch(message) {
			return
		}
	}
	f.socket.SendState(wire.WithOwn(next.state.Whole(), next.own))
}
