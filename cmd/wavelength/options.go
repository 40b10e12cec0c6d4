package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"time"

	"wavelength/internal/server/invite"
	"wavelength/internal/store"
)

const day = 24 * time.Hour

// options are serve's flags.
type options struct {
	addr, data, decks    string
	databaseURL          string
	publicURL, advertise *url.URL
	domain, httpAddr     string
	acmeURL              *url.URL
	metricsAddr          string
	frameAncestors       []string
	trustedProxies       []netip.Prefix
	noRateLimits         bool
	keep                 store.Keep
	maxRooms             int
	logFormat            string
	logLevel             slog.Level
}

func parseOptions(args []string) (options, error) {
	var o options
	f := newFlags("serve")
	data, databaseURL := f.dataDir(), f.databaseURL()
	f.StringVar(&o.addr, "addr", ":8080", "the `HOST:PORT` to listen on (:443 with --domain)")
	f.Func("domain", "serve HTTPS as this `NAME`, with a certificate from Let's Encrypt, whose terms you then accept", domainName(&o.domain))
	f.Func("acme-url", "with --domain, the `URL` of another certificate authority's directory", directoryAddress(&o.acmeURL))
	f.StringVar(&o.httpAddr, "http-addr", "", "with --domain, the `HOST:PORT` that redirects to HTTPS (default: port 80 beside --addr)")
	f.StringVar(&o.metricsAddr, "metrics-addr", "", "the `HOST:PORT` at which to serve /metrics, in place of --addr")
	f.Func("frame-ancestors", "a `LIST` of sites that may show the game in a frame", origins(&o.frameAncestors))
	f.StringVar(&o.decks, "decks", "", "a `DIR` of extra decks that every room can choose")
	f.Func("public-url", "the `URL` that players see, sub-path included, behind a proxy", webAddress(&o.publicURL))
	f.Func("advertise", "the `URL` at which other nodes reach this one (default: worked out from --addr)", webAddress(&o.advertise))
	f.Func("trusted-proxies", "a `LIST` of addresses or ranges whose X-Forwarded-For is believed", networks(&o.trustedProxies))
	f.BoolVar(&o.noRateLimits, "no-rate-limits", false, "for load tests: lift per-address and per-socket rates")
	f.DurationVar(&o.keep.Unplayed, "keep-rooms", 7*day, "the `TIME` after which an idle room is deleted (unless set, 90 days if it has had a game)")
	f.IntVar(&o.maxRooms, "max-rooms", 20000, "the `NUMBER` of rooms kept at most")
	f.StringVar(&o.logFormat, "log-format", "text", "the log's `FORMAT`: text or json")
	f.TextVar(&o.logLevel, "log-level", slog.LevelInfo, "the lowest `LEVEL` logged: debug, info, warn or error")
	if _, err := f.parse(args); err != nil {
		return o, err
	}
	o.data, o.databaseURL = *data, *databaseURL
	o.keep.Played = 90 * day
	if f.isSet("keep-rooms") {
		o.keep.Played = o.keep.Unplayed
	}
	if o.domain != "" && !f.isSet("addr") {
		o.addr = ":443"
	}
	if o.domain != "" && !f.isSet("http-addr") {
		host, _, _ := net.SplitHostPort(o.addr) // a bad --addr is reported when it is used
		o.httpAddr = net.JoinHostPort(host, "80")
	}
	switch {
	case o.domain == "" && (o.acmeURL != nil || o.httpAddr != ""):
		return o, usageError{errors.New("--acme-url and --http-addr need --domain")}
	case o.domain != "" && o.databaseURL != "":
		return o, usageError{errors.New("--domain is for a server on its own; with --database-url, let the balancer in front of the nodes serve HTTPS")}
	case o.domain != "" && o.acmeURL == nil && invite.ScopeOf(o.domain) != invite.Anywhere:
		return o, usageError{fmt.Errorf("--domain must be a public name, which %s is not; on one Wi-Fi, leave the flag out", o.domain)}
	case o.advertise != nil && o.databaseURL == "":
		return o, usageError{errors.New("--advertise is for nodes that share a database, so it needs --database-url")}
	case o.advertise != nil && !reachable(o.advertise):
		return o, usageError{errors.New("--advertise must be this node's own address, without a path, such as http://10.0.0.5:8080")}
	case o.keep.Unplayed <= 0:
		return o, usageError{errors.New("--keep-rooms must be more than zero")}
	case o.maxRooms <= 0:
		return o, usageError{errors.New("--max-rooms must be more than zero")}
	case o.logFormat != "text" && o.logFormat != "json":
		return o, usageError{errors.New("--log-format must be text or json")}
	}
	return o, nil
}

func reachable(node *url.URL) bool {
	addr, _ := netip.ParseAddr(node.Hostname())
	return node.Path == "" && node.Hostname() != "" && !addr.IsUnspecified()
}

func (o options) logger() *slog.Logger {
	level := &slog.HandlerOptions{Level: o.logLevel}
	if o.logFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, level))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, level))
}
