package game

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"

	"wavelength/internal/refusal"
)

// Setting is one of the host's choices, from a fixed list.
type Setting struct {
	Key     string
	Default any
	Values  []any
	// Format is the first format of a saved room that holds the setting, or 0 for all.
	Format int
}

// NewSetting declares a setting.
func NewSetting[T comparable](key string, byDefault T, values ...T) Setting {
	s := Setting{Key: key, Default: byDefault}
	for _, v := range values {
		s.Values = append(s.Values, v)
	}
	return s
}

// Since returns the setting with its Format.
func (s Setting) Since(format int) Setting {
	s.Format = format
	return s
}

// Parse reads a value, and refuses one that is not on the list.
func (s Setting) Parse(data json.RawMessage) (any, error) {
	into := reflect.New(reflect.TypeOf(s.Default))
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](json.Unmarshal(data, into.Interface())); ok {
		wrong.Field = s.Key
		return nil, refusal.FromJSON(wrong)
	}
	value := into.Elem().Interface()
	if !slices.Contains(s.Values, value) {
		return nil, refusal.Malformed.Because("%s must be one of %v", s.Key, s.Values)
	}
	return value, nil
}

// Choices holds the values of settings, by key.
type Choices map[string]any

// Chosen returns a setting's value.
func Chosen[T any](c Choices, s Setting) T {
	if value, set := c[s.Key]; set {
		return value.(T)
	}
	return s.Default.(T)
}
