//go:build linux

package main

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
)

// figure is one number from one run. Its name includes the unit.
type figure struct {
	name  string
	value float64
}

// candidate is one column of a scenario's table.
type candidate struct {
	name string
	run  func(context.Context) ([]figure, error)
}

// series is one figure in every run.
type series []float64

func (s series) median() float64 {
	sorted := slices.Sorted(slices.Values(s))
	return (sorted[(len(s)-1)/2] + sorted[len(s)/2]) / 2
}

// over divides run by run, which cancels the machine's slow drift.
func (s series) over(other series) series {
	ratios := make(series, len(s))
	for i := range s {
		ratios[i] = s[i] / other[i]
	}
	return ratios
}

func (s series) String() string {
	switch {
	case len(s) == 0:
		return ""
	case slices.Min(s) == slices.Max(s):
		return number(s[0])
	}
	return fmt.Sprintf("%s (%s–%s)", number(s.median()), number(slices.Min(s)), number(slices.Max(s)))
}

func number(value float64) string {
	decimals := 2
	switch {
	case value >= 100 || value == float64(int(value)):
		decimals = 0
	case value >= 10:
		decimals = 1
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}

func in(d, unit time.Duration) float64 { return float64(d) / float64(unit) }

// results is a scenario's table.
type results struct {
	title         string
	columns, rows []string
	cells         map[[2]string]series
	targets       []target
}

func newResults(title string) *results { return &results{title: title, cells: map[[2]string]series{}} }

func (r *results) add(column string, figures []figure) {
	if !slices.Contains(r.columns, column) {
		r.columns = append(r.columns, column)
	}
	for _, f := range figures {
		if !slices.Contains(r.rows, f.name) {
			r.rows = append(r.rows, f.name)
		}
		r.cells[[2]string{column, f.name}] = append(r.at(column, f.name), f.value)
	}
}

func (r *results) at(column, row string) series { return r.cells[[2]string{column, row}] }

// alternate runs the candidates in turn, with another one first in each round.
func (b *bench) alternate(ctx context.Context, title string, candidates ...candidate) (*results, error) {
	r := newResults(title)
	fmt.Fprintln(b.progress, title)
	for round := range b.runs {
		for turn := range candidates {
			c := candidates[(round+turn)%len(candidates)]
			figures, err := c.run(ctx)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", c.name, err)
			}
			r.add(c.name, figures)
			b.note(fmt.Sprintf("%s, run %d", c.name, round+1), figures)
		}
	}
	return r, nil
}

func (b *bench) note(what string, figures []figure) {
	line := "  " + what
	for _, f := range figures {
		line += fmt.Sprintf("; %s: %s", f.name, number(f.value))
	}
	fmt.Fprintln(b.progress, line)
}

func (r *results) print(w io.Writer) {
	fmt.Fprintf(w, "\n### %s\n\n", r.title)
	printHead(w, append([]string{""}, r.columns...)...)
	for _, row := range r.rows {
		cells := []string{row}
		for _, column := range r.columns {
			cells = append(cells, r.at(column, row).String())
		}
		printRow(w, cells...)
	}
}

// target is a limit, and what was measured against it.
type target struct {
	what, limit string
	measured    series
	met         bool
}

func (r *results) atMost(what string, limit float64, measured series) {
	r.targets = append(r.targets, target{what, "at most " + fmt.Sprint(limit), measured, measured.median() <= limit})
}

func (r *results) under(what string, limit float64, measured series) {
	r.targets = append(r.targets, target{what, "under " + fmt.Sprint(limit), measured, measured.median() < limit})
}

// never adds a target of zero in every run, because a median would hide one bad run.
func (r *results) never(what string, measured series) {
	r.targets = append(r.targets, target{what, "none in any run", measured, slices.Max(measured) == 0})
}

func printTargets(w io.Writer, targets []target) {
	if len(targets) == 0 {
		return
	}
	fmt.Fprint(w, "\n### Targets\n\n")
	printHead(w, "what", "target", "measured", "")
	for _, t := range targets {
		verdict := "**missed**"
		if t.met {
			verdict = "met"
		}
		printRow(w, t.what, t.limit, t.measured.String(), verdict)
	}
}

func printHead(w io.Writer, cells ...string) {
	printRow(w, cells...)
	printRow(w, slices.Repeat([]string{"---"}, len(cells))...)
}

func printRow(w io.Writer, cells ...string) { fmt.Fprintf(w, "| %s |\n", strings.Join(cells, " | ")) }
