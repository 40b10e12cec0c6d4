package server

import (
	"cmp"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"wavelength/internal/refusal"
)

var plainHost = regexp.MustCompile(`^[\w.-]+(:\d+)?$`)

func (s *Server) secure(h http.Header, r *http.Request) {
	// Older Safari does not count a WebSocket as 'self'.
	connect, host := "'self'", browserHost(r)
	if s.PublicURL != nil {
		host = s.PublicURL.Host
	}
	if plainHost.MatchString(host) {
		connect += " ws://" + host + " wss://" + host
	}
	h.Set("Content-Security-Policy", "default-src 'none'; "+s.Page.Policy+"; font-src 'self'; img-src 'self' blob:; "+
		"media-src 'self' blob: data:; manifest-src 'self'; connect-src "+connect+"; base-uri 'none'; form-action 'self'; "+
		"frame-ancestors "+cmp.Or(strings.Join(s.FrameAncestors, " "), "'none'"))
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "same-origin")
}

// checkOrigin refuses a browser that acts for another site's page. Programs send no Origin.
func (s *Server) checkOrigin(r *http.Request) error {
	header := r.Header.Get("Origin")
	if header == "" || !strings.HasPrefix(r.URL.Path, "/api/") {
		return nil
	}
	if origin, err := url.Parse(header); err == nil && origin.Host != "" {
		if sameHost(origin, r.Host) || sameHost(origin, browserHost(r)) || s.PublicURL != nil && origin.Scheme == s.PublicURL.Scheme && sameHost(origin, s.PublicURL.Host) {
			return nil
		}
	}
	s.originHint.Do(func() {
		s.Hub.Log.Warn("refused a foreign origin", "origin", header[:min(len(header), 200)], "host", r.Host, "fix", refusal.ForeignOrigin.Message)
	})
	return refusal.ForeignOrigin
}

func sameHost(origin *url.URL, host string) bool {
	usual := ":80"
	if origin.Scheme == "https" {
		usual = ":443"
	}
	return strings.EqualFold(strings.TrimSuffix(origin.Host, usual), strings.TrimSuffix(host, usual))
}

// clientAddr believes X-Forwarded-For only as far as trusted proxies wrote it.
func (s *Server) clientAddr(r *http.Request) netip.Addr {
	if player, forwarded := s.Cluster.Player(r); forwarded {
		return player
	}
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	addr := peer.Addr().Unmap().WithZone("")
	forwarded := r.Header.Values("X-Forwarded-For")
	if len(forwarded) > 0 && !s.trusts(addr) {
		s.forwardedHint.Do(func() {
			s.Hub.Log.Warn("ignoring X-Forwarded-For, so all players behind the proxy share one address's limits", "peer", addr, "fix", "add the peer to --trusted-proxies")
		})
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(forwarded, ","), ",")) {
		before, err := parseHop(strings.TrimSpace(hop))
		if err != nil || !s.trusts(addr) {
			break
		}
		addr = before.Unmap().WithZone("")
	}
	return addr
}

func (s *Server) trusts(addr netip.Addr) bool {
	return slices.ContainsFunc(s.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(addr) })
}

// parseHop allows for the port that some load balancers add.
func parseHop(hop string) (netip.Addr, error) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr(), nil
	}
	return netip.ParseAddr(hop)
}
