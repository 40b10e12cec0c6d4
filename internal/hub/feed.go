package hub

import (
	"slices"

	"wavelength/internal/wire"
	"wavelength/internal/wire/patch"
)

// shown is a state as one socket is sent it. Watchers share its first part.
type shown struct {
	state []byte
	own   wire.Own
}

// feed sends one socket its states, as patches if it asked for them. A patch is
// the difference between two states that were filtered for that socket, so it can hold no secret.
type feed struct {
	socket Socket
	deltas bool
	last   shown
}

// patches remembers the patch between two shared states, which are known by their first bytes' addresses.
type patches map[[2]*byte]patch.Ops

func (p patches) between(before, after []byte) patch.Ops {
	key := [2]*byte{&before[0], &after[0]}
	ops, known := p[key]
	if !known {
		ops = patch.Between(string(before), string(after))
		if p != nil {
			p[key] = ops
		}
	}
	return ops
}

// send may be given nil for known.
func (f *feed) send(next shown, known patches) {
	last := f.last
	if f.deltas {
		f.last = next
	}
	if last.state != nil {
		ops := slices.Concat(known.between(last.state, next.state), next.own.Since(last.own))
		if len(ops) < len(next.state) && f.socket.SendPatch(wire.EncodePatch(ops)) {
			return
		}
	}
	f.socket.SendState(wire.WithOwn(next.state, next.own))
}
