package system

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"syscall"
	"testing"

	"wavelength/test/testkit"
)

// launchDomain starts the program with a certificate from a. It does not wait for one.
func launchDomain(p *testkit.Program, a authority, args ...string) {
	p.Server, p.Env = a.browser(p.Addr), append(a.env, p.Env...)
	p.Args = append([]string{"--domain", domain, "--acme-url", a.directory(), "--http-addr="}, args...)
	p.Launch()
}

func TestADomainsCertificateIsGotRenewedAndKeptThroughARestart(t *testing.T) {
	t.Parallel()
	p, plain := testkit.NewProgram(t), testkit.SpareAddr(t)
	a := newAuthority(t, plain, p.Addr)
	launchDomain(p, a, "--http-addr", plain)
	p.AwaitServing()
	first := a.served(t, p.Addr)
	psychic, guessers, _ := p.Table(t, 2).ToGuess("coop")
	contains(t, "the page", string(p.Do(t, "GET", "/", nil).Body), `content="https://`+domain+`/"`)
	testkit.Equal(t, "metrics", p.Do(t, "GET", "/metrics", nil).Status, 404)
	moved := testkit.Server{URL: "http://" + plain}.With("Host", "example.org").Do(t, "GET", "/KPTW?a=b", nil)
	testkit.Equal(t, "the redirect", fmt.Sprint(moved.Status, " ", moved.Header.Get("Location")), fmt.Sprintf("308 https://%s:%d/KPTW?a=b", domain, port(t, p.Addr)))

	testkit.Eventually(t, "a renewal", func() bool { return !a.served(t, p.Addr).Equal(first) })
	guessers[0].Drag(42)
	psychic.AwaitDial(42)
	testkit.Equal(t, "health, by the new certificate", p.Do(t, "GET", "/healthz", nil).Status, 200)
	testkit.Equal(t, "the log has a complaint", strings.Contains(p.Log(), "WARN") || strings.Contains(p.Log(), "ERROR"), false)

	// With the authority gone, only a stored certificate can be served.
	p.Signal(syscall.SIGTERM)
	testkit.Equal(t, "the exit code", p.Wait(), 0)
	a.Close()
	p.Start()
	testkit.Equal(t, "the first certificate is back", a.served(t, p.Addr).Equal(first), false)
	testkit.Equal(t, "the phase", p.Connect(t, psychic.Seat).State().Phase, "guess")
}

func TestEitherPortAloneIsEnoughForACertificate(t *testing.T) {
	t.Run("HTTPS, with the other taken", func(t *testing.T) {
		t.Parallel()
		p, taken := testkit.NewProgram(t), httptest.NewServer(http.NotFoundHandler())
		defer taken.Close()
		addr := taken.Listener.Addr().String()
		launchDomain(p, newAuthority(t, addr, p.Addr), "--http-addr", addr)
		p.AwaitServing()
		contains(t, "the log", p.Log(), "already in use", "--http-addr")
	})
	t.Run("HTTP", func(t *testing.T) {
		t.Parallel()
		p, plain := testkit.NewProgram(t), testkit.SpareAddr(t)
		launchDomain(p, newAuthority(t, plain, testkit.SpareAddr(t)), "--http-addr", plain)
		p.AwaitServing()
	})
}

func TestAFailureToGetACertificateNamesItsLikelyCause(t *testing.T) {
	t.Parallel()
	other := httptest.NewTLSServer(http.NotFoundHandler())
	t.Cleanup(other.Close)
	closed := testkit.SpareAddr(t)
	for _, c := range []struct {
		cause, looksAt string
		env, args      []string
	}{
		{"open ports 80 and 443", closed, nil, nil},
		{"point the domain's A and AAAA records", other.Listener.Addr().String(), nil, nil},
		{"does not certify this name", closed, nil, []string{"--domain", "blocked.example.com"}},
		{"cannot reach the authority", closed, nil, []string{"--acme-url", "https://" + closed + "/dir"}},
		{"not an ACME directory", closed, nil, []string{"--acme-url", other.URL}},
		{"does not trust the authority", closed, []string{"SSL_CERT_FILE="}, nil},
	} {
		t.Run(c.cause, func(t *testing.T) {
			t.Parallel()
			p := testkit.NewProgram(t)
			p.Env = c.env
			launchDomain(p, newAuthority(t, closed, c.looksAt), c.args...)
			p.AwaitLog("could not get a certificate")
			contains(t, "the log", p.Log(), c.cause)
			p.Signal(syscall.SIGTERM)
			testkit.Equal(t, "the exit code", p.Wait(), 0)
		})
	}
}
