package text_test

import (
	"strings"
	"testing"

	"wavelength/internal/text"
)

func TestCleanLeavesOneVisibleLine(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ana \t\n María ":    "Ana María",
		"Jose\u0301":           "José",
		"a\u00a0b\u2028c":      "a b c",
		"A\x00n\x1ba":          "Ana",
		"\u202eAna\u202c":      "Ana",
		"A\u200bn\u00ada":      "Ana",
		"bad\xff":              "bad\ufffd",
		"Sam \u200d":           "Sam",
		"\u3164 Sam \u2800":    "Sam",
		"\u200d\u2800 \u3164":  "",
		"👩\u200d🚀 ❤\ufe0f":     "👩\u200d🚀 ❤\ufe0f",
		"<b>&amp;</b> =SUM(1)": "<b>&amp;</b> =SUM(1)",
	} {
		if got := text.Clean(typed); got != want || text.Clean(got) != got {
			t.Errorf("Clean(%q) = %q, then %q; want %q", typed, got, text.Clean(got), want)
		}
	}
}

func TestTextsThatReadAlikeShareAKey(t *testing.T) {
	for _, typed := range []string{"sam ", "SAM", "Ｓａｍ", "S\u200dam", "Sam \u200d", "\u3164 Sam", "Sam\ufe0f"} {
		if got := text.Key(typed); got != text.Key("Sam") {
			t.Errorf("Key(%q) = %q, want that of Sam", typed, got)
		}
	}
	if text.Key("Straße") != text.Key("STRASSE") {
		t.Error("Straße and STRASSE have different keys")
	}
	for _, typed := range []string{"Sám", "S am", "Sam 2"} {
		if text.Key(typed) == text.Key("Sam") {
			t.Errorf("%q has the key of Sam", typed)
		}
	}
}

func TestLengthCountsCharactersAndNotBytes(t *testing.T) {
	if got := text.Length("é波🎯"); got != 3 {
		t.Errorf("got %d, want 3", got)
	}
}

func TestAPileOfAccentsIsCutButRealWritingIsKept(t *testing.T) {
	for typed, want := range map[string]string{
		"x" + strings.Repeat("\u030a", 20) + "y": "x\u030a\u030a\u030a\u030ay",
		"น้ำที่":                                 "น้ำที่",
		"བསྒྲུབས":                                "བསྒྲུབས",
		"1\ufe0f\u20e3":                          "1\ufe0f\u20e3",
	} {
		if got := text.Clean(typed); got != want {
			t.Errorf("%q: got %q", typed, got)
		}
	}
}
