package server

import (
	"context"
	"io"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"wavelength/internal/cards/importer"
	"wavelength/internal/refusal"
)

const (
	// smallFileBytes holds a full deck in any usual form.
	smallFileBytes   = 256 << 10
	importsOfAddress = 2
	// importWait is the longest wait for each of a lane's two places.
	importWait = 750 * time.Millisecond
)

// importQueue bounds the memory and time that deck files take. Small files have a
// lane of their own, so that an ordinary deck never waits behind a large one.
type importQueue struct {
	small, large importLane
	mu           sync.Mutex
	ofAddress    map[netip.Prefix]int
}

// importLane has a place in held for each file in memory, and one in reading for the importer.
type importLane struct{ held, reading places }

func newImportQueue() *importQueue {
	return &importQueue{
		small:     importLane{make(places, 64), make(places, 1)},
		large:     importLane{make(places, 4), make(places, 1)},
		ofAddress: map[netip.Prefix]int{},
	}
}

// count changes the number of an address's imports, and returns it.
func (q *importQueue) count(addr netip.Addr, change int) int {
	key := network(addr)
	q.mu.Lock()
	defer q.mu.Unlock()
	n := q.ofAddress[key] + change
	if q.ofAddress[key] = n; n == 0 {
		delete(q.ofAddress, key)
	}
	return n
}

// importFile reads the request's body as a deck when its turn comes, or refuses it soon.
func (s *Server) importFile(w http.ResponseWriter, r *http.Request, columns []int) (none importer.Result, _ error) {
	// A client that is still sending would see a broken connection, and not the refusal.
	turnAway := func(why error) (importer.Result, error) {
		_, _ = io.CopyN(io.Discard, r.Body, importer.MaxFileBytes)
		return none, why
	}
	queue, addr := s.importing, s.clientAddr(r)
	if !s.limits.imports.take(addr) {
		return turnAway(refusal.TooFast)
	}
	defer queue.count(addr, -1)
	if queue.count(addr, 1) > importsOfAddress && !s.NoRateLimits {
		return turnAway(refusal.TooFast)
	}
	lane := queue.small
	if r.ContentLength < 0 || r.ContentLength > smallFileBytes {
		lane = queue.large
	}
	if !lane.held.take(r.Context()) {
		return turnAway(refusal.ImportBusy)
	}
	defer lane.held.leave()
	data, err := readBody(w, r, importer.MaxFileBytes)
	if err != nil {
		return none, err
	}
	if !lane.reading.take(r.Context()) {
		return none, refusal.ImportBusy
	}
	defer lane.reading.leave()
	return importer.Read(data, columns...)
}

type places chan struct{}

func (p places) take(ctx context.Context) bool {
	select {
	case p <- struct{}{}:
		return true
	case <-time.After(importWait):
	case <-ctx.Done():
	}
	return false
}

func (p places) leave() { <-p }
