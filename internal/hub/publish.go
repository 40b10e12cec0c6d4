package hub

import (
	"time"

	"wavelength/internal/game"
	"wavelength/internal/wire/patch"
)

// A room of more than smallRoom sockets spaces its broadcasts, because a state for
// everyone at each of a hundred players' moves would be quadratic. Whoever moves sees it at once.
const (
	smallRoom = 12
	// stepGap is the most that a new step of the game waits. Other changes wait gapPerSocket for each socket.
	stepGap      = 50 * time.Millisecond
	gapPerSocket = 5 * time.Millisecond
	longestGap   = 500 * time.Millisecond
	// Watchers only follow along, so within a step they wait longer. A big screen does not.
	gapPerWatcher = 2 * time.Millisecond
)

type step struct {
	phase game.Phase
	round int
}

// publish shows the current state to everyone, now or soon.
func (r *liveRoom) publish() {
	now, current, gap := time.Now(), step{r.state.Phase(), r.state.RoundNumber()}, stepGap
	sameStep := current == r.publishedStep
	if sameStep {
		gap = min(time.Duration(len(r.players))*gapPerSocket, longestGap)
	}
	if soonest := r.published.Add(gap); len(r.players) > smallRoom && now.Before(soonest) {
		r.publishAt = soonest
		return
	}
	r.published, r.publishedStep, r.publishAt = now, current, time.Time{}
	if r.audience.shownCount != len(r.audience.watchers) {
		r.audience.shownCount = len(r.audience.watchers)
		for _, m := range r.players {
			m.shownRev = 0
		}
	}
	r.show(r.players...)
	r.tellAudience(func(a *audience) {
		a.screensBehind = true
		if soonest := a.published.Add(time.Duration(len(a.watchers)) * gapPerWatcher); sameStep && now.Before(soonest) {
			r.publishAt = soonest
		} else {
			a.allBehind, a.published = true, now
		}
	})
}

// show sends players the current state, unless they have it.
func (r *liveRoom) show(players ...*Member) {
	var render *renderer
	differ := patch.Differ{}
	for _, m := range players {
		if m.shownRev != r.state.Rev && r.state.Admits(m.token) {
			if m.shownRev = r.state.Rev; render == nil {
				render = r.renderer()
			}
			m.send(shown{state: render.stateFor(m, m.last.state)}, differ)
		}
	}
}
