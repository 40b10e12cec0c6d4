package hub

import (
	"context"
	"errors"
	"time"

	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/store"
)

// storeTimeout bounds how long a room waits for the database.
const storeTimeout = 3 * time.Second

func storeContext() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), storeTimeout)
}

// logFault logs a failure of the database. Every room meets it again each
// second, and the log may be on the very disk that is full.
func (h *Hub) logFault(message string, args ...any) {
	if h.faultLines.Allow() {
		h.Log.Error(message, args...)
	}
}

// record holds the cards, the standings, the audience and a finished game only in the save that changes them.
func (r *liveRoom) record(state *room.State) (record store.Record, err error) {
	record = store.Record{
		Code: r.code, Rev: state.Rev, Epoch: r.epoch,
		Played: state.Played(), HasCards: len(state.Own.Cards) > 0, Abandoned: state.Abandoned(),
	}
	if r.state == nil || state.Audience != r.state.Audience {
		record.WatchCode = state.Audience.WatchCode
		if record.Watchers, err = state.EncodeWatchers(); err != nil {
			return record, err
		}
	}
	if record.State, err = state.Encode(); err != nil || r.state == nil {
		return record, err
	}
	if state.SavedCards != r.state.SavedCards {
		if record.Cards, err = state.EncodeCards(); err != nil {
			return record, err
		}
	}
	if state.Standings == r.state.Standings {
		return record, nil
	}
	if record.Standings, err = state.EncodeStandings(); err != nil {
		return record, err
	}
	number, data, err := state.EncodeFinished()
	if data != nil {
		record.Game = &store.Game{Number: number, Data: data}
	}
	return record, err
}

func (r *liveRoom) create(state *room.State) (displaced string, err error) {
	if r.state != nil {
		return "", store.ErrCodeTaken
	}
	ctx, cancel := storeContext()
	defer cancel()
	record, err := r.record(state)
	if err == nil {
		r.epoch, displaced, err = r.hub.Store.Create(ctx, record, r.hub.MaxRooms)
	}
	if err != nil {
		r.unload()
		return "", err
	}
	r.saved = time.Now()
	r.adopt(state)
	return displaced, nil
}

func (r *liveRoom) save(state *room.State) error {
	ctx, cancel := storeContext()
	defer cancel()
	began := time.Now()
	state.NoteTime(began)
	record, err := r.record(state)
	if err == nil {
		shrink(&record, r.base)
		err = r.hub.Store.Save(ctx, record)
	}
	if err == nil {
		if r.saved = began; record.Base != nil {
			r.base = string(record.Base)
		}
		r.hub.Metrics.SaveSeconds.Observe(time.Since(began).Seconds())
		return nil
	}
	return r.failedToSave(err)
}

// giveMissingWatchCode is for a room that release c8ab7b9 made. It keeps the revision, as no move was made.
func (r *liveRoom) giveMissingWatchCode() {
	if r.state.Audience.WatchCode == "" && !r.mustReload {
		next := r.state.Clone()
		if next.GiveWatchCode(secureRand); r.save(next) == nil {
			r.state.Audience = next.Audience
		}
	}
}

// remove deletes the room from the store. The caller unloads it.
func (r *liveRoom) remove() error {
	ctx, cancel := storeContext()
	defer cancel()
	if err := r.hub.Store.Delete(ctx, r.code, r.epoch); err != nil {
		defer r.schedule()
		return r.failedToSave(err)
	}
	r.deleted = true
	return nil
}

func (r *liveRoom) failedToSave(err error) error {
	r.hub.Metrics.SaveFailures.Inc()
	r.hub.logFault("a room could not be saved", "room", r.code, "error", err)
	if errors.Is(err, store.ErrFenced) {
		r.unload()
		return refusal.Unavailable
	}
	r.mustReload, r.failed = true, time.Now()
	r.saveUnanswered = errors.Is(err, store.ErrInDoubt)
	return refusal.NotSaved
}

// load reads the room from the store, and adopts it unless memory has that
// revision already. After a failure the room is unloaded, unless it is
// already in play and only the database is at fault.
func (r *liveRoom) load() error {
	ctx, cancel := storeContext()
	defer cancel()
	record, err := r.hub.Store.Open(ctx, r.code)
	if err != nil {
		return r.failedToOpen(err)
	}
	r.epoch, r.base, r.mustReload = record.Epoch, string(record.Base), false
	if r.state != nil && r.state.Rev == record.Rev {
		return nil
	}
	state, err := r.hub.decode(record)
	if err != nil {
		r.hub.Log.Error("a saved room cannot be read", "room", r.code, "error", err)
		r.release()
		r.unload()
		if errors.Is(err, room.ErrNewer) {
			return refusal.Unavailable.Because("%v", err)
		}
		return refusal.RoomDamaged
	}
	// No time has passed for a room that was not in memory.
	state.StopClock(state.ClockAt)
	r.adopt(state)
	return nil
}

func (h *Hub) decode(record store.Record) (*room.State, error) {
	whole, err := wholeState(record)
	if err != nil {
		return nil, err
	}
	state, err := room.Decode(h.Games, whole, record.Cards)
	if err == nil {
		err = state.DecodeStandings(record.Standings)
	}
	if err == nil && record.WatchCode != "" {
		err = state.DecodeAudience(record.WatchCode, record.Watchers)
	}
	return state, err
}

func (r *liveRoom) failedToOpen(err error) error {
	_, elsewhere := errors.AsType[*store.ElsewhereError](err)
	switch {
	case elsewhere:
	case errors.Is(err, store.ErrNotFound):
		err = refusal.RoomNotFound
	case r.state != nil:
		r.failed = time.Now()
		return refusal.NotSaved
	default:
		r.hub.logFault("a room could not be loaded", "room", r.code, "error", err)
		err = refusal.Unavailable
	}
	r.unload()
	return err
}

// reloadIfNeeded reads the room back after a failed save, which may have landed after all.
func (r *liveRoom) reloadIfNeeded() error {
	if !r.mustReload {
		return nil
	}
	return r.load()
}

func (r *liveRoom) release() {
	ctx, cancel := storeContext()
	defer cancel()
	if err := r.hub.Store.Release(ctx, r.code, r.epoch); err != nil {
		r.hub.Log.Warn("a room could not be released", "room", r.code, "error", err)
	}
}
