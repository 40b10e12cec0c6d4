// Package playthrough replays games that release c8ab7b9 played, and compares
// every viewer's state after every step with what that release sent.
//
// The recordings are never made again. A state may gain fields and moves; a
// recorded value changes only to correct a wrong result.
package playthrough

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"wavelength/test/testkit"
)

type object = map[string]any

// step is one line of a recording: what happens, and what came of it.
type step struct {
	event
	// Refused is the reason of a refusal.
	Refused string `json:"refused,omitempty"`
	// Views has, for each viewer, the top-level fields that changed. A removed field is null.
	Views map[string]object `json:"views,omitempty"`
}

func TestEveryModePlaysAsRecorded(t *testing.T) {
	paths, err := filepath.Glob("testdata/*.jsonl")
	testkit.Must(t, err)
	testkit.Equal(t, "recordings", len(paths), 8)
	recordings, known := map[string][]step{}, vocabulary{}
	for _, path := range paths {
		recordings[path] = read(t, path)
		for _, s := range recordings[path] {
			for _, view := range s.Views {
				known.learn("", view)
			}
		}
	}
	for path, steps := range recordings {
		t.Run(filepath.Base(path), func(t *testing.T) {
			r, want := newReplay(t), map[string]object{}
			for i, s := range steps {
				where := fmt.Sprint("line ", i+1)
				testkit.Equal(t, where+": refusal", r.apply(s.event), s.Refused)
				for viewer, changed := range s.Views {
					want[viewer] = patched(want[viewer], changed)
				}
				for viewer, got := range r.views() {
					dropLaterMoves(got)
					testkit.Equal(t, where+": "+viewer, inJSON(known.keep("", got)), inJSON(want[viewer]))
				}
			}
		})
	}
}

func read(t *testing.T, path string) (steps []step) {
	data, err := os.ReadFile(path)
	testkit.Must(t, err)
	for line := range bytes.Lines(data) {
		var s step
		testkit.Must(t, json.Unmarshal(line, &s))
		steps = append(steps, s)
	}
	return steps
}

func patched(view, changed object) object {
	next := object{}
	maps.Copy(next, view)
	maps.Copy(next, changed)
	maps.DeleteFunc(next, func(_ string, value any) bool { return value == nil })
	return next
}

// vocabulary holds the paths of the fields, and the moves, that any recording
// has. A known field that appears too early, such as a target, fails the test.
type vocabulary map[string]bool

const canPath = ".can"

func (v vocabulary) learn(path string, value any) {
	v[path] = true
	switch value := value.(type) {
	case object:
		for key, inner := range value {
			v.learn(path+"."+key, inner)
		}
	case []any:
		for _, inner := range value {
			v.learn(path, inner)
		}
	case string:
		v[path+"="+value] = true
	}
}

// keep returns value without the fields and moves that came after the recordings.
func (v vocabulary) keep(path string, value any) any {
	switch value := value.(type) {
	case object:
		kept := object{}
		for key, inner := range value {
			if v[path+"."+key] {
				kept[key] = v.keep(path+"."+key, inner)
			}
		}
		return kept
	case []any:
		if path == canPath {
			return slices.DeleteFunc(value, func(move any) bool { return !v[fmt.Sprint(path, "=", move)] })
		}
		for i := range value {
			value[i] = v.keep(path, value[i])
		}
	}
	return value
}

// laterMoves has, by phase, the known moves that it gained after the recordings.
var laterMoves = map[any]string{"choose": "timer", "clue": "timer", "answer": "void", "pick": "void"}

func dropLaterMoves(view object) {
	if can, ok := view["can"].([]any); ok {
		view["can"] = slices.DeleteFunc(can, func(move any) bool { return move == laterMoves[view["phase"]] })
	}
}

func inJSON(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}
