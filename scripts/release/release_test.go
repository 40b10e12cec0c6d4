package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func tree(names ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte("text of " + name)}
	}
	return files
}

func TestTargetsAreAllSixOrThoseNamed(t *testing.T) {
	if got, err := parseTargets(nil); err != nil || len(got) != 6 {
		t.Errorf("by default: %v, %v", got, err)
	}
	got, err := parseTargets([]string{"windows/arm64", "linux/amd64", "windows/arm64"})
	if want := []target{{"windows", "arm64"}, {"linux", "amd64"}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestMistakesAreNamedBeforeAnythingIsBuilt(t *testing.T) {
	t.Chdir("../..")
	for _, c := range []struct{ version, target, want string }{
		{"v1", "macos/arm64", `no target "macos/arm64"; choose from linux/amd64 linux/arm64 darwin/amd64`},
		{"v1", "--out", "--out must come before the targets"},
		{"v1 beta", "linux/amd64", `the version "v1 beta" must be`},
		{"../v1", "linux/amd64", `the version "../v1" must be`},
	} {
		err := run(t.Context(), c.version, t.TempDir(), []string{c.target})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q for %q: got %v, want %q", c.version, c.target, err, c.want)
		}
	}
}

func TestHiddenFilesStayOutOfArchives(t *testing.T) {
	want := []string{"LICENSE", "README.md", "deploy/compose.yaml", "docs/images/dial.png"}
	files, err := commonFiles(tree(append([]string{"deploy/.env", "docs/.drafts/next.md", "go.mod"}, want...)...))
	var got []string
	for _, f := range files {
		got = append(got, f.name)
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestNoArchiveIsMadeWithoutTheLicence(t *testing.T) {
	_, err := commonFiles(tree("README.md", "deploy/compose.yaml", "docs/installing.md"))
	if err == nil || !strings.Contains(err.Error(), "LICENSE") {
		t.Errorf("got %v", err)
	}
}

func TestNoticesComeFromLinkedPackagesAndTheFoldersAbove(t *testing.T) {
	m := module{path: "example.com/lib", packages: []string{"codec/fast"}, files: tree(
		"LICENSE", "NOTICE", "license.go", "codec/License.md", "codec/fast/fast.go", "unlinked/LICENSE")}
	got, err := m.noticeFiles()
	if want := []string{"LICENSE", "NOTICE", "codec/License.md"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestAModuleWithoutALicenceStopsTheRelease(t *testing.T) {
	_, err := module{path: "example.com/lib", packages: []string{"."}, files: tree("lib.go")}.noticeFiles()
	if err == nil || !strings.Contains(err.Error(), "example.com/lib has no licence") {
		t.Errorf("got %v", err)
	}
}

// test/release unpacks the tar.gz with the system's tar.
func TestAZipUnpacksIntoOneFolder(t *testing.T) {
	date := time.Date(2026, 3, 4, 5, 6, 8, 0, time.UTC)
	files := []file{{"wavelength.exe", 0o755, []byte("MZ")}, {"docs/installing.md", 0o644, []byte("# Installing")}}
	packed, err := packZip("folder", files, date)
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil || len(archive.File) != len(files) {
		t.Fatalf("got %v, %v", archive, err)
	}
	for i, want := range files {
		data, err := fs.ReadFile(archive, "folder/"+want.name)
		if got := archive.File[i]; err != nil || !bytes.Equal(data, want.data) || got.Mode() != want.mode || !got.Modified.Equal(date) {
			t.Errorf("%s: got %q, %v, %v, %v", want.name, data, got.Mode(), got.Modified, err)
		}
	}
}
