// Package hub runs the rooms that are in use: it applies each move, saves it,
// and only then shows it. One mutex a room puts its moves in order, so an idle
// room costs no goroutine.
package hub

import (
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/metrics"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/store"
)

// Config is what a Hub works with.
type Config struct {
	Store    store.Store
	Games    game.Registry
	Library  *deck.Library
	Log      *slog.Logger
	Metrics  *metrics.Metrics
	MaxRooms int
	Keep     store.Keep
	// Lapsed reports that another node may own the rooms in memory. It may be nil.
	Lapsed func() bool
}

// Hub holds the rooms that are in memory.
type Hub struct {
	Config
	faultLines *rate.Limiter
	dialBudget *dialBudget

	mu     sync.Mutex
	rooms  map[string]*liveRoom
	closed bool
}

// New returns a hub with no room loaded.
func New(config Config) *Hub {
	return &Hub{Config: config, faultLines: rate.NewLimiter(1, 10), dialBudget: newDialBudget(), rooms: map[string]*liveRoom{}}
}

// Change applies a change that comes from outside any socket, such as a join.
func (h *Hub) Change(code string, change func(*room.State, room.Env) error) error {
	return h.with(code, func(r *liveRoom) error { return r.commit(change) })
}

// Read calls look with a room's current state, which it must not change. For a
// room on another node, as in Change and Attach, the error is a *store.ElsewhereError.
func (h *Hub) Read(code string, look func(*room.State)) error {
	return h.with(code, func(r *liveRoom) error { look(r.state); return nil })
}

// Load brings a room into memory. It, Snapshot and Attach also take a watch code. The other methods refuse one.
func (h *Hub) Load(code string) error {
	return h.withEither(code, func(*liveRoom) error { return nil })
}

// Snapshot returns a copy of a room's state. What is served from it must pass its Through.
func (h *Hub) Snapshot(code string) (state *room.State, err error) {
	err = h.withEither(code, func(r *liveRoom) error { state = r.state.Clone(); return nil })
	return state, err
}

func (h *Hub) withEither(code string, f func(*liveRoom) error) error {
	if !room.IsWatchCode(code) {
		return h.with(code, f)
	}
	ctx, cancel := storeContext()
	defer cancel()
	roomCode, err := h.Store.FindWatched(ctx, code)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return refusal.RoomNotFound
	case err != nil:
		h.logFault("a watch link could not be looked up", "error", err)
		return refusal.Unavailable
	}
	return h.with(roomCode, f)
}

// with runs f on a loaded room, under its lock.
func (h *Hub) with(code string, f func(*liveRoom) error) error {
	if room.IsWatchCode(code) {
		return refusal.WatchOnly
	}
	for {
		r, _, err := h.entry(code)
		if err != nil {
			return err
		}
		err = r.locked(func() error {
			if h.Lapsed != nil && h.Lapsed() {
				// A newcomer may have seen a later revision elsewhere.
				r.unload()
				return refusal.Unavailable
			}
			if r.state == nil {
				if err := r.load(); err != nil {
					return err
				}
			}
			return f(r)
		})
		if !errors.Is(err, errUnloaded) {
			return err
		}
	}
}

func (h *Hub) entry(code string) (r *liveRoom, fresh bool, err error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return nil, false, refusal.Unavailable
	}
	if r = h.rooms[code]; r != nil {
		return r, false, nil
	}
	r = &liveRoom{hub: h, code: code}
	h.rooms[code] = r
	h.Metrics.Rooms.Inc()
	return r, true, nil
}

func (h *Hub) forget(code string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.rooms, code)
	h.Metrics.Rooms.Dec()
}

// Close saves and hands over every room, and tells its sockets to retry.
func (h *Hub) Close() {
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	h.inEveryRoom((*liveRoom).saveAndUnload)
}

// DropRooms forgets every room without saving it, and tells its sockets to
// retry. It is for a node that may no longer be their owner.
func (h *Hub) DropRooms() { h.inEveryRoom((*liveRoom).unload) }

// inEveryRoom runs f in all rooms at once, so that their saves share a sync.
func (h *Hub) inEveryRoom(f func(*liveRoom)) {
	h.mu.Lock()
	rooms := slices.Collect(maps.Values(h.rooms))
	h.mu.Unlock()
	var all sync.WaitGroup
	for _, r := range rooms {
		all.Go(func() { _ = r.locked(func() error { f(r); return nil }) })
	}
	all.Wait()
}

// Env returns the present Env for a reader of some languages.
func (h *Hub) Env(languages ...string) room.Env {
	return room.Env{Now: time.Now(), Rand: secureRand, Library: h.Library, Keep: room.Keep(h.Keep), Languages: languages}
}
