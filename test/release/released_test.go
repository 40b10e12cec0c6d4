package release_test

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"wavelength/test/testkit"
)

// releasedCommit is the release whose commands and saved rooms must keep working.
const releasedCommit = "c8ab7b92c7f40625727b30cc47c1f61ef0d08ba8"

var released struct {
	once sync.Once
	path string
	err  error
}

// releasedBinary builds the program of releasedCommit, once, and returns its path.
func releasedBinary(t *testing.T) string {
	t.Helper()
	// testkit.Main removes this folder.
	dir := filepath.Join(filepath.Dir(testkit.Binary(t)), "released")
	released.once.Do(func() { released.path, released.err = buildReleased(dir) })
	testkit.Must(t, released.err)
	return released.path
}

func buildReleased(dir string) (path string, err error) {
	if err := os.Mkdir(dir, 0o700); err != nil {
		return "", err
	}
	archive := filepath.Join(dir, "source.tar")
	if out, err := exec.Command("git", "-C", root, "archive", "--output", archive, releasedCommit).CombinedOutput(); err != nil {
		return "", fmt.Errorf("this test needs commit %s in the git history; in a shallow clone, run git fetch --unshallow: %w\n%s",
			releasedCommit, err, bytes.TrimSpace(out))
	}
	// Go's build cache already holds the libraries, so only the project's own packages compile.
	for _, args := range [][]string{{"tar", "-xf", archive}, {"go", "build", "-buildvcs=false", "-ldflags=-w", "-o", "wavelength", "./cmd/wavelength"}} {
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Dir = dir
		if out, err := cmd.CombinedOutput(); err != nil {
			return "", fmt.Errorf("%s: %w\n%s", cmd, err, out)
		}
	}
	return filepath.Join(dir, "wavelength"), nil
}
