package system

import (
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"wavelength/test/testkit"
)

const shippedConfig = "../../deploy/nginx.conf"

// One process, as whoever runs the test, with every path under its prefix.
const mainConfig = `daemon off; master_process off; pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    include site.conf;
}`

// selfSigned writes the loopback certificate of package httptest, and returns a client that trusts it.
func selfSigned(t *testing.T, dir string) *http.Client {
	donor := httptest.NewTLSServer(nil)
	defer donor.Close()
	key, err := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	testkit.Must(t, err)
	write(t, dir, "privkey.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	write(t, dir, "fullchain.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: donor.Certificate().Raw})))
	return donor.Client()
}

// edit replaces pairs of old and new text, and each old text must be there.
func edit(t *testing.T, text string, pairs ...string) string {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		if !strings.Contains(text, pair[0]) {
			t.Fatalf("the recipe no longer has %q", pair[0])
		}
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	return text
}

func commandInComment(config string) (args []string) {
	return strings.Fields(regexp.MustCompile(`# wavelength (.*)`).FindStringSubmatch(config)[1])
}

func startProxy(t *testing.T, proxy *exec.Cmd, browser testkit.Server) {
	proxy.Stderr = t.Output()
	if err := proxy.Start(); err != nil {
		t.Fatalf("this test needs a program that scripts/check installs: %v", err)
	}
	t.Cleanup(func() { _ = proxy.Process.Kill(); _ = proxy.Wait() })
	testkit.Eventually(t, "the proxy", func() bool { _, err := browser.Try("GET", "/healthz", nil); return err == nil })
}

// behindNginx runs the shipped configuration and the command in its comment,
// changed only in addresses, certificate and the given pairs of old and new text.
func behindNginx(t *testing.T, edits ...string) (browser testkit.Server, p *testkit.Program) {
	t.Parallel()
	p = testkit.NewProgram(t)
	dir, addr, site := t.TempDir(), testkit.SpareAddr(t), read(t, shippedConfig)
	site = edit(t, site, append(edits, "listen 443", "listen "+addr, "127.0.0.1:8080", p.Addr, "/etc/ssl/example.com", dir)...)
	site = strings.ReplaceAll(site, "https://example.com", "https://"+addr)
	write(t, dir, "site.conf", site)
	p.Args = commandInComment(site)
	p.Start()

	subPath := regexp.MustCompile(`location (\S*)/ {`).FindStringSubmatch(site)[1]
	browser = testkit.Server{URL: "https://" + addr + subPath, Client: selfSigned(t, dir)}.With("Origin", "https://"+addr)
	path, err := exec.LookPath("nginx")
	if err != nil {
		path = "/usr/sbin/nginx" // not on an ordinary user's PATH
	}
	startProxy(t, exec.Command(path, "-p", dir, "-c", write(t, dir, "nginx.conf", mainConfig), "-e", "stderr"), browser)
	return browser, p
}

// The limit is shorter than the shipped one, and a server that never answers shows when it has passed.
func TestNginxKeepsAQuietSocketPastItsIdleLimit(t *testing.T) {
	const limit = "proxy_read_timeout 12s;"
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	testkit.Must(t, err)
	defer silent.Close()
	browser, _ := behindNginx(t, "proxy_read_timeout 30s;", limit, "return 404;", "proxy_pass http://"+silent.Addr().String()+"; "+limit)
	psychic, guessers, _ := browser.Table(t, 2).ToGuess("coop")
	testkit.Equal(t, "a connection without pings", browser.Do(t, "GET", "/metrics", nil).Status, http.StatusGatewayTimeout)
	guessers[0].Drag(42)
	psychic.AwaitDial(42)
	guessers[0].Act("confirm", fields{"pos": 42})
}

func TestNginxCarriesWholeGamesUnderASubPathThroughARestart(t *testing.T) {
	browser, p := behindNginx(t)
	contains(t, "the page", string(browser.Do(t, "GET", "", nil).Body), `content="`+browser.URL+`/"`)
	deckFile := "Cold - Hot\n" + strings.Repeat("\n", 2<<20-11)
	testkit.Equal(t, "the largest deck file", browser.Do(t, "POST", "/api/v1/decks/read", deckFile).Status, 200)
	testkit.Equal(t, "a larger one", browser.Do(t, "POST", "/api/v1/decks/read", deckFile+"\n").Error.Code, "too_large")

	bots := testkit.NewBots(t, 20*time.Millisecond, browser)
	bots.AddRoom(browser, "teams", 4)
	bots.AwaitMoves(5)
	p.Restart()
	bots.AwaitGames(1)
	bots.Stop()
	bots.Ledger.Check(t, browser)
	testkit.Equal(t, "the log has a warning", strings.Contains(p.Log(), "WARN"), false)
}

func TestNginxHidesTheMetrics(t *testing.T) {
	browser, p := behindNginx(t)
	contains(t, "the metrics, asked directly", string(p.Do(t, "GET", "/metrics", nil).Body), "wavelength_rooms")
	for _, path := range []string{"/metrics", "/metrics?x", "/metrics/", "//metrics", "/%6detrics", "%2fmetrics", "/play/metrics", "/x/../metrics", "/../metrics"} {
		testkit.Equal(t, path, browser.Do(t, "GET", path, nil).Status, 404)
	}
}

func TestLimitsSeeThePlayersAddressThroughNginx(t *testing.T) {
	browser, _ := behindNginx(t)
	// The proxy is trusted as 127.0.0.1, so the players need other loopback addresses.
	from := func(last byte) testkit.Server {
		transport := browser.Client.Transport.(*http.Transport).Clone()
		transport.DialContext = (&net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, last)}}).DialContext
		return testkit.Server{URL: browser.URL, Client: &http.Client{Transport: transport}}
	}
	searcher, tries := from(2), 0
	testkit.Eventually(t, "wrong codes to be limited, whatever address is claimed", func() bool {
		tries++
		claimed := searcher.With("X-Forwarded-For", fmt.Sprint("203.0.113.", tries%256))
		return claimed.Do(t, "GET", "/api/v1/rooms/AAAA", nil).Error.Reason == "too_many_codes"
	})
	testkit.Equal(t, "another player", from(3).Do(t, "GET", "/api/v1/rooms/AAAA", nil).Error.Reason, "room_not_found")
}

func refusedSocket(t *testing.T, browser testkit.Server, code string) testkit.Refusal {
	t.Helper()
	_, err := browser.Socket(t.Context(), code)
	shut, ok := errors.AsType[*testkit.HandshakeError](err)
	if !ok {
		t.Fatalf("want a refusal, got %v", err)
	}
	return shut.Answer.Error
}

func TestAProxyThatDropsTheUpgradeIsNamed(t *testing.T) {
	browser, p := behindNginx(t, "proxy_set_header Upgrade $http_upgrade;", "")
	code := browser.Create(t, "Ana").Code
	const setting = "proxy_set_header Upgrade $http_upgrade"
	contains(t, "the refusal", refusedSocket(t, browser, code).Message, "upgrade did not reach", setting)
	// A check that passes while sockets fail is how the page knows.
	testkit.Equal(t, "check", browser.Do(t, "POST", "/api/v1/rooms/"+code+"/check", nil).Status, 200)
	p.AwaitLog(setting)
}

func TestAProxyThatRewritesHostIsNamed(t *testing.T) {
	browser, p := behindNginx(t, "proxy_set_header Host $http_host;", "", " --public-url https://example.com/play", "", "/play/", "/")
	code := p.Create(t, "Ana").Code
	const setting = "proxy_set_header Host $http_host"
	for _, refusal := range []testkit.Refusal{
		browser.Do(t, "POST", "/api/v1/rooms", fields{"name": "Bo"}).Error,
		browser.Do(t, "POST", "/api/v1/rooms/"+code+"/check", nil).Error,
		refusedSocket(t, browser, code),
	} {
		contains(t, "the refusal", refusal.Message, "not the server's", setting, "--public-url")
	}
	p.AwaitLog(setting)
}

func TestAPublicURLMendsARewrittenHost(t *testing.T) {
	browser, _ := behindNginx(t, "proxy_set_header Host $http_host;", "")
	browser.Table(t, 2).ToGuess("coop")
}

func TestNginxAtTheRootNeedsNoPublicURL(t *testing.T) {
	browser, _ := behindNginx(t, " --public-url https://example.com/play", "", "/play/", "/")
	browser.Table(t, 2).ToGuess("coop")
	testkit.Equal(t, "metrics", browser.Do(t, "GET", "/metrics", nil).Status, 404)
}
