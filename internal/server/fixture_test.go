package server

import (
	"log/slog"
	"net/http/httptest"
	"net/url"
	"sync"
	"testing"
	"testing/fstest"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game/modes"
	"wavelength/internal/hub"
	"wavelength/internal/metrics"
	"wavelength/internal/server/invite"
	"wavelength/internal/server/page"
	"wavelength/internal/store/sqlite"
	"wavelength/test/testkit"
)

type fields = testkit.Fields

const phoneURL = "http://192.168.1.5:8080"

var library = sync.OnceValues(func() (*deck.Library, error) { return deck.Load() })

// build wires real parts together in this process, where the race detector sees them.
func build(t *testing.T, config Config) *Server {
	t.Helper()
	saved, err := sqlite.Open(t.Context(), t.TempDir())
	testkit.Must(t, err)
	decks, err := library()
	testkit.Must(t, err)
	config.Page, err = page.Load(fstest.MapFS{"dist/index.html": {Data: []byte("page of __SITE__")}, "dist/app.js": {Data: []byte("script")}})
	testkit.Must(t, err)
	config.Hub = hub.New(hub.Config{Games: modes.All, Store: saved, Library: decks, Log: slog.New(slog.DiscardHandler), Metrics: metrics.New(), MaxRooms: 1000})
	config.Networks = func() []invite.Network {
		return []invite.Network{{Name: "wlan0", URL: phoneURL}, {Name: "eth0", URL: "http://10.0.0.7:8080"}}
	}
	s := New(config)
	t.Cleanup(func() {
		s.Hub.Close()
		s.CloseSockets()
		testkit.Must(t, saved.Close())
	})
	return s
}

func serve(t *testing.T, config Config) testkit.Server {
	t.Helper()
	t.Parallel()
	front := httptest.NewServer(build(t, config))
	t.Cleanup(front.Close)
	return testkit.Server{URL: front.URL}
}

var public = &url.URL{Scheme: "https", Host: "example.com", Path: "/play"}
