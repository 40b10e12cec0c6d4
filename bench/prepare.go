//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// bench is what every scenario works with.
type bench struct {
	options
	progress io.Writer
	// source is this folder. scratch holds the binaries and the databases.
	source, scratch string
	machine         string
}

// prepare builds the servers and installs Socket.IO.
func prepare(ctx context.Context, o options, progress io.Writer) (*bench, error) {
	b := &bench{options: o, progress: progress}
	var err error
	if b.source, err = output(ctx, "", "go", "list", "-f", "{{.Dir}}", "wavelength/bench"); err != nil {
		return nil, err
	}
	node, err := output(ctx, "", "node", "--version")
	if err != nil {
		return nil, err
	}
	// npm ls fails unless the pinned version is there already.
	if _, missing := output(ctx, b.source, "npm", "ls"); missing != nil {
		if _, err := output(ctx, b.source, "npm", "ci", "--no-audit", "--no-fund", "--ignore-scripts"); err != nil {
			return nil, err
		}
	}
	if b.scratch, err = os.MkdirTemp("", "wavelength-bench"); err != nil {
		return nil, err
	}
	build := []string{"build", "-buildvcs=false", "-ldflags=-w", "-o", b.scratch, "wavelength/bench/tcprelay"}
	if b.program == "" {
		b.program, build = filepath.Join(b.scratch, "wavelength"), append(build, "wavelength/cmd/wavelength")
	}
	if _, err := output(ctx, b.source, "go", build...); err != nil {
		return nil, errors.Join(err, os.RemoveAll(b.scratch))
	}
	b.machine = fmt.Sprintf("%d cores of %s, Linux, %s, Node %s.",
		runtime.NumCPU(), procField("/proc/cpuinfo", "model name"), runtime.Version(), node)
	return b, nil
}

func output(ctx context.Context, dir, name string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, name, args...)
	var stderr strings.Builder
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", name, strings.Join(args, " "), err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
