//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"
)

const (
	timeout  = 30 * time.Second
	megabyte = 1e6
)

// process is a server in a process of its own.
type process struct {
	addr    string
	command []string
	cmd     *exec.Cmd
	exited  chan struct{}
}

// spareAddr picks a port below those of outgoing connections, so that none of
// them can take it during a restart.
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
	ctx, cancel := context.WithTimeout(ctx, timeout)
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
	case <-time.After(timeout):
		return errors.New("the server did not stop")
	}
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
