package hub

import (
	"context"
	"time"

	"wavelength/internal/store"
)

// Sweep deletes rooms that have been idle for as long as they are kept, until ctx ends.
func (h *Hub) Sweep(ctx context.Context) {
	keep := min(h.Keep.Unplayed, h.Keep.Played)
	every := time.NewTicker(min(max(keep/10, time.Second), time.Hour))
	defer every.Stop()
	for {
		h.keepRoomsInUse(min(keep, store.DisplaceAfter) / 2)
		if deleted, err := h.Store.DeleteIdle(ctx, h.Keep); err != nil && ctx.Err() == nil {
			h.Log.Error("idle rooms could not be deleted", "error", err)
		} else if deleted > 0 {
			h.Log.Info("deleted idle rooms", "rooms", deleted)
		}
		select {
		case <-every.C:
		case <-ctx.Done():
			return
		}
	}
}

// keepRoomsInUse keeps memory and the store, which knows only when a room was
// saved, in step: a quiet room with a socket is saved again, and one without
// leaves memory before it can be deleted.
func (h *Hub) keepRoomsInUse(quiet time.Duration) {
	h.inEveryRoom(func(r *liveRoom) {
		switch {
		case r.state == nil || r.mustReload || time.Since(r.saved) < quiet:
		case r.hasNoSockets():
			r.saveAndUnload()
		case r.save(r.state) != nil:
			r.schedule()
		}
	})
}
