package server

import (
	"cmp"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"wavelength/internal/server/invite"
	"wavelength/internal/server/page"
)

// Reach says from where the server may be reached, beside PublicURL.
type Reach struct {
	// Networks gives the addresses for invitations from a page that was opened as localhost.
	Networks func() []invite.Network
	// FrameAncestors are the origins that may show the page in a frame.
	FrameAncestors []string
	// PrivateMetrics leaves /metrics out of the routes.
	PrivateMetrics bool
}

// networkCookie holds the URL of the network that the host chose in the lobby.
const networkCookie = "wavelength-network"

// browserHost is the host in the browser's address bar. Another site's page cannot
// set the header, so believing it misleads only the one who sent it.
func browserHost(r *http.Request) string {
	first, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Host"), ",")
	return cmp.Or(first, r.Host)
}

// browserSite is the address through which the browser came, final slash included.
func browserSite(r *http.Request) string {
	host := browserHost(r)
	// Only the page's own requests show a sub-path that a proxy has stripped.
	if from, err := url.Parse(r.Referer()); err == nil && strings.HasPrefix(r.URL.Path, "/api/") && sameHost(from, host) {
		return from.ResolveReference(&url.URL{Path: "./"}).String()
	}
	if r.TLS != nil || strings.HasPrefix(r.Header.Get("X-Forwarded-Proto"), "https") {
		return "https://" + host + "/"
	}
	return "http://" + host + "/"
}

// invitations works out the address that invitations begin with, and how far it works.
func (s *Server) invitations(r *http.Request) page.Site {
	if s.PublicURL != nil {
		return page.Site{URL: s.PublicURL.String() + "/", Scope: invite.ScopeOf(s.PublicURL.Host)}
	}
	own := page.Site{URL: browserSite(r), IsBrowsers: true, Scope: invite.ScopeOf(browserHost(r))}
	if own.Scope != invite.ThisComputer {
		return own
	}
	networks := s.Networks()
	if len(networks) == 0 {
		return own
	}
	chosen := networks[0].URL
	if cookie, err := r.Cookie(networkCookie); err == nil && slices.ContainsFunc(networks, func(n invite.Network) bool { return n.URL == cookie.Value }) {
		chosen = cookie.Value
	}
	site := page.Site{URL: chosen + "/", Scope: invite.ScopeOf(strings.TrimPrefix(chosen, "http://"))}
	// Anyone can claim to be localhost, and strangers need not learn this machine's networks.
	if peer, _ := netip.ParseAddrPort(r.RemoteAddr); peer.Addr().IsLoopback() && len(networks) > 1 {
		site.Choices = networks
	}
	return site
}

// site is the address that invitations begin with, final slash included.
func (s *Server) site(r *http.Request) string { return s.invitations(r).URL }
