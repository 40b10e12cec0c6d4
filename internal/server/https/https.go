// Package https gets, stores and renews the certificate of one domain.
package https

import (
	"context"
	"crypto/tls"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
)

// Config says which certificate to keep.
type Config struct {
	Domain string
	// Authority is an ACME directory, or nil for Let's Encrypt.
	Authority *url.URL
	// Dir holds the keys and certificates.
	Dir string
	// HTTPS and HTTP are where the caller listens. HTTP may be nil.
	HTTPS, HTTP *net.TCPAddr
	Log         *slog.Logger
}

// Certificate is a certificate that is kept fresh until Stop.
type Certificate struct {
	cache  *certmagic.Cache
	magic  *certmagic.Config
	issuer *certmagic.ACMEIssuer
}

// Keep loads the stored certificate, or starts to get one. It does not wait, and retries by
// itself: a server that exited would be restarted until the authority refused it.
func Keep(ctx context.Context, config Config) (*Certificate, error) {
	c, log := &Certificate{}, zap.New(failureLog{config.Log})
	options := certmagic.CacheOptions{
		GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) { return c.magic, nil },
		Logger:           log,
	}
	// certmagic would listen for challenges itself, on any of these ports that it found free.
	issuer := certmagic.ACMEIssuer{Agreed: true, Logger: log, AltTLSALPNPort: config.HTTPS.Port, DisableHTTPChallenge: config.HTTP == nil}
	if config.HTTP != nil {
		issuer.AltHTTPPort = config.HTTP.Port
	}
	if !config.HTTPS.IP.IsUnspecified() {
		issuer.ListenHost = config.HTTPS.IP.String()
	}
	if config.Authority != nil {
		// With a CA of its own, certmagic does not retry at Let's Encrypt's staging server.
		issuer.CA = config.Authority.String()
		// A private authority's certificates may last only minutes.
		options.RenewCheckInterval = 3 * time.Second
	}
	c.cache = certmagic.NewCache(options)
	c.magic = certmagic.New(c.cache, certmagic.Config{
		Storage: &certmagic.FileStorage{Path: config.Dir},
		// Let's Encrypt has ended OCSP, and without it only the authority is ever contacted.
		OCSP:              certmagic.OCSPConfig{DisableStapling: true},
		DefaultServerName: config.Domain,
		Logger:            log,
		OnEvent: func(_ context.Context, event string, _ map[string]any) error {
			switch event {
			case "cert_obtaining":
				config.Log.Info("asking for a certificate", "domain", config.Domain, "authority", c.issuer.CA)
			case "cached_managed_cert":
				config.Log.Info("HTTPS is ready", "domain", config.Domain)
			case "cert_obtained":
				config.Log.Info("stored a new certificate", "domain", config.Domain)
			}
			return nil
		},
	})
	c.issuer = certmagic.NewACMEIssuer(c.magic, issuer)
	c.magic.Issuers = []certmagic.Issuer{c.issuer}
	if err := c.magic.ManageAsync(ctx, []string{config.Domain}); err != nil {
		c.Stop()
		return nil, err
	}
	return c, nil
}

// Stop ends the renewals.
func (c *Certificate) Stop() { c.cache.Stop() }

// Secure adds TLS to a listener, which then also answers the authority's TLS challenge.
// It offers HTTP/1.1 alone, which WebSockets need.
func (c *Certificate) Secure(plain net.Listener) net.Listener {
	config := c.magic.TLSConfig()
	config.NextProtos = append(config.NextProtos, "http/1.1")
	return tls.NewListener(plain, config)
}

// Redirect answers the authority's HTTP challenge, and sends everyone else to the same path at site.
func (c *Certificate) Redirect(site *url.URL) http.Handler {
	return c.issuer.HTTPChallengeHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		to := url.URL{Scheme: "https", Host: site.Host, Path: r.URL.Path, RawQuery: r.URL.RawQuery}
		http.Redirect(w, r, to.String(), http.StatusPermanentRedirect)
	}))
}
