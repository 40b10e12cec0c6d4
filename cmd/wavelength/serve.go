package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	"wavelength/internal/game/modes"
	"wavelength/internal/hub"
	"wavelength/internal/metrics"
	"wavelength/internal/server"
	"wavelength/internal/server/invite"
	"wavelength/internal/server/page"
	"wavelength/web"
)

func serve(ctx context.Context, args []string) error {
	o, err := parseOptions(args)
	if err != nil {
		return err
	}
	collectSooner()
	log := o.logger()
	library, err := loadLibrary(o.decks, log)
	if err != nil {
		return err
	}
	built, err := page.Load(web.Dist)
	if err != nil {
		return err
	}
	listener, err := listen(o.addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	listening := listener.Addr().(*net.TCPAddr).AddrPort()
	start := startAlone
	if o.databaseURL != "" {
		start = startInCluster
	}
	self, err := start(ctx, o, listening, hub.Config{
		Games: modes.All, Library: library, Log: log, Metrics: metrics.New(), MaxRooms: o.maxRooms, Keep: o.keep,
	})
	if err != nil {
		return err
	}
	front := server.New(server.Config{
		Hub: self.rooms, Cluster: self.forwarder, Page: built, PublicURL: o.publicURL, TrustedProxies: o.trustedProxies, NoRateLimits: o.noRateLimits,
		// Looked up each time, because a laptop may join the Wi-Fi after it starts.
		Reach: server.Reach{Networks: func() []invite.Network { return invite.Networks(listening) }},
	})
	printWelcome(listening, o.publicURL)
	log.Info("serving", "addr", listening, "version", buildVersion())

	ctx, stop := context.WithCancel(ctx)
	var sweeping sync.WaitGroup
	sweeping.Go(func() { self.rooms.Sweep(ctx) })
	err = serveUntilDone(ctx, listener, front, log)
	stop()
	sweeping.Wait()
	self.stop()
	front.CloseSockets()
	log.Info("stopped")
	return err
}

// collectSooner makes Go collect garbage twice as often, unless GOGC is set.
// That saves a fifth of an idle player's memory.
func collectSooner() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
}

func listen(addr string) (net.Listener, error) {
	const windowsAddrInUse = syscall.Errno(10048)
	listener, err := net.Listen("tcp", addr)
	switch {
	case errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse):
		return nil, fmt.Errorf("the port of %s is already in use; stop the other program or choose another with --addr, such as --addr :8081", addr)
	case err != nil:
		return nil, fmt.Errorf("cannot use --addr %s: %w", addr, err)
	}
	return listener, nil
}

func serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	front := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      60 * time.Second,
		IdleTimeout:       75 * time.Second,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- front.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// The wait is short, because Shutdown also waits for unused connections that browsers open in advance.
	timeout, cancel := context.WithTimeout(context.Background(), 250*time.Millisecond)
	defer cancel()
	_ = front.Shutdown(timeout)
	return nil
}
