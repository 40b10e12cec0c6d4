// Package server is the HTTP and WebSocket front of the hub. It knows routes,
// origins and rates, and no rule of the game.
package server

import (
	"context"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"wavelength/internal/hub"
	"wavelength/internal/refusal"
	"wavelength/internal/server/cluster"
	"wavelength/internal/server/intake"
	"wavelength/internal/server/page"
	"wavelength/internal/server/socket"
	"wavelength/internal/wire"
)

// Config is what a Server works with.
type Config struct {
	Hub  *hub.Hub
	Page *page.Page
	// PublicURL is the address that players see, without a final slash. It may be nil.
	PublicURL *url.URL
	Reach
	TrustedProxies []netip.Prefix
	NoRateLimits   bool
	// Cluster is nil for a server on its own.
	Cluster *cluster.Forwarder
}

// Server is an http.Handler.
type Server struct {
	Config
	routes      *http.ServeMux
	sockets     *socket.Acceptor
	intake      *intake.Budget
	limits      limits
	searchTurns chan struct{}
	pong        []byte
	// importing bounds the files being read at once, and so their memory.
	importing *importQueue
	// Each hint about a proxy is logged at most once a minute.
	originHint, upgradeHint, forwardedHint rate.Sometimes
}

// New returns a Server.
func New(config Config) *Server {
	budget := intake.NewBudget()
	s := &Server{
		Config:      config,
		routes:      http.NewServeMux(),
		sockets:     socket.NewAcceptor(budget, config.Hub.Log, !config.NoRateLimits),
		intake:      budget,
		searchTurns: make(chan struct{}, searchLookups),
		limits:      newLimits(config.NoRateLimits),
		pong:        wire.EncodePong(config.Page.Build),
		importing:   newImportQueue(),
	}
	s.originHint.Interval, s.upgradeHint.Interval, s.forwardedHint.Interval = time.Minute, time.Minute, time.Minute
	for pattern, h := range s.handlers() {
		s.routes.Handle(pattern, s.answering(h))
	}
	metrics := config.Hub.Metrics.Handler
	if config.PrivateMetrics {
		metrics = s.answering(notFound)
	}
	s.routes.Handle("GET /metrics", metrics)
	return s
}

func (s *Server) handlers() map[string]handler {
	return map[string]handler{
		"POST /api/v1/rooms":                        s.createRoom,
		"GET /api/v1/rooms/{code}":                  s.inRoom(s.showDoor),
		"POST /api/v1/rooms/{code}/players":         s.inRoom(s.join),
		"POST /api/v1/rooms/{code}/claims":          s.inRoom(s.claimSeat),
		"POST /api/v1/rooms/{code}/check":           s.inRoom(s.checkSocket),
		"GET /api/v1/rooms/{code}/socket":           s.openSocket,
		"POST /api/v1/rooms/{code}/channel":         s.inRoom(s.openChannel),
		"POST /api/v1/rooms/{code}/channel/send":    s.onChannel(deliver),
		"POST /api/v1/rooms/{code}/channel/receive": s.onChannel(fetch),
		"GET /api/v1/rooms/{code}/recap":            s.inRoom(s.showRecap),
		"GET /api/v1/rooms/{code}/cards":            s.inRoom(s.showCards),
		"POST /api/v1/rooms/{code}/cards":           patiently(s.inRoom(s.uploadCards)),
		"GET /api/v1/rooms/{code}/standings":        s.inRoom(s.showStandings),
		"POST /api/v1/rooms/{code}/links":           s.inRoom(s.linkSeat),
		"POST /api/v1/rooms/{code}/devices":         s.inRoom(s.useSeatLink),
		"GET /api/v1/qr/{code}":                     s.showQR,
		"GET /api/v1/decks":                         s.listDecks,
		"POST /api/v1/decks/read":                   s.readDeck,
		"GET /api/v1/practice":                      s.dealPractice,
		"POST /api/v1/practice":                     s.scorePractice,
		"/api/":                                     notFound,
		"GET /healthz":                              healthy,
		"GET /readyz":                               s.ready,
		"/":                                         s.showPage,
	}
}

// CloseSockets tells every socket to retry. http.Server's Shutdown does not see them.
func (s *Server) CloseSockets() { s.sockets.Close() }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.secure(w.Header(), r)
	// A proxy may pass the sub-path on or strip it; both work.
	if s.PublicURL != nil && s.PublicURL.Path != "" {
		prefix := s.PublicURL.Path
		if r.URL.Path == prefix {
			http.Redirect(w, r, prefix+"/", http.StatusTemporaryRedirect)
			return
		}
		if strings.HasPrefix(r.URL.Path, prefix+"/") {
			http.StripPrefix(prefix, s.routes).ServeHTTP(w, r)
			return
		}
	}
	s.routes.ServeHTTP(w, r)
}

func notFound(http.ResponseWriter, *http.Request) error { return refusal.NotFound }

func healthy(w http.ResponseWriter, _ *http.Request) error {
	return reply(w, http.StatusOK, map[string]string{"status": "ok"})
}

func (s *Server) ready(w http.ResponseWriter, r *http.Request) error {
	ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
	defer cancel()
	if s.Hub.Store.Ping(ctx) != nil {
		return refusal.Unavailable.Because("the database does not answer, or cannot save")
	}
	return healthy(w, r)
}
