package system

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"wavelength/test/testkit"
)

func script(t *testing.T, dir, name, body string) string {
	path := write(t, dir, name, "#!/bin/sh\n"+body+"\n")
	testkit.Must(t, os.Chmod(path, 0o755))
	return path
}

func TestABrowserOpensOnlyWithNoArgumentsOnADesktop(t *testing.T) {
	dir := t.TempDir()
	script(t, dir, "xdg-open", `echo "$1" >> `+dir+"/opened")
	start := func(args []string, env ...string) *testkit.Program {
		p := testkit.NewProgram(t, args...)
		p.Env = append([]string{"PATH=" + dir, "DISPLAY=", "WAYLAND_DISPLAY=", "SSH_CONNECTION="}, env...)
		p.Start()
		return p
	}
	start(nil)
	start(nil, "DISPLAY=:0", "SSH_CONNECTION=somewhere")
	start([]string{"serve"}, "DISPLAY=:0")
	withoutBrowser := start(nil, "WAYLAND_DISPLAY=wayland-0", "PATH="+t.TempDir())
	withoutBrowser.AwaitLog("could not open a browser")
	withoutBrowser.Create(t, "Ana")

	p := start(nil, "DISPLAY=:0")
	var opened []byte
	testkit.Eventually(t, "a browser", func() bool {
		opened, _ = os.ReadFile(filepath.Join(dir, "opened"))
		return strings.Contains(string(opened), p.URL)
	})
	testkit.Equal(t, "all that was opened", string(opened), p.URL+"\n")
}

// Go treats SIGQUIT as it does a panic. systemd restarts a service that a signal has ended.
func TestACrashDoesNotExitLikeAMistakeInAFlag(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t)
	testkit.Must(t, unix.Prlimit(p.PID(), unix.RLIMIT_CORE, &unix.Rlimit{}, nil))
	p.Signal(syscall.SIGQUIT)
	testkit.Equal(t, "the exit code", p.Wait(), -1)
	contains(t, "the log", p.Log(), "goroutine ")
	contains(t, "the unit", read(t, "../../deploy/wavelength.service"), "\nRestart=on-failure\n", "\nRestartPreventExitStatus=2\n")
}

// As root, the test makes the backup and restores it for a server that runs as nobody.
func TestTheDocumentedRestoreSuitsAServiceUser(t *testing.T) {
	dir, asUser := t.TempDir(), ""
	testkit.Must(t, os.Chmod(filepath.Dir(dir), 0o755))
	shell := func(commands string) {
		cmd := exec.Command("sh", "-ec", commands)
		cmd.Dir = dir
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", commands, err, out)
		}
	}
	shell("chmod 755 .; mkdir -m 700 data; install " + testkit.Binary(t) + " wavelength")
	if os.Geteuid() == 0 {
		shell("chown 65534:65534 data")
		asUser = "setpriv --reuid 65534 --regid 65534 --clear-groups "
	}
	p := testkit.NewProgram(t, "serve")
	p.Data, p.Path = filepath.Join(dir, "data"), script(t, dir, "service", "exec "+asUser+dir+`/wavelength "$@"`)
	p.Start()
	kept := p.Create(t, "Ana")
	shell("./wavelength backup --data data rooms.db")
	later := p.Create(t, "Bo")
	p.Kill()

	shell("chmod 0 data/wavelength.db")
	p.Launch()
	testkit.Equal(t, "the exit code, with a database that it may not read", p.Wait(), 1)
	contains(t, "the log", p.Log(), "permission denied; the user who runs the server must own it")

	recipe := regexp.MustCompile(`(?s)systemctl stop wavelength\n(.*?)sudo systemctl start`).FindStringSubmatch(read(t, hostingDoc))[1]
	shell(edit(t, recipe, "sudo ", "", "/var/lib/wavelength", p.Data))
	p.Start()
	p.Connect(t, kept).Act("chat", fields{"text": "Back again"})
	testkit.Equal(t, "a room made after the backup", p.Do(t, "GET", "/api/v1/rooms/"+later.Code, nil).Status, 404)
}
