//go:build linux

package main

import (
	"io"
	"strings"
	"testing"
)

// The smoke test checks that every scenario plays without a fault, and judges no speed.
func TestEveryScenarioRuns(t *testing.T) {
	var report, progress strings.Builder
	args := strings.Fields(`-only dial,memory,festival,round,writes,audience,hop,nodes,churn,limits -strain 2 -runs 1 -rooms 1 -watchers 2 -crowd 14 -rounds 2
		-idle-players 16 -players 32 -node-players 32 -window 300ms -round 1s -churn 1s`)
	if err := run(t.Context(), args, &report, &progress); err != nil {
		t.Fatalf("%v\n%s", err, &progress)
	}
	if tables := strings.Count(report.String(), "\n### "); tables != len(scenarios)+1 {
		t.Errorf("%d tables, want one for each scenario and one of targets:\n%s", tables, &report)
	}
	if strings.Contains(report.String(), ": failures") {
		t.Errorf("a trial of the limits failed:\n%s", &progress)
	}
	for _, name := range []string{"festival", "churn"} {
		if !strings.Contains(report.String(), name+": errors and drops | none in any run | 0 | met") {
			t.Errorf("%s had faults:\n%s", name, &progress)
		}
	}
}

func TestTargetsAreJudgedByTheMedianAndFaultsByTheWorstRun(t *testing.T) {
	r := newResults("")
	r.atMost("a", 0.75, series{3, 1, 8}.over(series{4, 2, 4}))
	r.under("b", 300, series{100, 200, 400, 900})
	r.never("c", series{0, 0, 1})
	var printed strings.Builder
	printTargets(&printed, r.targets)
	for _, row := range []string{
		"| a | at most 0.75 | 0.75 (0.50–2) | met |",
		"| b | under 300 | 300 (100–900) | **missed** |",
		"| c | none in any run | 0 (0–1) | **missed** |",
	} {
		if !strings.Contains(printed.String(), row) {
			t.Errorf("no row %q in:\n%s", row, &printed)
		}
	}
}

func TestBadFlagsAreNamed(t *testing.T) {
	for args, want := range map[string]string{
		"-only dial,fast": `no scenario "fast"`,
		"-runs 0":         "-runs",
		"-players 7":      "at least 8",
		"-window 0s":      "-window",
		"dial":            "-only",
	} {
		if _, err := parseOptions(strings.Fields(args), io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want it to mention %q", args, err, want)
		}
	}
}
