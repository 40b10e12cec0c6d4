// Wavelength serves a fan-made version of the party game to everyone's phone.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// version is set by the release build.
var version string

const description = "Wavelength: the party game of guessing where a clue lands between two opposites."

const usage = `wavelength [serve] [flags]        run the server
  wavelength deck check FILE        print the spectra that a file holds
  wavelength backup [flags] FILE    copy the SQLite database, even while it is in use
  wavelength move-rooms [flags]     copy a data folder's rooms into PostgreSQL
  wavelength --version

  Each flag also has a variable: --data is WAVELENGTH_DATA.`

// usageError is a mistake on the command line.
type usageError struct{ error }

func main() {
	// A crash then ends with SIGABRT. Go's own exit code, 2, would tell a supervisor not to restart.
	debug.SetTraceback("crash")
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second one ends the program at once.
	context.AfterFunc(ctx, stop)
	err := run(ctx, os.Args[1:])
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return
	}
	if _, isUsage := errors.AsType[usageError](err); isUsage {
		fmt.Fprintf(os.Stderr, "wavelength: %s (see wavelength --help)\n", oneLine(err))
		os.Exit(2)
	}
	fmt.Fprintln(os.Stderr, "wavelength:", oneLine(err))
	os.Exit(1)
}

var (
	lineBreak = regexp.MustCompile(`:?\n\s*`)
	password  = regexp.MustCompile(`://[^:]*(:).*(@)|(password=)[^&\s]*`)
)

// oneLine joins the lines of an error, which may quote a database URL that was typed in the wrong
// place. It looks for passwords in what was typed, so that the error's own words stay whole.
func oneLine(err error) string {
	text := err.Error()
	for _, typed := range append(os.Environ(), os.Args...) {
		for _, at := range password.FindAllStringSubmatchIndex(typed, -1) {
			secret := typed[max(at[2], at[6]):at[1]]
			hidden := string(password.ExpandString(nil, "$1$3***$2", typed, at))
			quoted := strconv.Quote(secret)
			text = strings.NewReplacer(secret, hidden, quoted[1:len(quoted)-1], hidden).Replace(text)
		}
	}
	return lineBreak.ReplaceAllString(text, "; ")
}

func run(ctx context.Context, args []string) error {
	if slices.Contains(args, "--version") || slices.Contains(args, "-version") {
		args = []string{"version"}
	}
	command := "serve"
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		command, args = args[0], args[1:]
	}
	switch command {
	case "serve":
		return serve(ctx, args)
	case "deck":
		return checkDeck(args)
	case "backup":
		return backup(ctx, args)
	case "move-rooms":
		return moveRooms(ctx, args)
	case "help":
		return serve(ctx, []string{"--help"})
	case "version":
		fmt.Println("wavelength", buildVersion())
		return nil
	}
	return usageError{fmt.Errorf("there is no command %q", command)}
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "dev"
}
