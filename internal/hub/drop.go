package hub

import (
	"maps"
	"slices"
	"sync"
)

// DropRooms forgets every room without saving it, and tells its sockets to
// retry. It is for a node that may no longer be their owner.
func (h *Hub) DropRooms() {
	h.mu.Lock()
	rooms := slices.Collect(maps.Values(h.rooms))
	h.mu.Unlock()
	var all sync.WaitGroup
	for _, r := range rooms {
		all.Go(func() { _ = r.locked(func() error { r.unload(); return nil }) })
	}
	all.Wait()
}
