// Package system tests the real program from outside: its command line, its
// disk, its death, and nginx in front of it.
package system

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wavelength/test/testkit"
)

type fields = testkit.Fields

func TestMain(m *testing.M) {
	// Several tests only wait for real time to pass, so there may be more than there are cores.
	_ = flag.Set("test.parallel", "8")
	testkit.Main(m)
}

func contains(t *testing.T, what, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%s lacks %q:\n%.2000s", what, want, text)
		}
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	testkit.Must(t, err)
	return string(data)
}

func write(t *testing.T, dir, name, content string) (path string) {
	t.Helper()
	path = filepath.Join(dir, name)
	testkit.Must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// explains checks for an exit code and a single line that names the cause.
func explains(t *testing.T, result testkit.Result, exit int, cause ...string) {
	t.Helper()
	if result.Exit != exit || strings.Count(result.Stderr, "\n") != 1 {
		t.Errorf("want exit code %d and one line, got %+v", exit, result)
	}
	contains(t, "the explanation", result.Stderr, cause...)
}
