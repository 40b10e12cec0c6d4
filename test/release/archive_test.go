package release_test

import (
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"testing"

	"wavelength/test/testkit"
)

const version = "v1.2.3-test"

func buildArchive(t *testing.T) (out string) {
	t.Helper()
	out = t.TempDir()
	run(t, root, nil, "go", "run", "./scripts/release", "--version", version, "--out", out, runtime.GOOS+"/"+runtime.GOARCH)
	return out
}

func TestArchive(t *testing.T) {
	t.Parallel()
	folder := fmt.Sprintf("wavelength_%s_%s_%s", version, runtime.GOOS, runtime.GOARCH)
	name := folder + ".tar.gz"
	out, elsewhere := buildArchive(t), t.TempDir()
	run(t, elsewhere, nil, "tar", "-xzf", filepath.Join(out, name))
	unpacked := filepath.Join(elsewhere, folder)
	program := filepath.Join(unpacked, "wavelength")
	built, err := buildinfo.ReadFile(program)
	testkit.Must(t, err)

	t.Run("matches its checksum", func(t *testing.T) {
		want := fmt.Sprintf("%x  %s\n", sha256.Sum256(read(t, out, name)), name)
		if got := string(read(t, out, "wavelength_"+version+"_checksums.txt")); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})

	t.Run("knows its version", func(t *testing.T) {
		if got := run(t, elsewhere, nil, program, "--version"); got != "wavelength "+version {
			t.Errorf("got %q", got)
		}
	})

	t.Run("needs no C library and names no folder of its builder", func(t *testing.T) {
		for _, want := range []debug.BuildSetting{{Key: "CGO_ENABLED", Value: "0"}, {Key: "-trimpath", Value: "true"}} {
			if !slices.Contains(built.Settings, want) {
				t.Errorf("%v is not among %v", want, built.Settings)
			}
		}
	})

	t.Run("holds the manual and the deploy files", func(t *testing.T) {
		for _, name := range []string{"LICENSE", "README.md", "docs/installing.md", "deploy/wavelength.service", "deploy/nginx.conf"} {
			if !bytes.Equal(read(t, unpacked, name), read(t, root, name)) {
				t.Errorf("%s differs from the repository's", name)
			}
		}
	})

	t.Run("has a notice for all that the program holds", func(t *testing.T) {
		notices := read(t, unpacked, "THIRD-PARTY-NOTICES.txt")
		wanted := []string{"Go's runtime and standard library"}
		for _, name := range []string{"web/dist/licenses.txt", "internal/cards/filter/NOTICE"} {
			wanted = append(wanted, string(bytes.TrimSpace(read(t, root, name))))
		}
		for _, module := range built.Deps {
			wanted = append(wanted, module.Path+" "+module.Version+": ")
		}
		for _, want := range wanted {
			if !bytes.Contains(notices, []byte(want)) {
				t.Errorf("missing: %.80q", want)
			}
		}
	})

	t.Run("is the same when built again", func(t *testing.T) {
		if !bytes.Equal(read(t, out, name), read(t, buildArchive(t), name)) {
			t.Error("two builds of the same source differ")
		}
	})

	t.Run("plays a game", func(t *testing.T) { playOn(t, program) })
}
