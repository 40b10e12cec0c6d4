package main

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// writer collects TypeScript declarations. A field's `ts` tag overrides its type.
type writer struct {
	bytes.Buffer
	named map[reflect.Type]string
}

func union[T ~string](w *writer, name string, values []T) {
	var quoted []string
	for _, v := range values {
		if q := fmt.Sprintf("%q", v); !slices.Contains(quoted, q) {
			quoted = append(quoted, q)
		}
	}
	if t := reflect.TypeFor[T](); t.PkgPath() != "" {
		w.named[t] = name
	}
	fmt.Fprintf(w, "export type %s = %s;\n", name, strings.Join(quoted, " | "))
}

func (w *writer) declare(name string, value any) {
	t := reflect.TypeOf(value)
	w.named[t] = name
	var body strings.Builder
	for _, field := range reflect.VisibleFields(t) {
		key, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if key == "" || key == "-" {
			continue
		}
		if options != "" {
			key += "?"
		}
		fmt.Fprintf(&body, "  %s: %s;\n", key, w.fieldType(field))
	}
	fmt.Fprintf(w, "export interface %s {\n%s}\n", name, &body)
}

func (w *writer) fieldType(field reflect.StructField) string {
	if override := field.Tag.Get("ts"); override != "" {
		return override
	}
	return w.typeOf(field.Type)
}

func (w *writer) typeOf(t reflect.Type) string {
	if name, known := w.named[t]; known {
		return name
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
