// Package patch finds what changed between two JSON documents, as a JSON Patch (RFC 6902).
// It compares bytes and decodes nothing, because it runs for every viewer at every move.
package patch

import (
	"slices"
	"strconv"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/tidwall/gjson"
)

// Ops is a patch's operations, each followed by a comma. Patches to different fields can be joined by appending.
type Ops []byte

// Between returns the operations that turn one object into another. Both must come from encoding/json.
func Between(before, after string) Ops {
	return Ops(nil).object("", gjson.Parse(before), gjson.Parse(after))
}

// JSON returns the patch.
func (o Ops) JSON() string { return "[" + strings.TrimSuffix(string(o), ",") + "]" }

// Apply returns a document with a patch applied.
func Apply(document, patch []byte) ([]byte, error) {
	ops, err := jsonpatch.DecodePatch(patch)
	if err != nil {
		return nil, err
	}
	return ops.Apply(document)
}

func (o Ops) with(op, path, value string) Ops {
	o = append(append(append(append(o, `{"op":"`...), op...), `","path":"`...), path...)
	if o = append(o, '"'); value != "" {
		o = append(append(o, `,"value":`...), value...)
	}
	return append(o, "},"...)
}

// value describes a change piece by piece, unless replacing the whole value is shorter.
func (o Ops) value(path string, before, after gjson.Result) Ops {
	var pieces Ops
	switch {
	case before.Raw == after.Raw:
		return o
	case before.IsObject() && after.IsObject():
		pieces = o.object(path, before, after)
	case before.IsArray() && after.IsArray():
		pieces = o.array(path, before.Array(), after.Array())
	}
	const opBytes = len(`{"op":"replace","path":"","value":},`)
	if pieces != nil && len(pieces)-len(o) <= opBytes+len(path)+len(after.Raw) {
		return pieces
	}
	return o.with("replace", path, after.Raw)
}

var pathEscapes = strings.NewReplacer("~", "~0", "/", "~1")

func (o Ops) object(path string, before, after gjson.Result) Ops {
	pathOf := func(key gjson.Result) string { return path + "/" + pathEscapes.Replace(key.Raw[1:len(key.Raw)-1]) }
	type field struct{ key, value gjson.Result }
	var old []field
	for key, value := range before.ForEach {
		old = append(old, field{key, value})
	}
	// Keys keep their order, so the search nearly always ends at the first one.
	for key, value := range after.ForEach {
		i := slices.IndexFunc(old, func(f field) bool { return f.key.Raw == key.Raw })
		if i < 0 {
			o = o.with("add", pathOf(key), value.Raw)
			continue
		}
		if old[i].value.Raw != value.Raw {
			o = o.value(pathOf(key), old[i].value, value)
		}
		old[i] = old[0]
		old = old[1:]
	}
	for _, gone := range old {
		o = o.with("remove", pathOf(gone.key), "")
	}
	return o
}

// array keeps the items that both lists have, so a list that slides, as the chat does, costs only its ends.
func (o Ops) array(path string, before, after []gjson.Result) Ops {
	inBefore, inAfter := setOf(before), setOf(after)
	for at := 0; len(before) > 0 || at < len(after); {
		here := path + "/" + strconv.Itoa(at)
		switch {
		case len(before) > 0 && at < len(after) && (before[0].Raw == after[at].Raw || !inAfter[before[0].Raw] && !inBefore[after[at].Raw]):
			o, before, at = o.value(here, before[0], after[at]), before[1:], at+1
		case at == len(after) || len(before) > 0 && !inAfter[before[0].Raw]:
			o, before = o.with("remove", here, ""), before[1:]
		default:
			o, at = o.with("add", here, after[at].Raw), at+1
		}
	}
	return o
}

func setOf(items []gjson.Result) map[string]bool {
	set := make(map[string]bool, len(items))
	for _, item := range items {
		set[item.Raw] = true
	}
	return set
}
