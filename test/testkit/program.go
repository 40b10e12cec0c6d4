// Package testkit runs the real program in tests, and plays against it as an
// outside program would: it shares no code with the server.
package testkit

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// Patience bounds every wait. It is long because CI's machine is busy.
const Patience = 45 * time.Second

var buildDir string

// Main is the TestMain of a package that uses Binary, Start or Run.
func Main(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "wavelength-build"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

var build = sync.OnceValues(func() (string, error) {
	if buildDir == "" {
		return "", fmt.Errorf("TestMain must call testkit.Main")
	}
	path := filepath.Join(buildDir, "wavelength")
	cmd := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-w", "-o", path, "wavelength/cmd/wavelength")
	// As a release is built. The race detector needs cgo, with which every library would be compiled again.
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the program: %w\n%s", err, out)
	}
	return path, nil
})

// Binary is the program's path. It is built once for a test binary.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := build()
	Must(t, err)
	return path
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually polls until done, or ends the test.
func Eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for limit := time.Now().Add(Patience); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(limit) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// SpareAddr reserves a loopback port for the whole test, restarts included. It
// lies below the ports of outgoing connections, and a UDP socket of the same
// number keeps other tests off it.
func SpareAddr(t testing.TB) string {
	t.Helper()
	for range 100 {
		addr := fmt.Sprintf("127.0.0.1:%d", 20000+rand.IntN(12000))
		marker, err := net.ListenPacket("udp", addr)
		if err != nil {
			continue
		}
		t.Cleanup(func() { _ = marker.Close() })
		if l, err := net.Listen("tcp", addr); err == nil {
			Must(t, l.Close())
			return addr
		}
	}
	t.Fatal("no spare port")
	return ""
}

// Program is a server process. Its fields may be changed before each Start.
type Program struct {
	Server
	// Path is the executable; by default, Binary.
	Path string
	// Addr and Data reach the program as variables, so Args may override them.
	Addr, Data string
	Args, Env  []string

	t      testing.TB
	cmd    *exec.Cmd
	exited chan struct{}
	log    lockedBuffer
}

// NewProgram prepares a server with a spare port and an empty data folder.
func NewProgram(t testing.TB, args ...string) *Program {
	t.Helper()
	p := &Program{t: t, Addr: SpareAddr(t), Data: t.TempDir(), Args: args}
	p.URL = "http://" + p.Addr
	t.Cleanup(func() {
		p.Kill()
		if log := p.Log(); t.Failed() {
			t.Logf("the end of the log of %s:\n%s", p.Addr, log[max(0, len(log)-4000):])
		}
	})
	return p
}

// Start runs a new server and waits until it serves.
func Start(t testing.TB, args ...string) *Program {
	t.Helper()
	p := NewProgram(t, args...)
	p.Start()
	return p
}

// Launch starts the process without waiting for it.
func (p *Program) Launch() {
	p.t.Helper()
	if p.Path == "" {
		p.Path = Binary(p.t)
	}
	cmd, exited := exec.Command(p.Path, p.Args...), make(chan struct{})
	cmd.Env = environment(append([]string{"WAVELENGTH_ADDR=" + p.Addr, "WAVELENGTH_DATA=" + p.Data}, p.Env...))
	cmd.Stdout, cmd.Stderr = &p.log, &p.log
	Must(p.t, cmd.Start())
	p.cmd, p.exited = cmd, exited
	go func() { _ = cmd.Wait(); close(exited) }()
}

// Start starts the process, for the first time or again, and waits until it serves.
func (p *Program) Start() {
	p.t.Helper()
	p.Launch()
	p.AwaitServing()
}

// AwaitServing waits for /healthz.
func (p *Program) AwaitServing() {
	p.t.Helper()
	Eventually(p.t, "the program to serve", func() bool {
		select {
		case <-p.exited:
			p.t.Fatalf("the program ended: %v", p.cmd.ProcessState)
		default:
		}
		answer, err := p.Try("GET", "/healthz", nil)
		return err == nil && answer.Status == 200
	})
}

// PID identifies the running process.
func (p *Program) PID() int { return p.cmd.Process.Pid }

// Signal sends a signal to the running process.
func (p *Program) Signal(signal os.Signal) {
	p.t.Helper()
	Must(p.t, p.cmd.Process.Signal(signal))
}

// Wait returns the exit code, which is -1 after a fatal signal.
func (p *Program) Wait() int {
	p.t.Helper()
	select {
	case <-p.exited:
	case <-time.After(Patience):
		p.t.Fatal("the program did not end")
	}
	return p.cmd.ProcessState.ExitCode()
}

// Kill is kill -9, and returns once the process is gone.
func (p *Program) Kill() {
	if p.cmd != nil {
		_ = p.cmd.Process.Kill() // it may have ended already
		<-p.exited
	}
}

// Restart kills the process and starts it on the same port and data.
func (p *Program) Restart() {
	p.t.Helper()
	p.Kill()
	p.Start()
}

// Log is all that every run has written to stdout and stderr.
func (p *Program) Log() string { return p.log.String() }

// AwaitLog waits until the log holds text.
func (p *Program) AwaitLog(text string) {
	p.t.Helper()
	Eventually(p.t, "the log to say "+text, func() bool { return strings.Contains(p.Log(), text) })
}

// Result is what a finished command left.
type Result struct {
	Stdout, Stderr string
	Exit           int
}

// Run runs a command of the program to its end, with extra variables.
func Run(t testing.TB, env []string, args ...string) Result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.Command(Binary(t), args...)
	cmd.Env = environment(append([]string{"WAVELENGTH_ADDR=127.0.0.1:0", "WAVELENGTH_DATA=" + t.TempDir()}, env...))
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	Must(t, cmd.Start())
	defer time.AfterFunc(Patience, func() { _ = cmd.Process.Kill() }).Stop()
	_ = cmd.Wait() // the exit code says it
	return Result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// environment leaves out the developer's own settings of the program.
func environment(extra []string) []string {
	own := func(variable string) bool { return strings.HasPrefix(variable, "WAVELENGTH_") }
	// SSH_CONNECTION keeps a browser from opening.
	return slices.Concat(slices.DeleteFunc(os.Environ(), own), []string{"SSH_CONNECTION=test"}, extra)
}

type lockedBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
