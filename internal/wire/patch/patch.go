// Package patch finds what changed between two JSON documents, as a JSON Patch (RFC 6902).
// It compares bytes and decodes nothing, because it runs for every viewer at every move.
package patch

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/tidwall/gjson"
)

// Ops is a patch's operations, each followed by a comma. Patches to different fields can be concatenated.
type Ops []byte

// Differ finds patches, and remembers them. The viewers of one move see mostly the
// same changes, so each is worked out once. A nil Differ remembers nothing.
type Differ map[change]Ops

type change struct{ path, before, after string }

// Between returns the operations that turn one object into another. Both must come from encoding/json.
func (d Differ) Between(before, after string) Ops { return d.ops(change{"", before, after}) }

// Between is Differ.Between for one pair of objects.
func Between(before, after string) Ops { return Differ(nil).Between(before, after) }

// JSON returns the patch.
func (o Ops) JSON() string { return string(Append(nil, o)) }

// Append adds the parts to text, as one patch.
func Append(text []byte, parts ...Ops) []byte {
	text = append(text, '[')
	for _, ops := range parts {
		text = append(text, ops...)
	}
	return append(bytes.TrimSuffix(text, []byte(",")), ']')
}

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

// ops describes a change piece by piece, unless replacing the whole value is shorter.
func (d Differ) ops(c change) Ops {
	if c.before == c.after {
		return nil
	}
	ops, known := d[c]
	if known {
		return ops
	}
	switch c.before[:1] + c.after[:1] {
	case "{{":
		ops = d.object(c)
	case "[[":
		ops = d.array(c)
	}
	const opBytes = len(`{"op":"replace","path":"","value":},`)
	if c.path != "" && (ops == nil || len(ops) > opBytes+len(c.path)+len(c.after)) {
		ops = Ops(nil).with("replace", c.path, c.after)
	}
	if d != nil {
		d[c] = ops
	}
	return ops
}

var pathEscapes = strings.NewReplacer("~", "~0", "/", "~1")

func (d Differ) object(c change) (o Ops) {
	pathOf := func(key string) string { return c.path + "/" + pathEscapes.Replace(key[1:len(key)-1]) }
	type field struct{ key, value string }
	old := make([]field, 0, 32)
	for key, value := range gjson.Parse(c.before).ForEach {
		old = append(old, field{key.Raw, value.Raw})
	}
	// Keys keep their order, so the search nearly always ends at the first one.
	for key, value := range gjson.Parse(c.after).ForEach {
		i := slices.IndexFunc(old, func(f field) bool { return f.key == key.Raw })
		if i < 0 {
			o = o.with("add", pathOf(key.Raw), value.Raw)
			continue
		}
		if old[i].value != value.Raw {
			o = append(o, d.ops(change{pathOf(key.Raw), old[i].value, value.Raw})...)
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
func (d Differ) array(c change) (o Ops) {
	before, inBefore := items(c.before)
	after, inAfter := items(c.after)
	for at := 0; len(before) > 0 || at < len(after); {
		here := c.path + "/" + strconv.Itoa(at)
		switch {
		case len(before) > 0 && at < len(after) && (before[0] == after[at] || !inAfter[before[0]] && !inBefore[after[at]]):
			o, before, at = append(o, d.ops(change{here, before[0], after[at]})...), before[1:], at+1
		case at == len(after) || len(before) > 0 && !inAfter[before[0]]:
			o, before = o.with("remove", here, ""), before[1:]
		default:
			o, at = o.with("add", here, after[at]), at+1
		}
	}
	return o
}

func items(array string) (list []string, has map[string]bool) {
	has = map[string]bool{}
	for _, item := range gjson.Parse(array).ForEach {
		list, has[item.Raw] = append(list, item.Raw), true
	}
	return list, has
}
