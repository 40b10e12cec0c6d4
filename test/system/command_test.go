package system

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"wavelength/test/testkit"
)

func TestHelpAndVersion(t *testing.T) {
	t.Parallel()
	help, version := testkit.Run(t, nil, "--help"), testkit.Run(t, nil, "--version")
	testkit.Equal(t, "exit codes", [2]int{help.Exit, version.Exit}, [2]int{})
	contains(t, "help", help.Stdout, "deck check FILE", "--addr :8080", "HOST:PORT", "--data ",
		"--database-url URL", "--advertise URL", "--public-url URL", "--no-rate-limits")
	testkit.Equal(t, version.Stdout, regexp.MustCompile(`^wavelength \S+\n$`).MatchString(version.Stdout), true)
}

func TestMistakesGetOneLineThatNamesTheCause(t *testing.T) {
	t.Parallel()
	running := testkit.Start(t)
	// Not even root can make a folder inside a file.
	unwritable := filepath.Join(write(t, t.TempDir(), "file", ""), "data")
	for _, c := range []struct {
		env, args []string
		exit      int
		cause     []string
	}{
		{nil, []string{"--addr", running.Addr}, 1, []string{"already in use", "--addr"}},
		{nil, []string{"--addr", "127.0.0.1"}, 1, []string{"--addr", "missing port"}},
		{nil, []string{"--data", unwritable}, 1, []string{unwritable, "--data"}},
		{nil, []string{"--data", running.Data}, 1, []string{"another wavelength is using it"}},
		{nil, []string{"--decks", unwritable}, 1, []string{"--decks"}},
		{nil, []string{"backup", filepath.Join(t.TempDir(), "copy.db")}, 1, []string{"no backup was made"}},
		{nil, []string{"dance"}, 2, []string{`"dance"`}},
		{nil, []string{"--colour"}, 2, []string{"colour"}},
		{nil, []string{"--public-url", "example.com"}, 2, []string{"https://example.com"}},
		{nil, []string{"--trusted-proxies", "nginx"}, 2, []string{`"nginx"`}},
		{nil, []string{"--metrics-addr", running.Addr}, 1, []string{"already in use", "--metrics-addr"}},
		{nil, []string{"--frame-ancestors", "https://example.com/page"}, 2, []string{`"https://example.com/page" is not a site`}},
		{nil, []string{"--frame-ancestors", "example.com;script-src"}, 2, []string{"is not a site"}},
		{nil, []string{"--http-addr", running.Addr}, 2, []string{"need --domain"}},
		{nil, []string{"--keep-rooms", "0s"}, 2, []string{"--keep-rooms"}},
		{nil, []string{"deck", "check"}, 2, []string{"FILE"}},
		{[]string{"WAVELENGTH_MAX_ROOMS=many"}, nil, 2, []string{"WAVELENGTH_MAX_ROOMS"}},
	} {
		explains(t, testkit.Run(t, c.env, c.args...), c.exit, c.cause...)
	}
	running.Table(t, 2).ToGuess("coop")
}

func TestVariablesSetFlagsAndFlagsWin(t *testing.T) {
	t.Parallel()
	p, home := testkit.NewProgram(t, "serve", "--max-rooms", "2"), t.TempDir()
	p.Data = ""
	p.Env = []string{"HOME=" + home, "XDG_DATA_HOME=", "WAVELENGTH_MAX_ROOMS=1", "WAVELENGTH_PUBLIC_URL=https://example.com/play"}
	p.Start()
	p.AwaitLog("serving")
	contains(t, "the welcome", p.Log(), p.URL, "https://example.com/play/", "█")
	p.Create(t, "Ana")
	p.Create(t, "Bo")
	full := p.Do(t, "POST", "/api/v1/rooms", fields{"name": "Cy"})
	testkit.Equal(t, "a third room", full.Error.Reason, "server_full")
	testkit.Equal(t, "status", full.Status, 503)
	made, err := os.ReadDir(home)
	testkit.Must(t, err)
	testkit.Equal(t, "folders made in the user's home", len(made), 1)
}

func TestDeckCheck(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	good := testkit.Run(t, nil, "deck", "check", write(t, dir, "good.csv", "left,right\nCold,Hot\nDull,Fun\nCold,Hot\n"))
	testkit.Equal(t, "spectra", good.Stdout, "Cold\tHot\nDull\tFun\n")
	testkit.Equal(t, "exit code", good.Exit, 0)
	contains(t, "the notes", good.Stderr, "line 1", "line 4")
	picked := testkit.Run(t, nil, "deck", "check", "--columns", "1,3", write(t, dir, "wide.csv", "Cold,Frío,Hot,Calor\n"))
	testkit.Equal(t, "picked columns", picked.Stdout, "Cold\tHot\n")
	explains(t, testkit.Run(t, nil, "deck", "check", write(t, dir, "empty.txt", "")), 1, "no cards")
	explains(t, testkit.Run(t, nil, "deck", "check", filepath.Join(dir, "missing.txt")), 1, "missing.txt")
}

func TestAnExtraDeckPlaysAndItsWithdrawalJamsNoGame(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	write(t, dir, "Office.txt", "Email - Meeting\n")
	write(t, dir, "Scan.pdf", "%PDF-")
	p := testkit.Start(t, "--decks", dir)
	p.AwaitLog("Scan.pdf")
	contains(t, "the decks", string(p.Do(t, "GET", "/api/v1/decks", nil).Body), `{"id":"Office","cards":1,"extra":true,`)
	table := p.Table(t, 2)
	table[0].Act("settings", fields{"settings": fields{"decks": []string{"Office"}}})
	psychic, _, _ := table.ToGuess("coop")
	testkit.Equal(t, "card", psychic.State().Round.Card, testkit.Card{Left: "Email", Right: "Meeting"})

	p.Args = nil
	p.Restart()
	table = table.Reconnect(p.Server)
	table.Act(table[0], "void", nil)
	psychic, _, _ = table.Roles()
	testkit.Equal(t, "the withdrawn card is dealt", strings.Contains(psychic.State().Raw, "Email"), false)
	psychic.Act("choose", fields{"option": 0})
}
