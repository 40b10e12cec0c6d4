// Package release_test installs the program in each documented way, and compares it with the last release.
package release_test

import (
	"bytes"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"wavelength/test/testkit"
	"wavelength/web"
)

var root, _ = filepath.Abs("../..")

func TestMain(m *testing.M) { testkit.Main(m) }

// run returns what a command printed, and ends the test if it fails.
func run(t *testing.T, dir string, env []string, name string, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), &stderr
	printed, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, printed, &stderr)
	}
	return strings.TrimSpace(string(printed))
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	testkit.Must(t, err)
	return data
}

// playOn starts a program with nothing on its PATH, loads the page and plays Teams to a winner.
func playOn(t *testing.T, path string) {
	t.Helper()
	program := testkit.NewProgram(t, "--no-rate-limits")
	program.Path, program.Env = path, []string{"PATH="}
	program.Start()
	expectWholePage(t, program.Server)

	bots := testkit.NewBots(t, 20*time.Millisecond, program.Server)
	bots.AddRoom(program.Server, "teams", 4)
	bots.AwaitGames(1)
	bots.Stop()
	testkit.Must(t, bots.Ledger.Err())
}

func expectWholePage(t *testing.T, server testkit.Server) {
	t.Helper()
	if home := server.Do(t, "GET", "/", nil); home.Status != http.StatusOK || !bytes.Contains(home.Body, []byte("<script")) {
		t.Errorf("the home page is %d %s", home.Status, home.Body)
	}
	testkit.Must(t, fs.WalkDir(web.Dist, "dist", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(name) == ".html" {
			return err
		}
		want, err := web.Dist.ReadFile(name)
		if got := server.Do(t, "GET", strings.TrimPrefix(name, "dist"), nil); !bytes.Equal(got.Body, want) {
			t.Errorf("%s: got status %d and %d bytes, which are not the file's %d", name, got.Status, len(got.Body), len(want))
		}
		return err
	}))
}
