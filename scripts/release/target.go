package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const programPackage = "./cmd/wavelength"

type target struct{ os, arch string }

var allTargets = []target{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

func (t target) String() string { return t.os + "/" + t.arch }

func targetNames() string { return strings.Trim(fmt.Sprint(allTargets), "[]") }

func parseTargets(names []string) ([]target, error) {
	if len(names) == 0 {
		return allTargets, nil
	}
	var targets []target
	for _, name := range names {
		system, arch, _ := strings.Cut(name, "/")
		t := target{system, arch}
		switch {
		case strings.HasPrefix(name, "-"):
			return nil, fmt.Errorf("%s must come before the targets", name)
		case !slices.Contains(allTargets, t):
			return nil, fmt.Errorf("there is no target %q; choose from %s", name, targetNames())
		case !slices.Contains(targets, t):
			targets = append(targets, t)
		}
	}
	return targets, nil
}

// env also pins the oldest processors, whatever the builder's own settings are.
func (t target) env() []string {
	return []string{"CGO_ENABLED=0", "GOOS=" + t.os, "GOARCH=" + t.arch, "GOAMD64=v1", "GOARM64=v8.0"}
}

func (t target) build(ctx context.Context, version string) (file, error) {
	program := file{name: "wavelength", mode: 0o755}
	if t.os == "windows" {
		program.name += ".exe"
	}
	dir, err := os.MkdirTemp("", "wavelength-release-")
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, program.name)
	_, err = output(ctx, t.env(), "go", "build", "-trimpath", "-buildvcs=false",
		"-ldflags", "-s -w -X main.version="+version, "-o", path, programPackage)
	if err != nil {
		return file{}, err
	}
	program.data, err = os.ReadFile(path)
	return program, err
}

// output runs a command with extra variables, and returns what it printed.
func output(ctx context.Context, env []string, name string, args ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), &stderr
	printed, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", name, args[0], err, strings.TrimSpace(stderr.String()))
	}
	return strings.TrimSpace(string(printed)), nil
}
