package main

import (
	"context"
	"os"
	"runtime/debug"
	"time"
)

// Values of GOGC. The first saves a fifth of an idle player's memory. On a busy node,
// the slowest moves are those that meet the collector, so it runs less often there.
const (
	calmGC = 50
	busyGC = 250
)

// paceCollector sets the collector's pace, unless GOGC does.
func paceCollector(busy bool) {
	switch {
	case os.Getenv("GOGC") != "":
	case busy:
		debug.SetGCPercent(busyGC)
	default:
		debug.SetGCPercent(calmGC)
	}
}

// followLoad keeps the pace in step with the node's load until ctx ends.
func followLoad(ctx context.Context, busy func() bool) {
	for was := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
		if is := busy(); is != was {
			paceCollector(is)
			was = is
		}
	}
}
