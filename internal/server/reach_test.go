package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"wavelength/internal/server/invite"
	"wavelength/test/testkit"
)

func TestInvitationsNameAnAddressThatPhonesReach(t *testing.T) {
	s := serve(t, Config{})
	local := s.With("Host", "localhost:8080")
	for _, c := range []struct {
		from testkit.Server
		want string
	}{
		{local, phoneURL + "/"},
		{local.With("Cookie", networkCookie+"=http://10.0.0.7:8080"), "http://10.0.0.7:8080/"},
		{local.With("Cookie", networkCookie+"=http://10.9.9.9:8080"), phoneURL + "/"},
		{s.With("Host", "10.0.0.7:8080"), "http://10.0.0.7:8080/"},
		{s.With("Host", "example.com").With("X-Forwarded-Proto", "https"), "https://example.com/"},
		{local.With("X-Forwarded-Host", "example.com, proxy").With("X-Forwarded-Proto", "https, http"), "https://example.com/"},
	} {
		testkit.Equal(t, "page", string(c.from.Do(t, "GET", "/", nil).Body), "page of "+c.want)
	}
}

func TestAQRCodeHoldsTheAddressOfThePageThatShowsIt(t *testing.T) {
	s := serve(t, Config{}).With("Host", "example.com")
	for referer, link := range map[string]string{
		"https://example.com/wl/KPTW?a=b/c": "https://example.com/wl/KPTW",
		"https://example.org/blog/post":     "http://example.com/KPTW",
		"":                                  "http://example.com/KPTW",
	} {
		want, err := invite.SVG(link)
		testkit.Must(t, err)
		testkit.Equal(t, "from "+referer+", it holds "+link, string(s.With("Referer", referer).Do(t, "GET", "/api/v1/qr/KPTW", nil).Body) == string(want), true)
	}
}

func TestATunnelThatRewritesHostCarriesAGame(t *testing.T) {
	s := serve(t, Config{}).With("Host", "localhost:8080").With("X-Forwarded-Host", "example.com")
	s.With("Origin", "https://example.com").Table(t, 2).ToGuess("coop")
	testkit.Equal(t, "another site", s.With("Origin", "https://example.org").Do(t, "GET", "/api/v1/decks", nil).Error.Code, "foreign_origin")
}

func TestOnlyThisComputerSeesItsNetworks(t *testing.T) {
	s := build(t, Config{})
	for _, c := range []struct {
		peer, url string
		choices   int
	}{
		{"127.0.0.1:1", "http://localhost:8080/", 2},
		{"127.0.0.1:1", "http://example.com/", 0},
		{"203.0.113.9:1", "http://localhost:8080/", 0},
	} {
		r := httptest.NewRequest(http.MethodGet, c.url, nil)
		r.RemoteAddr = c.peer
		testkit.Equal(t, c.url+" from "+c.peer, len(s.invitations(r).Choices), c.choices)
	}
}

func TestOnlyNamedSitesMayFrameThePage(t *testing.T) {
	s := serve(t, Config{Reach: Reach{FrameAncestors: []string{"https://example.org", "https://*.example.net"}}})
	_, allowed, _ := strings.Cut(s.Do(t, "GET", "/", nil).Header.Get("Content-Security-Policy"), "frame-ancestors ")
	testkit.Equal(t, "frame-ancestors", allowed, "https://example.org https://*.example.net")
}
