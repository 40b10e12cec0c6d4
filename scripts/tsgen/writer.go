package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"
)

// writer collects TypeScript declarations. A field's `ts` tag overrides its type.
type writer struct {
	bytes.Buffer
	named map[reflect.Type]string
}

func (w *writer) constants(values map[string]any) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		value, _ := json.Marshal(values[name])
		fmt.Fprintf(w, "export const %s = %s as const;\n", name, value)
	}
}

func items(slice any) (all []any) {
	for _, item := range reflect.ValueOf(slice).Seq2() {
		all = append(all, item.Interface())
	}
	return all
}

// unions declares one union for each Go type, from all the slices that hold its values.
func (w *writer) unions(lists []any) {
	byName := map[string][]any{}
	for _, list := range lists {
		values := items(list)
		name := reflect.TypeOf(values[0]).Name()
		byName[name] = append(byName[name], values...)
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		w.union(name, byName[name])
	}
}

func (w *writer) union(name string, list any) {
	var quoted []string
	for _, v := range items(list) {
		w.named[reflect.TypeOf(v)] = name
		if q := fmt.Sprintf("%q", v); !slices.Contains(quoted, q) {
			quoted = append(quoted, q)
		}
	}
	fmt.Fprintf(w, "export type %s = %s;\n", name, strings.Join(quoted, " | "))
}

// declare writes one interface with the fields of all the structs.
func (w *writer) declare(name string, structs ...any) {
	// TypeScript would merge two interfaces of one name without a word.
	if slices.Contains(slices.Collect(maps.Values(w.named)), name) {
		panic("two Go types are both called " + name)
	}
	w.named[reflect.TypeOf(structs[0])] = name
	var lines []string
	for _, value := range structs {
		for _, field := range reflect.VisibleFields(reflect.TypeOf(value)) {
			if line := w.field(field); !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	fmt.Fprintf(w, "export interface %s {\n%s}\n", name, strings.Join(lines, ""))
}

func (w *writer) field(field reflect.StructField) string {
	key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
	if key == "" || key == "-" {
		return ""
	}
	if options != "" {
		key += "?"
	}
	kind := field.Tag.Get("ts")
	if kind == "" {
		kind = w.typeOf(field.Type)
	}
	return fmt.Sprintf("  %s: %s;\n", key, kind)
}

func (w *writer) typeOf(t reflect.Type) string {
	if name, known := w.named[t]; known {
		return name
	}
	if t == reflect.TypeFor[time.Time]() {
		return "string"
	}
	switch t.Kind() {
	case reflect.Pointer:
		return w.typeOf(t.Elem())
	case reflect.Slice, reflect.Array:
		return w.typeOf(t.Elem()) + "[]"
	case reflect.Map:
		return fmt.Sprintf("Partial<Record<%s, %s>>", w.typeOf(t.Key()), w.typeOf(t.Elem()))
	case reflect.Struct:
		w.declare(t.Name(), reflect.Zero(t).Interface())
		return t.Name()
	}
	return cmp.Or(map[reflect.Kind]string{reflect.String: "string", reflect.Bool: "boolean"}[t.Kind()], "number")
}
