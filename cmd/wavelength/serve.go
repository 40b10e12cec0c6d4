package main

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"os"
	"sync"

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
	paceCollector(false)
	log := o.logger()
	library, err := loadLibrary(o.decks, log)
	if err != nil {
		return err
	}
	built, err := page.Load(web.Dist)
	if err != nil {
		return err
	}
	ports, err := openListeners(o, log)
	defer ports.close()
	if err != nil {
		return err
	}
	listening := ports.players.Addr().(*net.TCPAddr).AddrPort()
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
		Reach: o.reach(listening),
	})
	site := o.site(listening.Port())
	handlers := map[net.Listener]http.Handler{}
	if o.domain != "" {
		certificate, err := keepCertificate(ctx, o, ports, log)
		if err != nil {
			self.stop()
			return err
		}
		defer certificate.Stop()
		ports.players = certificate.Secure(ports.players)
		if ports.redirect != nil {
			handlers[ports.redirect] = certificate.Redirect(site)
		}
	}
	handlers[ports.players] = front
	if ports.metrics != nil {
		private := http.NewServeMux()
		private.Handle("GET /metrics", self.rooms.Metrics.Handler)
		handlers[ports.metrics] = private
	}
	local := localURL(listening)
	if o.domain != "" {
		local = site.String()
	}
	printWelcome(local, site, invite.Networks(listening))
	log.Info("serving", "addr", listening, "version", buildVersion())
	if len(os.Args) == 1 && onDesktop() {
		go openBrowser(local, log)
	}

	ctx, stop := context.WithCancel(ctx)
	go followLoad(ctx, self.rooms.Busy)
	var sweeping sync.WaitGroup
	sweeping.Go(func() { self.rooms.Sweep(ctx) })
	err = serveUntilDone(ctx, handlers, log)
	stop()
	sweeping.Wait()
	self.stop()
	front.CloseSockets()
	log.Info("stopped")
	return err
}

func (o options) reach(listening netip.AddrPort) server.Reach {
	return server.Reach{
		// Looked up each time, because a laptop may join the Wi-Fi after it starts.
		Networks:       func() []invite.Network { return invite.Networks(listening) },
		FrameAncestors: o.frameAncestors,
		PrivateMetrics: o.metricsAddr != "" || o.domain != "",
	}
}
