package release_test

import (
	"bufio"
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"wavelength/test/testkit"
)

// Each command line starts with its variables. $ADDR is a spare address, and $DATABASE
// is a URL with a password at which nothing listens.
var commandLines = []string{
	// Commands.
	"", "serve", "help", "help me", "--help", "-help", "-h", "--h", "serve -h", "backup --help", "deck --help", "move-rooms -h",
	"version", "version now", "--version", "-version", "backup --version", "--data d --version",
	"dance", "Serve", "serve extra", "--data d serve", "--data d backup copy.db", "-", "--", "-- serve",
	"deck", "deck check", "deck check cards.txt", "deck check -- cards.txt", "deck check missing.txt", "deck read cards.txt",
	"deck check cards.txt more.txt", "deck check cards.txt --data d",
	"backup", "backup copy.db", "backup --data old copy.db", "backup copy.db -data=old", "backup --data old -- -copy.db",
	"backup -- copy.db --data old", "backup --data old cards.txt", "backup a b", "backup --addr $ADDR copy.db",
	"move-rooms", "move-rooms --database-url $DATABASE", "move-rooms -data old -database-url=$DATABASE", "move-rooms $DATABASE",

	// Spellings of flags.
	"--data d", "--data=d", "-data d", "-data=d", "--data -d", "--data a=b", "--data a --data b", "--data=", "--data", "---data d", "--Data d", "--dat d",
	"--no-rate-limits", "-no-rate-limits", "--no-rate-limits=true", "--no-rate-limits=F", "--no-rate-limits=1", "--no-rate-limits=",
	"--no-rate-limits=yes", "--no-rate-limits true",
	"--database-url= --data d", "--database-url $DATABASE", "--database-url=mysql://a:hunter2@b/c", "--decks=", "--decks missing",

	// Values.
	"--addr 127.0.0.1", "--max-rooms 0x10", "--max-rooms -1", "--max-rooms many", "--keep-rooms 1h30m", "--keep-rooms 0", "--keep-rooms 7d",
	"--log-format json", "--log-format xml", "--log-level WARN", "--log-level info+2", "--log-level loud",
	"--public-url https://example.com/play/", "--public-url example.com", "--public-url=", "--public-url $DATABASE",
	"--trusted-proxies 10.0.0.0/8,::1", "--trusted-proxies=", "--trusted-proxies nginx",
	"--advertise http://$ADDR", "--advertise http://$ADDR/play --database-url $DATABASE", "$DATABASE",

	// Variables.
	"WAVELENGTH_DATA=v", "WAVELENGTH_DATA=v --data d", "WAVELENGTH_DATA=", "XDG_DATA_HOME=x", "WAVELENGTH_DATA=old backup copy.db",
	"WAVELENGTH_LOG_FORMAT=json", "WAVELENGTH_LOG_FORMAT=json -log-format text", "WAVELENGTH_LOG_LEVEL=error", "WAVELENGTH_UNKNOWN=1",
	"WAVELENGTH_PUBLIC_URL=https://example.com", "WAVELENGTH_PUBLIC_URL=$DATABASE", "WAVELENGTH_TRUSTED_PROXIES=10.0.0.1,10.0.0.2",
	"WAVELENGTH_NO_RATE_LIMITS=t", "WAVELENGTH_NO_RATE_LIMITS=", "WAVELENGTH_NO_RATE_LIMITS=yes", "WAVELENGTH_DECKS=missing",
	"WAVELENGTH_MAX_ROOMS=", "WAVELENGTH_MAX_ROOMS=0", "WAVELENGTH_MAX_ROOMS=many", "WAVELENGTH_MAX_ROOMS=many --max-rooms 5",
	"WAVELENGTH_MAX_ROOMS=many deck check cards.txt", "WAVELENGTH_KEEP_ROOMS=soon", "WAVELENGTH_ADVERTISE=http://$ADDR",
	"WAVELENGTH_DATABASE_URL=$DATABASE", "WAVELENGTH_DATABASE_URL=$DATABASE --help", "WAVELENGTH_DATABASE_URL=$DATABASE --database-url=",
	"WAVELENGTH_DATABASE_URL=$DATABASE backup copy.db", "WAVELENGTH_DATABASE_URL=$DATABASE backup --database-url= --data old copy.db",
}

// mayDiffer matches the output that is not promised: times, the layout of the
// help, the words around the name of a bad variable, and two pieces of advice that were wrong.
var mayDiffer = regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:.Z+-]+|(?s:.*(wavelength deck check FILE).*)|^wavelength: .*?(WAVELENGTH_\w+)"?:` +
	`|must look like postgres://.*|leave any pool_ option out of the URL; `)

func TestCommandLinesDoWhatTheyDidInTheRelease(t *testing.T) {
	t.Parallel()
	old, current := releasedBinary(t), testkit.Binary(t)
	addr := testkit.SpareAddr(t)
	placeholders := strings.NewReplacer("$ADDR", addr, "$DATABASE", "postgres://wavelength:hunter2@"+testkit.SpareAddr(t)+"/wavelength")
	for _, line := range commandLines {
		// SSH_CONNECTION keeps a browser from opening.
		env, args := []string{"HOME=home", "SSH_CONNECTION=test", "WAVELENGTH_ADDR=" + addr}, strings.Fields(placeholders.Replace(line))
		for len(args) > 0 && (strings.HasPrefix(args[0], "WAVELENGTH_") || strings.HasPrefix(args[0], "XDG_")) {
			env, args = append(env, args[0]), args[1:]
		}
		if want, got := runCommandLine(t, old, env, args), runCommandLine(t, current, env, args); got != want {
			t.Errorf("%s:\n got %+v\nwant %+v", line, got, want)
		}
	}
}

// outcome is all that a command line did. Files lists its folder afterwards.
type outcome struct {
	Exit                  int
	Stdout, Stderr, Files string
}

// runCommandLine runs in a new folder that holds a deck and a data folder. It stops a server once it has started.
func runCommandLine(t *testing.T, program string, env, args []string) outcome {
	t.Helper()
	dir := t.TempDir()
	testkit.Must(t, os.WriteFile(filepath.Join(dir, "cards.txt"), []byte("Cold - Hot\n"), 0o600))
	testkit.Must(t, os.CopyFS(filepath.Join(dir, "old"), os.DirFS(filepath.Join(root, "cmd/wavelength/testdata/schema-1"))))

	ctx, cancel := context.WithTimeout(t.Context(), testkit.Patience)
	defer cancel()
	var stdout, stderr, files strings.Builder
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, env, &stderr
	pipe, err := cmd.StdoutPipe()
	testkit.Must(t, err)
	testkit.Must(t, cmd.Start())
	for lines := bufio.NewScanner(pipe); lines.Scan(); {
		stdout.WriteString(lines.Text() + "\n")
		if strings.Contains(lines.Text(), "Wavelength is running") {
			testkit.Must(t, cmd.Process.Signal(os.Interrupt))
		}
	}
	_ = cmd.Wait() // the exit code is compared
	testkit.Must(t, ctx.Err())
	if printed := stdout.String() + stderr.String(); strings.Contains(printed, "hunter2") {
		t.Errorf("%v %v printed the password: %s", env, args, printed)
	}

	testkit.Must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".db") {
			files.WriteString(name + " ")
		}
		return err
	}))
	promised := func(text *strings.Builder) string { return mayDiffer.ReplaceAllString(text.String(), "$1$2") }
	return outcome{cmd.ProcessState.ExitCode(), promised(&stdout), promised(&stderr), files.String()}
}
