package server

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"wavelength/test/testkit"
)

func TestOnlyThePagesOwnOriginMayUseTheAPI(t *testing.T) {
	s := serve(t, Config{PublicURL: public})
	code := s.Create(t, "Ana").Code
	for _, c := range []struct {
		host, origin string
		allowed      bool
	}{
		{"192.168.1.5:8080", "http://192.168.1.5:8080", true},
		{"example.org:443", "https://EXAMPLE.org", true},
		{"127.0.0.1:8080", "https://example.com", true},
		{"127.0.0.1:8080", "http://example.com", false},
		{"192.168.1.5:8080", "http://192.168.1.5:9090", false},
		{"example.com", "https://example.com.example.org", false},
		{"example.com", "null", false},
	} {
		browser := s.With("Host", c.host).With("Origin", c.origin)
		check := browser.Do(t, "POST", "/api/v1/rooms/"+code+"/check", nil)
		conn, err := browser.Socket(t.Context(), code)
		if c.allowed {
			testkit.Equal(t, c.origin, check.Status, http.StatusOK)
			testkit.Must(t, err)
			testkit.Must(t, conn.CloseNow())
			continue
		}
		testkit.Equal(t, c.origin, check.Error.Code, "foreign_origin")
		if shut, ok := errors.AsType[*testkit.HandshakeError](err); !ok || shut.Status != http.StatusForbidden {
			t.Errorf("a socket from %s: %v", c.origin, err)
		}
	}
}

func TestEveryAnswerCarriesAStrictPolicy(t *testing.T) {
	s := serve(t, Config{}).With("Host", "example.com")
	for _, path := range []string{"/", "/app.js", "/api/v1/qr/KPTW", "/api/nothing"} {
		h := s.Do(t, "GET", path, nil).Header
		policy := h.Get("Content-Security-Policy")
		for _, rule := range []string{"default-src 'none';", "script-src 'self' 'sha256-", "frame-ancestors 'none'", "connect-src 'self' ws://example.com wss://example.com;"} {
			testkit.Equal(t, path+" has "+rule, strings.Contains(policy, rule), true)
		}
		testkit.Equal(t, path+" allows something unsafe", strings.Contains(policy, "unsafe") || strings.Contains(policy, "*"), false)
		testkit.Equal(t, "sniffing", h.Get("X-Content-Type-Options"), "nosniff")
	}
	policy := s.With("Host", "a;script-src*").Do(t, "GET", "/", nil).Header.Get("Content-Security-Policy")
	testkit.Equal(t, "an odd Host is in the policy", strings.Contains(policy, "*"), false)
}

func TestForwardedAddressesAreBelievedOnlyFromTrustedProxies(t *testing.T) {
	s := build(t, Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}})
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:1", "203.0.113.9", "192.0.2.1"},
		{"10.0.0.1:1", "", "10.0.0.1"},
		{"10.0.0.1:1", "203.0.113.9", "203.0.113.9"},
		{"[::ffff:10.0.0.1]:1", "203.0.113.9:4711", "203.0.113.9"},
		{"10.0.0.1:1", "[2001:db8::1]:4711", "2001:db8::1"},
		{"10.0.0.1:1", "198.51.100.1, 203.0.113.9, 10.0.0.2", "203.0.113.9"},
		{"10.0.0.1:1", "198.51.100.1, unknown", "10.0.0.1"},
	} {
		r := httptest.NewRequest(http.MethodGet, "/", nil)
		r.RemoteAddr = c.peer
		r.Header.Set("X-Forwarded-For", c.forwarded)
		testkit.Equal(t, c.peer+" for "+c.forwarded, s.clientAddr(r).String(), c.want)
	}
}
