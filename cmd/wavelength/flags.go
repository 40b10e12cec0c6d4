package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/peterbourgon/ff/v3"
	"github.com/peterbourgon/ff/v3/ffcli"
)

// flags is a command's flags, each of which also has a WAVELENGTH_ variable.
type flags struct{ *flag.FlagSet }

func newFlags(command string) flags {
	set := flag.NewFlagSet(command, flag.ContinueOnError)
	set.SetOutput(io.Discard)
	return flags{set}
}

// parse reads the variables, then the flags, and returns the other arguments,
// which must be as many as names.
func (f flags) parse(args []string, names ...string) (rest []string, err error) {
	// Unwrap drops a heading. The inner error names the variable.
	err = errors.Unwrap(ff.Parse(f.FlagSet, nil, ff.WithEnvVarPrefix("WAVELENGTH")))
	// Package flag stops at the first other argument, but flags may follow it.
	for err == nil {
		if err = f.Parse(args); err != nil || f.NArg() == 0 {
			break
		}
		rest, args = append(rest, f.Arg(0)), f.Args()[1:]
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		f.printHelp()
		return nil, err
	case err != nil:
		return nil, usageError{err}
	case len(rest) > len(names):
		return nil, usageError{fmt.Errorf("%s does not take %q", f.Name(), rest[len(names)])}
	case len(rest) < len(names):
		return nil, usageError{fmt.Errorf("%s needs %s", f.Name(), names[len(rest)])}
	}
	return rest, nil
}

// isSet reports whether a flag or its variable was given.
func (f flags) isSet(name string) (set bool) {
	f.Visit(func(given *flag.Flag) { set = set || given.Name == name })
	return set
}

func (f flags) printHelp() {
	help := ffcli.DefaultUsageFunc(&ffcli.Command{ShortHelp: description, ShortUsage: usage, FlagSet: f.FlagSet})
	// One dash works too, but the docs and the error messages use two.
	fmt.Print(strings.ReplaceAll(help, "\n  -", "\n  --"))
}

func (f flags) dataDir() *string {
	return f.String("data", defaultDataDir(), "the SQLite database's `DIR`")
}

// databaseURL is not checked here, because package flag would print a bad URL with its password.
func (f flags) databaseURL() *string {
	return f.String("database-url", "", "the `URL` of a PostgreSQL database, which several nodes may share")
}

func defaultDataDir() string {
	base, err := os.UserConfigDir()
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		if base = os.Getenv("XDG_DATA_HOME"); base != "" {
			return filepath.Join(base, "wavelength")
		}
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "share")
	}
	if err != nil {
		return "wavelength-data"
	}
	return filepath.Join(base, "wavelength")
}
