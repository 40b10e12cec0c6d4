package release_test

import (
	"regexp"
	"strings"
	"testing"

	"wavelength/test/testkit"
)

// The program ignores a variable that it does not know, so a renamed flag would go unnoticed.
func TestDeployFilesSetOnlyVariablesThatExist(t *testing.T) {
	t.Parallel()
	help := testkit.Run(t, nil, "--help").Stdout
	variable := regexp.MustCompile(`WAVELENGTH_([A-Z_]+)`)
	for _, name := range []string{"Dockerfile", "deploy/compose.yaml", "deploy/wavelength.service", "docs/installing.md"} {
		found := variable.FindAllStringSubmatch(string(read(t, root, name)), -1)
		if len(found) == 0 {
			t.Errorf("%s sets no variable", name)
		}
		for _, match := range found {
			flag := "--" + strings.ToLower(strings.ReplaceAll(match[1], "_", "-"))
			if !strings.Contains(help, "\n  "+flag+" ") {
				t.Errorf("%s sets %s, but there is no %s", name, match[0], flag)
			}
		}
	}
}
