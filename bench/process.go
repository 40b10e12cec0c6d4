//go:build linux

package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	patience = 30 * time.Second
	megabyte = 1e6
)

// process is a server in a process of its own.
type process struct {
	addr    string
	command []string
	cmd     *exec.Cmd
	exited  chan struct{}
}

// spareAddr lies below the ports of outgoing connections, one of which could
// otherwise take it during a restart.
func spareAddr() (addr string, err error) {
	for range 100 {
		addr = fmt.Sprintf("127.0.0.1:%d", 10000+rand.IntN(10000))
		var listener net.Listener
		if listener, err = net.Listen("tcp", addr); err == nil {
			return addr, listener.Close()
		}
	}
	return "", err
}

// launch starts the command that listens on a spare address, and waits until it does.
func launch(ctx context.Context, command func(addr string) []string) (*process, error) {
	addr, err := spareAddr()
	if err != nil {
		return nil, err
	}
	p := &process{addr: addr, command: command(addr)}
	return p, p.start(ctx)
}

func (p *process) start(ctx context.Context) error {
	cmd, exited := exec.Command(p.command[0], p.command[1:]...), make(chan struct{})
	// The developer's own settings could point the program at a real database.
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "WAVELENGTH_") })
	cmd.Stderr = os.Stderr
	if err := cmd.Start(); err != nil {
		return err
	}
	p.cmd, p.exited = cmd, exited
	go func() { _ = cmd.Wait(); close(exited) }()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for {
		if conn, err := net.Dial("tcp", p.addr); err == nil {
			return conn.Close()
		}
		select {
		case <-time.After(10 * time.Millisecond):
		case <-exited:
			return fmt.Errorf("%s ended: %v", p.command[0], cmd.ProcessState)
		case <-ctx.Done():
			p.kill()
			return fmt.Errorf("%s did not listen: %w", p.command[0], ctx.Err())
		}
	}
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have ended already
	<-p.exited
}

func (p *process) restart(ctx context.Context) error {
	if err := p.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		return err
	}
	select {
	case <-p.exited:
		return p.start(ctx)
	case <-time.After(patience):
		return errors.New("the server did not stop")
	}
}

func (p *process) cpu() time.Duration { return cpuOf(p.cmd.Process.Pid) }

// cpuOf is the user and kernel time of a process and its living children, to
// the nanosecond. /proc/PID/stat counts in hundredths of a second.
func cpuOf(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pid))
	for _, thread := range threads {
		times, _ := os.ReadFile(thread + "/schedstat")
		total += time.Duration(firstNumber(string(times)))
		children, _ := os.ReadFile(thread + "/children")
		for child := range strings.FieldsSeq(string(children)) {
			total += cpuOf(int(firstNumber(child)))
		}
	}
	return total
}

// resident and peakResident are in bytes.
func (p *process) resident() float64     { return p.status("VmRSS") }
func (p *process) peakResident() float64 { return p.status("VmHWM") }

func (p *process) status(key string) float64 {
	return 1024 * firstNumber(procField(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid), key))
}

func procField(path, key string) string {
	text, _ := os.ReadFile(path)
	for line := range strings.Lines(string(text)) {
		if name, value, _ := strings.Cut(line, ":"); strings.TrimSpace(name) == key {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

func firstNumber(text string) float64 {
	first, _, _ := strings.Cut(text, " ")
	value, _ := strconv.ParseFloat(first, 64)
	return value
}

// metrics reads the program's /metrics.
func (p *process) metrics() (map[string]float64, error) {
	answer, err := (&http.Client{Timeout: patience}).Get("http://" + p.addr + "/metrics")
	if err != nil {
		return nil, err
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("/metrics answered %s", answer.Status)
	}
	values := map[string]float64{}
	lines := bufio.NewScanner(answer.Body)
	for lines.Scan() {
		name, value, _ := strings.Cut(lines.Text(), " ")
		values[name] = firstNumber(value)
	}
	return values, lines.Err()
}

// fleet is the processes that serve one run.
type fleet []*process

func (f fleet) kill() {
	for _, p := range f {
		p.kill()
	}
}

func (f fleet) addrs() (addrs []string) {
	for _, p := range f {
		addrs = append(addrs, p.addr)
	}
	return addrs
}

func sum[T time.Duration | float64](f fleet, of func(*process) T) (total T) {
	for _, p := range f {
		total += of(p)
	}
	return total
}
