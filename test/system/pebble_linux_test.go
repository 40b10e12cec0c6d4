package system

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"testing"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"

	"wavelength/test/testkit"
)

// These tests need Linux, where SSL_CERT_FILE makes the program trust the authority.

const (
	domain = "play.example.com"
	// A certificate this short is always due, so the program renews it at every check.
	certificateSeconds = 14
)

func init() {
	_ = os.Setenv("PEBBLE_VA_NOSLEEP", "1")
	_ = os.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
}

// authority is Pebble, the test server of Let's Encrypt. It does check challenges.
type authority struct {
	*httptest.Server
	roots *x509.CertPool
	// env makes a program trust it, and fails the test if the program asks any host beyond loopback.
	env []string
}

// newAuthority looks for the answers to its challenges at two loopback addresses.
func newAuthority(t *testing.T, httpAddr, httpsAddr string) authority {
	quiet, store := log.New(io.Discard, "", 0), db.NewMemoryStore()
	testkit.Must(t, store.AddBlockedDomain("blocked.example.com"))
	issuer := ca.New(quiet, store, "http://ocsp.example.com", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: certificateSeconds}})
	checker := va.New(quiet, port(t, httpAddr), port(t, httpsAddr), true, loopbackDNS(t), store)
	front := wfe.New(quiet, store, checker, issuer, []string{"example.com"}, true, false, 0, 0)
	a := authority{Server: httptest.NewUnstartedServer(front.Handler()), roots: x509.NewCertPool()}
	a.Config.ErrorLog = quiet
	a.StartTLS()
	t.Cleanup(a.Close)
	a.roots.AddCert(issuer.GetRootCert(0).Cert)

	outside := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("the program tried to reach %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(outside.Close)
	trusted := write(t, t.TempDir(), "authority.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: a.Certificate().Raw})))
	a.env = []string{"SSL_CERT_FILE=" + trusted, "HTTPS_PROXY=" + outside.URL, "HTTP_PROXY=" + outside.URL, "NO_PROXY=", "no_proxy="}
	return a
}

func (a authority) directory() string { return a.URL + wfe.DirectoryPath }

// trust checks a certificate as of its issue, since it may expire while a busy machine stalls.
func (a authority) trust() *tls.Config {
	return &tls.Config{ServerName: domain, InsecureSkipVerify: true, VerifyConnection: func(state tls.ConnectionState) error {
		leaf, chain := state.PeerCertificates[0], x509.NewCertPool()
		chain.AddCert(state.PeerCertificates[1])
		_, err := leaf.Verify(x509.VerifyOptions{DNSName: domain, Roots: a.roots, Intermediates: chain, CurrentTime: leaf.NotBefore})
		return err
	}}
}

// served is the certificate that addr shows now.
func (a authority) served(t *testing.T, addr string) *x509.Certificate {
	t.Helper()
	conn, err := tls.Dial("tcp", addr, a.trust())
	testkit.Must(t, err)
	defer conn.Close()
	return conn.ConnectionState().PeerCertificates[0]
}

// browser reaches the domain at addr, and trusts only this authority.
func (a authority) browser(addr string) testkit.Server {
	transport := &http.Transport{
		DisableKeepAlives: true,
		TLSClientConfig:   a.trust(),
		DialContext:       func(_ context.Context, network, _ string) (net.Conn, error) { return net.Dial(network, addr) },
	}
	return testkit.Server{URL: "https://" + domain, Client: &http.Client{Transport: transport}}.With("Origin", "https://"+domain)
}

// loopbackDNS says that every name is 127.0.0.1, so that Pebble asks no real resolver.
func loopbackDNS(t *testing.T) (addr string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testkit.Must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	answer := func(w dns.ResponseWriter, query *dns.Msg) {
		reply := new(dns.Msg).SetReply(query)
		if q := query.Question[0]; q.Qtype == dns.TypeA {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: q.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(reply)
	}
	go func() { _ = dns.ActivateAndServe(listener, nil, dns.HandlerFunc(answer)) }()
	return listener.Addr().String()
}

func port(t *testing.T, addr string) int {
	parsed, err := net.ResolveTCPAddr("tcp", addr)
	testkit.Must(t, err)
	return parsed.Port
}
