package server

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// allowance is a token bucket: burst at once, then perSecond.
type allowance struct {
	perSecond rate.Limit
	burst     int
}

// The rates of one socket.
var (
	actionRate   = allowance{20, 60}
	dialRate     = allowance{60, 60}
	fleetingRate = allowance{4, 12}
)

func (a allowance) limiter() *rate.Limiter { return rate.NewLimiter(a.perSecond, a.burst) }

// limits holds the rates of one address. The bursts let a class of a hundred
// behind one router in at once, typing mistakes included, and a full audience twice over.
type limits struct {
	rooms, joins, watchers, wrongCodes, imports, uploads *addressLimit
}

func newLimits(lifted bool) limits {
	if lifted {
		return limits{}
	}
	return limits{
		rooms:      &addressLimit{allowance: allowance{0.2, 40}},
		joins:      &addressLimit{allowance: allowance{4, 250}},
		watchers:   &addressLimit{allowance: allowance{50, 2500}},
		wrongCodes: &addressLimit{allowance: allowance{0.5, 100}},
		imports:    &addressLimit{allowance: allowance{1, 30}},
		uploads:    &addressLimit{allowance: allowance{1, 30}},
	}
}

// addressLimit keeps a bucket for each address. A nil one allows everything.
type addressLimit struct {
	allowance
	mu      sync.Mutex
	buckets map[netip.Prefix]*rate.Limiter
	swept   time.Time
}

// take spends a token, if there is one.
func (l *addressLimit) take(addr netip.Addr) bool { return l == nil || l.bucket(addr).Allow() }

// charge spends a token even if there is none, so that requests made all at once are all paid for.
func (l *addressLimit) charge(addr netip.Addr) {
	if l != nil {
		l.bucket(addr).Reserve()
	}
}

// spent tells whether take would fail.
func (l *addressLimit) spent(addr netip.Addr) bool { return l != nil && l.bucket(addr).Tokens() < 1 }

// network is what counts as one address. One IPv6 customer has a whole /64.
func network(addr netip.Addr) netip.Prefix {
	prefix, _ := addr.Prefix(min(addr.BitLen(), 64))
	return prefix
}

func (l *addressLimit) bucket(addr netip.Addr) *rate.Limiter {
	key := network(addr)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.buckets == nil {
		l.buckets = map[netip.Prefix]*rate.Limiter{}
	}
	if time.Since(l.swept) > time.Minute {
		l.swept = time.Now()
		maps.DeleteFunc(l.buckets, func(_ netip.Prefix, b *rate.Limiter) bool { return b.Tokens() >= float64(l.burst) })
	}
	if l.buckets[key] == nil {
		l.buckets[key] = l.limiter()
	}
	return l.buckets[key]
}
