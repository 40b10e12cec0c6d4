package release_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

// cloneWorkTree commits the work tree to a scratch repository and clones that,
// so that uncommitted work is tested and ignored files are not.
func cloneWorkTree(t *testing.T) (clone string) {
	t.Helper()
	origin, clone := t.TempDir(), t.TempDir()
	git := func(dir string, args ...string) {
		t.Helper()
		// Under a git hook, the inherited variables would point at the real repository.
		isolated := []string{"-i", "PATH=" + os.Getenv("PATH"), "GIT_CONFIG_NOSYSTEM=1", "git",
			"-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "gc.auto=0", "-c", "maintenance.auto=false"}
		run(t, dir, nil, "env", append(isolated, args...)...)
	}
	git(origin, "init", "--bare")
	git(root, "--git-dir", origin, "--work-tree", root, "add", ".")
	git(root, "--git-dir", origin, "--work-tree", root, "commit", "--message", "Snapshot")
	// As Git for Windows does by default.
	git(clone, "clone", "--config", "core.autocrlf=true", "file://"+origin, ".")
	return clone
}

func TestGoInstallFromACloneNeedsGoAlone(t *testing.T) {
	t.Parallel()
	clone, bin := cloneWorkTree(t), t.TempDir()
	for _, name := range []string{"scripts/check", "internal/cards/deck/builtin/en/everyday.txt"} {
		if bytes.Contains(read(t, clone, name), []byte("\r")) {
			t.Errorf("the checkout changed the line ends of %s", name)
		}
	}

	// Go's own bin folder holds no Node, git or C compiler. The archive's flags share
	// its build cache, which saves compiling every dependency again.
	goBin := filepath.Join(run(t, root, nil, "go", "env", "GOROOT"), "bin")
	env := []string{"PATH=" + goBin, "GOBIN=" + bin, "GOFLAGS=" + os.Getenv("GOFLAGS") + " -trimpath"}
	run(t, clone, env, filepath.Join(goBin, "go"), "install", "./cmd/wavelength")
	if err := os.RemoveAll(clone); err != nil {
		t.Fatal(err)
	}
	playOn(t, filepath.Join(bin, "wavelength"))
}
