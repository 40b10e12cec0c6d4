package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"path/filepath"
	"strconv"

	"wavelength/internal/server/https"
)

func keepCertificate(ctx context.Context, o options, l listeners, log *slog.Logger) (*https.Certificate, error) {
	config := https.Config{Domain: o.domain, Authority: o.acmeURL, Dir: filepath.Join(o.data, "certificates"), HTTPS: l.players.Addr().(*net.TCPAddr), Log: log}
	if l.redirect != nil {
		config.HTTP = l.redirect.Addr().(*net.TCPAddr)
	}
	certificate, err := https.Keep(ctx, config)
	if err != nil {
		return nil, fmt.Errorf("cannot read the stored certificate: %w; delete %s to get a new one", err, config.Dir)
	}
	return certificate, nil
}

// site is the address that players see, or nil if no flag says.
func (o options) site(port uint16) *url.URL {
	switch {
	case o.publicURL != nil || o.domain == "":
		return o.publicURL
	case port == 443:
		return &url.URL{Scheme: "https", Host: o.domain}
	}
	return &url.URL{Scheme: "https", Host: o.domain + ":" + strconv.Itoa(int(port))}
}
