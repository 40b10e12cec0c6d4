package system

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"wavelength/test/testkit"
)

// layers lists the folders of internal/ from the top down. Each imports only those after it.
var layers = []string{"server", "hub", "store", "metrics", "wire", "room", "game", "cards", "refusal", "text"}

func TestImportsPointDownAndOnlyTheRegistryNamesAGame(t *testing.T) {
	entries, err := os.ReadDir("../../internal")
	testkit.Must(t, err)
	testkit.Equal(t, "entries in internal/", len(entries), len(layers))
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "wavelength/internal/...").Output()
	testkit.Must(t, err)
	imports := map[string][]string{}
	for line := range strings.Lines(strings.ReplaceAll(string(out), "wavelength/internal/", "/")) {
		paths := strings.Fields(line)
		imports[paths[0]] = slices.DeleteFunc(paths[1:], func(path string) bool { return path[0] != '/' })
	}
	const registry = "/game/modes"
	games := slices.DeleteFunc(slices.Clone(imports[registry]), func(path string) bool { return path == "/game" })
	testkit.Equal(t, "the registry has games", len(games) > 0, true)
	layer := func(path string) int { return slices.Index(layers, strings.Split(path, "/")[1]) }
	for from, all := range imports {
		for _, to := range all {
			if layer(to) < layer(from) || to == registry || slices.Contains(games, to) && from != registry {
				t.Errorf("internal%s imports internal%s", from, to)
			}
		}
	}
}
