//go:build linux

// Bench measures the real program on loopback, beside a bare Socket.IO relay
// and a raw TCP relay, and prints Markdown. It needs Linux and Node.
// docs/performance.md describes the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"
	"time"

	"wavelength/bench/load"
)

// scenario is one experiment, and the targets that it checks.
type scenario struct {
	name string
	run  func(*bench, context.Context) (*results, error)
}

var scenarios = []scenario{
	{"dial", (*bench).dial},
	{"memory", (*bench).memory},
	{"festival", (*bench).festival},
	{"round", (*bench).oneRound},
	{"writes", (*bench).writes},
	{"audience", (*bench).audience},
	{"hop", (*bench).hop},
	{"nodes", (*bench).nodes},
	{"churn", (*bench).churn},
	{"limits", (*bench).limits},
}

// options are the flags. Their defaults are the sizes that the targets name.
type options struct {
	scenarios                                    []scenario
	runs, rooms, watchers, crowd, rounds, strain int
	idlePlayers, players, nodePlayers            int
	window, round, churnTime                     time.Duration
	program, beside, trial                       string
}

func main() {
	// The load generator has memory to spare.
	debug.SetGCPercent(400)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func parseOptions(args []string, help io.Writer) (o options, err error) {
	f := flag.NewFlagSet("bench", flag.ContinueOnError)
	f.SetOutput(help)
	only := f.String("only", "dial,memory,festival,round,writes,audience,hop,nodes", "the scenarios to run; there are also churn and limits")
	f.IntVar(&o.runs, "runs", 5, "runs of each server in each scenario")
	f.IntVar(&o.rooms, "rooms", 100, "rooms in dial and hop")
	f.IntVar(&o.watchers, "watchers", 1000, "watchers in round and audience")
	f.IntVar(&o.crowd, "crowd", 100, "players in the large room of round and writes")
	f.IntVar(&o.rounds, "rounds", 64, "rounds in writes")
	f.IntVar(&o.strain, "strain", 100, "the size of the crowds in limits, in percent")
	f.IntVar(&o.idlePlayers, "idle-players", 5000, "players in memory")
	f.IntVar(&o.players, "players", 10000, "players in festival")
	f.IntVar(&o.nodePlayers, "node-players", 4000, "players in nodes")
	f.DurationVar(&o.window, "window", 5*time.Second, "the time measured in each run; twice that in nodes")
	f.DurationVar(&o.round, "round", 30*time.Second, "the length of a round, and the time measured in festival")
	f.DurationVar(&o.churnTime, "churn", 10*time.Minute, "the length of churn")
	f.StringVar(&o.trial, "trial", "", "in limits, only the trials whose name has this text")
	f.StringVar(&o.program, "program", "", "a wavelength binary to measure instead of this checkout's")
	f.StringVar(&o.beside, "beside", "", "another wavelength binary to compare with in dial, memory, festival, round and writes")
	if err := f.Parse(args); err != nil {
		return o, err
	}
	switch {
	case f.NArg() > 0:
		return o, fmt.Errorf("unexpected %q; choose scenarios with -only", f.Arg(0))
	case min(o.runs, o.rooms, o.watchers, o.rounds, o.strain) < 1:
		return o, errors.New("-runs, -rooms, -watchers, -rounds and -strain must be at least 1")
	case min(o.crowd, o.idlePlayers, o.players, o.nodePlayers) < load.Seats:
		return o, fmt.Errorf("a number of players must be at least %d, one room", load.Seats)
	case min(o.window, o.round, o.churnTime) < 100*time.Millisecond:
		return o, errors.New("-window, -round and -churn must be at least 100ms")
	}
	for name := range strings.SplitSeq(*only, ",") {
		i := slices.IndexFunc(scenarios, func(s scenario) bool { return s.name == name })
		if i < 0 {
			return o, fmt.Errorf("there is no scenario %q; see -help", name)
		}
		o.scenarios = append(o.scenarios, scenarios[i])
	}
	return o, nil
}

// run prints each scenario as it ends, and goes on after one that fails.
func run(ctx context.Context, args []string, report, progress io.Writer) error {
	o, err := parseOptions(args, progress)
	if err != nil {
		return err
	}
	b, err := prepare(ctx, o, progress)
	if err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	fmt.Fprintf(report, "%s\nEach figure is the median of %d runs, with the lowest and highest in brackets.\n", b.machine, o.runs)
	var targets []target
	var failures error
	for _, s := range o.scenarios {
		measured, err := s.run(b, ctx)
		if ctx.Err() != nil {
			return errors.New("interrupted")
		}
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", s.name, err))
			fmt.Fprintln(progress, s.name, "failed:", err)
			continue
		}
		measured.print(report)
		targets = append(targets, measured.targets...)
	}
	printTargets(report, targets)
	return failures
}
