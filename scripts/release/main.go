// Release builds the versioned archives and their checksums. Run it from the
// repository's root: go run ./scripts/release
package main

import (
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// A version goes into file names and the linker's flags.
var plainVersion = regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+_-]*$`)

type release struct {
	version, out string
	// date is every archived file's time, so that one commit always gives the same bytes.
	date time.Time
}

func main() {
	version := flag.String("version", "", "the `VERSION` to stamp (default: what git describe says)")
	out := flag.String("out", "release", "the `DIR` to write to")
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, "Usage: go run ./scripts/release [flags] [TARGET...]\nTargets (default: all): %s\n", targetNames())
		flag.PrintDefaults()
	}
	flag.Parse()

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *version, *out, flag.Args())
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, version, out string, names []string) (err error) {
	targets, err := parseTargets(names)
	if err != nil {
		return err
	}
	if _, err := os.Stat(programPackage); err != nil {
		return errors.New("run this from the repository's root")
	}
	if version == "" {
		if version, err = output(ctx, nil, "git", "describe", "--tags", "--always", "--dirty"); err != nil {
			return fmt.Errorf("git names no version, so give one with --version: %w", err)
		}
	}
	if !plainVersion.MatchString(version) {
		return fmt.Errorf("the version %q must be letters, digits and . + _ -, such as v1.2.0", version)
	}
	return release{version, out, commitDate(ctx)}.write(ctx, targets)
}

func (r release) write(ctx context.Context, targets []target) error {
	common, err := commonFiles(os.DirFS("."))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, t := range targets {
		name, data, err := r.archive(ctx, t, common)
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		if err := r.save(name, data); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return r.save("wavelength_"+r.version+"_checksums.txt", sums)
}

func (r release) archive(ctx context.Context, t target, common []file) (name string, data []byte, err error) {
	notices, err := noticesFor(ctx, t)
	if err != nil {
		return "", nil, err
	}
	program, err := t.build(ctx, r.version)
	if err != nil {
		return "", nil, err
	}
	files := append([]file{program, notices}, common...)
	folder := strings.Join([]string{"wavelength", r.version, t.os, t.arch}, "_")
	if t.os == "windows" {
		data, err = packZip(folder, files, r.date)
		return folder + ".zip", data, err
	}
	data, err = packTarGz(folder, files, r.date)
	return folder + ".tar.gz", data, err
}

func (r release) save(name string, data []byte) error {
	path := filepath.Join(r.out, name)
	if err := os.WriteFile(path, data, 0o644); err != nil {
		return err
	}
	fmt.Printf("%s (%d bytes)\n", path, len(data))
	return nil
}

// commitDate is the last commit's time, or now where the source came without git.
func commitDate(ctx context.Context) time.Time {
	if text, err := output(ctx, nil, "git", "log", "-1", "--no-show-signature", "--format=%ct"); err == nil {
		if seconds, err := strconv.ParseInt(text, 10, 64); err == nil {
			return time.Unix(seconds, 0).UTC()
		}
	}
	return time.Now().UTC().Truncate(time.Second)
}
