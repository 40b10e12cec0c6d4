//go:build unix

package release_test

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"wavelength/test/testkit"
	"wavelength/test/testkit/pgtest"
)

// The parts of deploy/compose.yaml as plain processes, since tests have no Docker engine.
func TestComposeLayoutKeepsEveryMoveThroughARollingUpgrade(t *testing.T) {
	t.Parallel()
	database, err := pgtest.New()
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, database.Close()) })

	nodes := []*testkit.Program{testkit.NewProgram(t, "--no-rate-limits"), testkit.NewProgram(t, "--no-rate-limits")}
	for _, node := range nodes {
		node.Env = []string{
			"WAVELENGTH_DATABASE_URL=postgres://wavelength@" + database.Addr + "/postgres?sslmode=disable",
			"PGPASSWORD=" + database.Password,
			"WAVELENGTH_ADVERTISE=" + node.URL,
			// What Compose makes of the optional settings when they are left out.
			"WAVELENGTH_PUBLIC_URL=", "WAVELENGTH_TRUSTED_PROXIES=127.0.0.1,",
		}
		node.Start()
	}
	site := startBalancer(t, nodes[0].Addr, nodes[1].Addr)
	if got := site.Do(t, "GET", "/metrics", nil).Status; got != http.StatusNotFound {
		t.Errorf("the balancer answers /metrics with %d", got)
	}

	// With a browser's Origin, which passes only if the balancer keeps Host.
	site = site.With("Origin", site.URL)
	bots := testkit.NewBots(t, 20*time.Millisecond, site)
	for _, mode := range testkit.Modes {
		bots.AddRoom(site, mode, 4)
	}
	bots.AwaitMoves(5)
	for _, node := range nodes {
		node.Signal(syscall.SIGTERM)
		if code := node.Wait(); code != 0 {
			t.Errorf("a node ended with status %d", code)
		}
		// The other node may be only just back, and must be in use at once.
		for range 4 {
			if got := site.Do(t, "GET", "/healthz", nil).Status; got != http.StatusOK {
				t.Fatalf("with one node up, the balancer answers %d", got)
			}
		}
		bots.AwaitMoves(5)
		node.Start()
	}
	bots.AwaitGames(1)
	bots.Stop()
	bots.Ledger.Check(t, site)
}

// startBalancer runs deploy/balancer.conf, changing only its addresses and folders.
func startBalancer(t *testing.T, node1, node2 string) testkit.Server {
	t.Helper()
	dir, addr := t.TempDir(), testkit.SpareAddr(t)
	config, compose := string(read(t, root, "deploy/balancer.conf")), string(read(t, root, "deploy/compose.yaml"))
	replace := func(old, with string) {
		if !strings.Contains(config, old) {
			t.Fatalf("balancer.conf no longer has %q", old)
		}
		config = strings.Replace(config, old, with, 1)
	}
	for fixed, spare := range map[string]string{"172.28.80.11:8080": node1, "172.28.80.12:8080": node2} {
		if !strings.Contains(compose, "WAVELENGTH_ADVERTISE: http://"+fixed) {
			t.Errorf("compose.yaml has no node at %s", fixed)
		}
		replace(fixed, spare)
	}
	replace("listen 8080", "listen "+addr)
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		replace("http {", "http { "+kind+"_temp_path "+kind+";")
	}
	path := filepath.Join(dir, "nginx.conf")
	testkit.Must(t, os.WriteFile(path, []byte(config), 0o600))

	program, err := exec.LookPath("nginx")
	if err != nil {
		program = "/usr/sbin/nginx" // off the PATH of Debian's ordinary users
	}
	var log strings.Builder
	nginx := exec.CommandContext(t.Context(), program, "-p", dir, "-c", path, "-e", "stderr",
		"-g", "daemon off; master_process off; pid nginx.pid; error_log stderr;")
	nginx.Stderr = &log
	testkit.Must(t, nginx.Start())
	t.Cleanup(func() {
		_ = nginx.Wait() // the end of the test's context killed it
		if t.Failed() {
			t.Logf("nginx said:\n%.4000s", log.String())
		}
	})
	site := testkit.Server{URL: "http://" + addr}
	testkit.Eventually(t, "the balancer", func() bool {
		answer, err := site.Try("GET", "/readyz", nil)
		return err == nil && answer.Status == http.StatusOK
	})
	return site
}
