package main

import (
	"errors"
	"log/slog"
	"net/netip"
	"net/url"
	"os"
	"time"

	"wavelength/internal/store"
)

const day = 24 * time.Hour

// options are serve's flags.
type options struct {
	addr, data, decks    string
	databaseURL          string
	publicURL, advertise *url.URL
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
	f.StringVar(&o.addr, "addr", ":8080", "the `HOST:PORT` to listen on")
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
	switch {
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
