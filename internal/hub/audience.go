package hub

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/dial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/wire"
)

// recountGap delays the count of watchers, so that a crowd arriving is one change.
const recountGap = time.Second

// audience is a room's sockets without a token.
type audience struct {
	members  map[*Member]struct{}
	watchers map[string]*watcher
	// screens counts the members that are big screens. shownCount is the count of watchers that states carry.
	screens, shownCount int
	// guesses holds this round's, by watcher. They are saved only when they are scored.
	guesses map[string]room.Guessed
	// published is when the watchers were last told of a change to the room.
	published time.Time
	news
}

// watcher is one browser. It counts once, although a socket that dropped silently may linger beside its new one.
type watcher struct {
	id, name string
	sockets  []*Member
}

func (a *audience) guessed() []room.Guessed { return slices.Collect(maps.Values(a.guesses)) }

func (r *liveRoom) addWatcher(m *Member) error {
	a := &r.audience
	if a.members == nil {
		a.members, a.watchers = map[*Member]struct{}{}, map[string]*watcher{}
	}
	m.key = cmp.Or(m.key, fmt.Sprint(secureRand.Uint64()))
	id := room.WatcherID(m.key)
	switch err := r.state.CheckWatcher(m.code, m.key); {
	case err != nil:
		return err
	case m.screen && a.screens >= MaxScreens:
		return refusal.AudienceFull.At(MaxScreens)
	case m.screen:
		a.screens++
	case a.watchers[id] == nil && len(a.watchers) >= MaxWatchers:
		return refusal.AudienceFull.At(MaxWatchers)
	default:
		r.addWatchersSocket(id, m)
	}
	// Sent here, so that it is the first answer that the socket gets.
	m.send(shown{r.watchersState(m), r.ownState(m.watcher)}, nil)
	a.members[m] = struct{}{}
	r.planRecount()
	r.planUnload()
	r.schedule()
	return nil
}

func (r *liveRoom) addWatchersSocket(id string, m *Member) {
	a := &r.audience
	if a.watchers[id] == nil {
		a.watchers[id] = &watcher{id: id, name: cmp.Or(a.guesses[id].Name, r.state.Audience.Watchers[id].Name)}
	}
	m.watcher = a.watchers[id]
	if m.watcher.sockets = append(m.watcher.sockets, m); len(m.watcher.sockets) > MaxSocketsPerWatcher {
		r.dismissWatcher(m.watcher.sockets[0], refusal.TooManyTabs)
	}
}

func (r *liveRoom) removeWatcher(m *Member) {
	a := &r.audience
	if _, attached := a.members[m]; !attached {
		return
	}
	delete(a.members, m)
	if w := m.watcher; w == nil {
		a.screens--
	} else if w.sockets = slices.DeleteFunc(w.sockets, func(other *Member) bool { return other == m }); len(w.sockets) == 0 {
		delete(a.watchers, w.id)
	}
	r.planRecount()
}

func (r *liveRoom) dismissWatcher(m *Member, why *refusal.Error) {
	r.removeWatcher(m)
	m.sendAway(why)
}

// dismissWatchers closes the sockets that may no longer watch, and drops their guesses.
func (r *liveRoom) dismissWatchers() {
	for m := range r.audience.members {
		if err := r.state.CheckWatcher(m.code, m.key); err != nil {
			r.dismissWatcher(m, refusal.From(err))
			delete(r.audience.guesses, room.WatcherID(m.key))
		}
	}
}

func (r *liveRoom) planRecount() { r.publishAt = earliest(r.publishAt, time.Now().Add(recountGap)) }

// ownState has a watcher's guess and score. Their last result stays until they guess again.
func (r *liveRoom) ownState(w *watcher) (own wire.Own) {
	if w == nil {
		return own
	}
	own.Watcher = new(r.state.Audience.Watchers[w.id])
	own.Watcher.ID, own.Watcher.Name = w.id, w.name
	if guess, guessed := r.audience.guesses[w.id]; guessed {
		own.Guess = new(r.state.Judge(guess.Pos))
		if last := own.Watcher.Last; last != nil && last.Round != r.state.RoundNumber() {
			own.Watcher.Last = nil
		}
	}
	return own
}

func (r *liveRoom) tellWatcher(w *watcher) {
	r.tellAudience(func(*audience) {
		for _, m := range w.sockets {
			m.behind = true
		}
	})
}

// Guess records a watcher's private guess.
func (m *Member) Guess(round, pos int) {
	r, w := m.room, m.watcher
	_ = r.locked(func() error {
		a := &r.audience
		if _, attached := a.members[m]; !attached || w == nil || !r.state.TakesGuesses(round) || !dial.Holds(pos) {
			return nil
		}
		// Watchers come and go, so there can be more guesses than watchers, within reason.
		if _, again := a.guesses[w.id]; !again && len(a.guesses) >= 2*MaxWatchers {
			return nil
		}
		if a.guesses == nil {
			a.guesses = map[string]room.Guessed{}
		}
		a.guesses[w.id] = room.Guessed{ID: w.id, Name: w.name, Pos: pos}
		r.tellWatcher(w)
		return nil
	})
}

// nameWatcher saves nothing, as a thousand names would otherwise be a thousand changes to the room.
func (r *liveRoom) nameWatcher(m *Member, action room.Action) error {
	fields, err := game.Decode[struct{ Name string }](action.Message)
	if err != nil {
		return err
	}
	name, err := r.state.WatcherName(fields.Name)
	if err != nil {
		return err
	}
	w := m.watcher
	w.name = name
	if guess, guessed := r.audience.guesses[w.id]; guessed {
		guess.Name = name
		r.audience.guesses[w.id] = guess
	}
	r.tellWatcher(w)
	m.socket.SendAnswer(wire.EncodeAck(action.ID, r.state.Rev))
	return nil
}
