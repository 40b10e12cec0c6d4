package hub

import (
	"slices"
	"time"

	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/wire"
)

// Limits on a room's sockets.
const (
	MaxWatchers          = 1000
	MaxScreens           = 20
	MaxSocketsPerSeat    = 8
	MaxSocketsPerWatcher = 4
)

// Socket is where a member's messages go. No method may block.
type Socket interface {
	// SendState and SendDial may drop a message for a later one of its kind.
	SendState([]byte)
	SendDial([]byte)
	// SendPatch sends nothing while the peer is behind, so that a whole state can replace what waits for it.
	SendPatch([]byte) (sent bool)
	// SendAnswer delivers after all that was sent before it, or closes the socket.
	SendAnswer([]byte)
	// SendFleeting may drop its message.
	SendFleeting([]byte)
	Close(code uint16)
	// LastHeard is when the peer last sent anything, a pong included.
	LastHeard() time.Time
}

// Member is one socket in a room. A player may have several.
type Member struct {
	room *liveRoom
	feed
	token room.TokenHash
	// watcher is nil for a player and a big screen.
	watcher *watcher
	key     string
	lens
	// shownRev is the revision last sent to a player. behind marks a watcher who is owed a state.
	shownRev int64
	behind   bool
	// acting keeps a socket open until its own leave has been acknowledged.
	acting bool
}

// Attach adds a socket to a room and sends it the state. Without a token it watches.
func (h *Hub) Attach(code string, hello wire.Greeting, socket Socket) (*Member, error) {
	m := &Member{feed: feed{socket: socket, deltas: hello.Deltas}, token: room.HashToken(hello.Token), key: hello.Watcher, lens: newLens(code, hello)}
	find, add := h.with, (*liveRoom).addPlayer
	if m.token == "" {
		find, add = h.withEither, (*liveRoom).addWatcher
	}
	if err := find(code, func(r *liveRoom) error { m.room = r; return add(r, m) }); err != nil {
		return nil, err
	}
	return m, nil
}

func (r *liveRoom) addPlayer(m *Member) error {
	if !r.state.Admits(m.token) {
		return refusal.BadToken
	}
	var tabs []*Member
	for _, other := range r.players {
		if other.token == m.token {
			tabs = append(tabs, other)
		}
	}
	if len(tabs) >= MaxSocketsPerSeat {
		r.dismiss(tabs[0], refusal.TooManyTabs)
	}
	r.players = append(r.players, m)
	r.planUnload()
	r.giveMissingWatchCode()
	r.saveTimeAndPresence()
	if r.unloaded {
		return refusal.Unavailable
	}
	r.show(m)
	r.schedule()
	return nil
}

// Detach removes a closed socket. Its player's grace runs from lastHeard.
func (m *Member) Detach(lastHeard time.Time) {
	r := m.room
	_ = r.locked(func() error {
		if m.token == "" {
			r.removeWatcher(m)
		} else {
			r.removePlayer(m, lastHeard)
		}
		r.planUnload()
		r.schedule()
		return nil
	})
}

func (r *liveRoom) removePlayer(m *Member, lastHeard time.Time) {
	r.players = slices.DeleteFunc(r.players, func(other *Member) bool { return other == m })
	if r.state.Seats(m.token) && lastHeard.After(r.lastDetached) {
		r.lastDetached = lastHeard
	}
	r.startGrace(m.token, lastHeard)
}

func (r *liveRoom) dismiss(m *Member, why *refusal.Error) {
	r.removePlayer(m, time.Time{})
	m.sendAway(why)
}

func (m *Member) sendAway(why *refusal.Error) {
	m.socket.SendAnswer(wire.EncodeRefusal("", why))
	m.socket.Close(wire.CloseStop)
}

// dismissUnadmitted closes the sockets whose tokens the state before admitted, and this one does not.
func (r *liveRoom) dismissUnadmitted(before *room.State) {
	for _, m := range slices.Clone(r.players) {
		if !m.acting && !r.state.Admits(m.token) {
			r.dismiss(m, r.state.WhyShutOut(m.token, before))
		}
	}
}

// Act applies an action and acknowledges it, or returns why not.
func (m *Member) Act(action room.Action) error {
	r := m.room
	return r.locked(func() error {
		if m.watcher != nil && action.Type == wire.WatcherName {
			return r.nameWatcher(m, action)
		}
		m.acting = true
		rev, err := r.act(m, action)
		m.acting = false
		if err != nil {
			return err
		}
		// The state first, so that a page never sees its move acknowledged but not made.
		r.show(m)
		m.socket.SendAnswer(wire.EncodeAck(action.ID, rev))
		if r.deleted {
			r.unload()
			return nil
		}
		r.dismissUnadmitted(r.state)
		r.saveTimeAndPresence()
		return nil
	})
}

func (r *liveRoom) act(m *Member, action room.Action) (rev int64, err error) {
	if err := r.reloadIfNeeded(); err != nil {
		return 0, err
	}
	if rev, repeated := r.state.Receipt(m.token, action.ID); repeated {
		return rev, nil
	}
	if r.drag.waiting != nil && r.drag.waiting.from == m {
		r.makeWaitingMove()
	}
	if r.unloaded {
		return 0, refusal.Unavailable
	}
	err = r.commit(func(s *room.State, env room.Env) error {
		env.Languages = r.languagesOf(m.lens)
		return s.Apply(m.token, action, env)
	})
	if err == nil {
		r.hub.Metrics.Actions.Inc()
	}
	return r.state.Rev, err
}

// React passes a player's emoji on to everyone, if they may talk.
func (m *Member) React(emoji string) {
	r := m.room
	_ = r.locked(func() error {
		if by := r.state.Reactor(m.token); by != "" && slices.Contains(room.Reactions, emoji) {
			message := wire.EncodeReaction(emoji, by)
			for _, other := range r.players {
				other.socket.SendFleeting(message)
			}
			r.tellAudience(func(a *audience) { a.addReaction(message) })
		}
		return nil
	})
}
