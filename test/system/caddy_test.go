package system

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"wavelength/test/testkit"
)

const shippedCaddyfile = "../../deploy/Caddyfile"

// Caddy asks no authority for anything, and opens only the site's own TCP port.
const caddyOptions = `{
	admin off
	auto_https off
	ocsp_stapling off
	servers {
		protocols h1 h2
	}
}
`

func TestCaddyCarriesWholeGamesThroughARestart(t *testing.T) {
	t.Parallel()
	p := testkit.NewProgram(t)
	dir, addr, metrics := t.TempDir(), testkit.SpareAddr(t), testkit.SpareAddr(t)
	site := edit(t, read(t, shippedCaddyfile), "127.0.0.1:8080", p.Addr, "127.0.0.1:9090", metrics,
		"example.com {", "https://"+addr+" {\n\tbind 127.0.0.1\n\ttls fullchain.pem privkey.pem")
	p.Args = commandInComment(site)
	p.Start()
	browser := testkit.Server{URL: "https://" + addr, Client: selfSigned(t, dir)}.With("Origin", "https://"+addr)
	caddy := exec.Command("caddy", "run", "--config", write(t, dir, "Caddyfile", caddyOptions+site))
	caddy.Dir, caddy.Env = dir, append(os.Environ(), "HOME="+dir, "XDG_DATA_HOME="+dir, "XDG_CONFIG_HOME="+dir)
	startProxy(t, caddy, browser)

	contains(t, "the page", string(browser.Do(t, "GET", "/", nil).Body), `content="`+browser.URL+`/"`)
	bots := testkit.NewBots(t, 20*time.Millisecond, browser)
	bots.AddRoom(browser, "teams", 4)
	bots.AwaitMoves(5)
	p.Restart()
	bots.AwaitGames(1)
	bots.Stop()
	bots.Ledger.Check(t, browser)
	testkit.Equal(t, "the log has a warning", strings.Contains(p.Log(), "WARN"), false)

	private := testkit.Server{URL: "http://" + metrics}
	testkit.Equal(t, "public metrics", browser.Do(t, "GET", "/metrics", nil).Status, 404)
	testkit.Equal(t, "rooms at --metrics-addr", private.Metric(t, "wavelength_rooms"), 1)
	testkit.Equal(t, "the page at --metrics-addr", private.Do(t, "GET", "/", nil).Status, 404)
}

func TestTheDocsGiveTheCaddyfileThatIsTested(t *testing.T) {
	contains(t, hostingDoc, read(t, hostingDoc), read(t, shippedCaddyfile)+"```")
}
