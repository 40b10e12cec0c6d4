package hub

import (
	"maps"
	"slices"
	"time"

	"wavelength/internal/room"
)

// Grace is how long a player without a socket still counts as present.
const Grace = 15 * time.Second

// claimGrace is how long a claim outlives its socket: enough for a reload.
const claimGrace = 3 * time.Second

// overdue is the silence after which a socket has missed a ping.
const overdue = 10 * time.Second

func (m *Member) answering() bool { return time.Since(m.socket.LastHeard()) < overdue }

// startGrace runs when one of a player's sockets is gone.
func (r *liveRoom) startGrace(token room.TokenHash, lastHeard time.Time) {
	if !r.state.Seats(token) {
		r.graceEnds[token] = lastHeard.Add(claimGrace)
		return
	}
	ends := lastHeard.Add(Grace)
	// When the Wi-Fi fails, sockets are found dead one by one, a ping apart at
	// most. The first waits for the rest, so that they go away together.
	if wait := time.Now().Add(overdue); len(r.players) > 0 && wait.After(ends) && !slices.ContainsFunc(r.players, (*Member).answering) {
		ends = wait
	}
	if ends.After(r.graceEnds[token]) {
		r.graceEnds[token] = ends
	}
}

// grantGrace starts the clock of those who have just joined, and of everyone
// in a room that was just loaded: nobody is away because a server stopped.
func (r *liveRoom) grantGrace() {
	if r.graceEnds == nil {
		r.graceEnds = map[room.TokenHash]time.Time{}
	}
	for _, p := range r.state.Players {
		if _, known := r.graceEnds[p.TokenHash]; p.Present && !known {
			r.graceEnds[p.TokenHash] = time.Now().Add(Grace)
		}
	}
	for _, claim := range r.state.Claims {
		if _, known := r.graceEnds[claim.TokenHash]; !known {
			r.graceEnds[claim.TokenHash] = time.Now().Add(Grace)
		}
	}
	if len(r.graceEnds) > len(r.state.Players) {
		maps.DeleteFunc(r.graceEnds, func(token room.TokenHash, _ time.Time) bool { return !r.state.Admits(token) })
	}
}

func (r *liveRoom) connected(token room.TokenHash) bool {
	return slices.ContainsFunc(r.players, func(m *Member) bool { return m.token == token })
}

// changesAt is when a player's presence will be out of date, or the zero time.
func (r *liveRoom) changesAt(p room.Player, now time.Time) time.Time {
	switch connected := r.connected(p.TokenHash); {
	case connected == p.Present:
		return time.Time{}
	case connected:
		return now
	case len(r.players) > 0:
		return r.graceEnds[p.TokenHash]
	}
	// When the Wi-Fi fails, all go away together. One by one, the last to go
	// would complete a vote or take over as host.
	var last time.Time
	for _, ends := range r.graceEnds {
		if ends.After(last) {
			last = ends
		}
	}
	return last
}

// lapsesAt is when a claim ends because its device has gone, or the zero time.
// Approving it would shut the seat's owner out, and let nobody in.
func (r *liveRoom) lapsesAt(claim room.PendingClaim) time.Time {
	if r.connected(claim.TokenHash) {
		return time.Time{}
	}
	return r.graceEnds[claim.TokenHash]
}

// saveTimeAndPresence saves what time or the sockets have changed: who is
// present, which claims still stand, and the game's clock.
func (r *liveRoom) saveTimeAndPresence() {
	now := time.Now()
	changed := func(p room.Player) bool { return due(r.changesAt(p, now), now) }
	lapsed := func(claim room.PendingClaim) bool { return due(r.lapsesAt(claim), now) }
	if r.unloaded || !due(r.state.Deadline(), now) && !r.clockOutOfStep() &&
		!slices.ContainsFunc(r.state.Players, changed) && !slices.ContainsFunc(r.state.Claims, lapsed) {
		return
	}
	// After a failure, schedule tries again.
	_ = r.commit(func(s *room.State, env room.Env) error {
		s.SetPresent(func(p room.Player) bool { return p.Present != changed(p) })
		s.Claims = slices.DeleteFunc(s.Claims, lapsed)
		r.setClock(s, env.Now)
		s.Settle(env)
		return nil
	})
}
