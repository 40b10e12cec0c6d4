package patch_test

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"wavelength/internal/wire/patch"
	"wavelength/test/testkit/gametest"
)

// anyValue draws from few values, so that two documents have much in common.
func anyValue(dice *rand.Rand, depth int) any {
	switch kind := dice.IntN(3); {
	case depth == 0 || kind == 0:
		return []any{nil, true, 1.0, 2.0, "a", "a text that is long enough to be worth keeping, with \" and <é>"}[dice.IntN(6)]
	case kind == 1:
		return anyObject(dice, depth)
	}
	list := []any{}
	for range dice.IntN(7) {
		list = append(list, anyValue(dice, depth-1))
	}
	return list
}

func anyObject(dice *rand.Rand, depth int) map[string]any {
	object := map[string]any{}
	for range dice.IntN(6) {
		object[[]string{"a", "b", "0", "c/d", "~1", "\"é<"}[dice.IntN(6)]] = anyValue(dice, depth-1)
	}
	return object
}

func TestAPatchTurnsAnyDocumentIntoAnyOther(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 3000 {
		want := anyObject(dice, 4)
		before, _ := json.Marshal(anyObject(dice, 4))
		after, _ := json.Marshal(want)
		ops := patch.Between(string(before), string(after)).JSON()
		patched, err := patch.Apply(before, []byte(ops))
		gametest.Is(t, err, nil)
		var got map[string]any
		gametest.Is(t, json.Unmarshal(patched, &got), nil)
		gametest.Equal(t, string(before)+" with "+ops, got, want)
	}
}

func TestAListThatSlidesCostsOnlyItsEnds(t *testing.T) {
	const kept = `"a line of chat that is long enough to be worth keeping"`
	gametest.Equal(t, "patch", patch.Between(`{"chat":[1,`+kept+`]}`, `{"chat":[`+kept+`,2]}`).JSON(),
		`[{"op":"remove","path":"/chat/0"},{"op":"add","path":"/chat/1","value":2}]`)
}
