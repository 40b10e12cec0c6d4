package hub

import (
	"time"
)

// A room of more than smallRoom sockets broadcasts at most once a publishGap:
// when a hundred confirm at once, a state each for everyone would be quadratic.
const (
	smallRoom  = 12
	publishGap = 50 * time.Millisecond
)

// publish shows the current state to everyone, now or within publishGap.
func (r *liveRoom) publish() {
	now := time.Now()
	if soonest := r.published.Add(publishGap); len(r.players) > smallRoom && now.Before(soonest) {
		r.publishAt = soonest
		return
	}
	r.published, r.publishAt = now, time.Time{}
	if r.audience.shownCount != len(r.audience.watchers) {
		r.audience.shownCount = len(r.audience.watchers)
		for _, m := range r.players {
			m.shown = 0
		}
	}
	for _, m := range r.players {
		r.show(m)
	}
	r.tellAudience(func(a *audience) { a.allBehind = true })
}

// show sends a player the current state, unless they have it.
func (r *liveRoom) show(m *Member) {
	if m.shown != r.state.Rev && r.state.Admits(m.token) {
		m.shown = r.state.Rev
		m.socket.SendState(r.stateFor(m.token, m.lens))
	}
}
