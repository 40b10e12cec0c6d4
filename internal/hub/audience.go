package hub

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"wavelength/internal/game/dial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/wire"
)

const (
	// pausePerWatcher spaces the rounds of delivery: a lone TV gets every move,
	// and a full audience ten a second.
	pausePerWatcher = 100 * time.Microsecond
	// shortestPause keeps a flood of guesses from costing a state each.
	shortestPause = 5 * time.Millisecond
	// recountGap delays the count of watchers, so that a crowd arriving is one change.
	recountGap          = time.Second
	maxPendingReactions = 4
)

// audience is a room's watchers, and what they have yet to be sent. A
// goroutine of its own delivers it outside the room's lock, so that watchers
// cost the players no time.
type audience struct {
	members map[*Member]struct{}
	// screens counts the members that are big screens. shownCount is the count of the others that states carry.
	screens, shownCount int
	// guesses holds this round's, by watcher. They are not saved.
	guesses map[string]int

	delivering, hasNews bool
	allBehind           bool
	dial                []byte
	reactions           [][]byte
}

func (a *audience) positions() []int { return slices.Collect(maps.Values(a.guesses)) }

func (a *audience) count() int { return len(a.members) - a.screens }

func (a *audience) addReaction(message []byte) {
	if len(a.reactions) < maxPendingReactions {
		a.reactions = append(a.reactions, message)
	}
}

func (r *liveRoom) addWatcher(m *Member) error {
	a := &r.audience
	if len(a.members) >= MaxWatchers {
		return refusal.AudienceFull.At(MaxWatchers)
	}
	if a.members == nil {
		a.members = map[*Member]struct{}{}
	}
	if m.watcher == "" {
		m.watcher = fmt.Sprint(secureRand.Uint64())
	}
	// Sent here, so that it is the first answer that the socket gets.
	m.socket.SendState(a.stateFor(m, r.publicState(), r.state).message())
	a.members[m] = struct{}{}
	if m.screen {
		a.screens++
	}
	r.planRecount()
	r.planUnload()
	r.schedule()
	return nil
}

func (r *liveRoom) removeWatcher(m *Member) {
	delete(r.audience.members, m)
	if m.screen {
		r.audience.screens--
	}
	r.planRecount()
}

func (r *liveRoom) planRecount() { r.publishAt = earliest(r.publishAt, time.Now().Add(recountGap)) }

func (r *liveRoom) publicState() []byte {
	return wire.EncodeState(r.state.View("", r.hub.env()), r.audience.shownCount)
}

// Guess records a watcher's private guess.
func (m *Member) Guess(round, pos int) {
	r := m.room
	_ = r.locked(func() error {
		a := &r.audience
		_, again := a.guesses[m.watcher]
		// Watchers come and go, so there can be more guesses than watchers, within reason.
		if m.token != "" || !r.state.TakesGuesses(round) || !dial.Holds(pos) || !again && len(a.guesses) >= 2*MaxWatchers {
			return nil
		}
		if a.guesses == nil {
			a.guesses = map[string]int{}
		}
		a.guesses[m.watcher] = pos
		r.tellAudience(func(*audience) { m.behind = true })
		return nil
	})
}

func (r *liveRoom) tellAudience(note func(*audience)) {
	a := &r.audience
	if len(a.members) == 0 {
		return
	}
	note(a)
	a.hasNews = true
	if !a.delivering {
		a.delivering = true
		go r.deliver()
	}
}

// delivery is what one watcher is sent.
type delivery struct {
	socket Socket
	state  []byte
	guess  *room.Guess
}

func (d delivery) message() []byte {
	if d.guess == nil {
		return d.state
	}
	return wire.WithGuess(d.state, *d.guess)
}

func (a *audience) stateFor(m *Member, public []byte, state *room.State) delivery {
	d := delivery{socket: m.socket, state: public}
	if pos, guessed := a.guesses[m.watcher]; guessed {
		d.guess = new(state.Judge(pos))
	}
	return d
}

func (r *liveRoom) deliver() {
	var batch []delivery
	for {
		var dial []byte
		var reactions [][]byte
		batch = batch[:0]
		_ = r.locked(func() error {
			a := &r.audience
			if a.hasNews {
				batch = r.gatherNews(batch)
			}
			dial, reactions = a.dial, a.reactions
			a.dial, a.reactions, a.allBehind, a.hasNews = nil, nil, false, false
			a.delivering = len(batch) > 0
			return nil
		})
		if len(batch) == 0 {
			return
		}
		for _, d := range batch {
			if d.state != nil {
				d.socket.SendState(d.message())
			}
			if dial != nil {
				d.socket.SendDial(dial)
			}
			for _, reaction := range reactions {
				d.socket.SendFleeting(reaction)
			}
		}
		time.Sleep(max(shortestPause, time.Duration(len(batch))*pausePerWatcher))
	}
}

func (r *liveRoom) gatherNews(batch []delivery) []delivery {
	a := &r.audience
	var public []byte
	for m := range a.members {
		d := delivery{socket: m.socket}
		if a.allBehind || m.behind {
			if public == nil {
				public = r.publicState()
			}
			d, m.behind = a.stateFor(m, public, r.state), false
		}
		batch = append(batch, d)
	}
	return batch
}
