package refusal_test

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"wavelength/internal/refusal"
)

func TestEveryRefusalHasAReasonOfItsOwnAndASentence(t *testing.T) {
	name, seen := regexp.MustCompile(`^[a-z]+(_[a-z]+)*$`), map[string]bool{}
	for _, e := range refusal.All {
		if seen[e.Reason] || !name.MatchString(e.Reason) || !name.MatchString(e.Code) || !strings.HasSuffix(e.Message, ".") {
			t.Errorf("badly formed or repeated: %+v", *e)
		}
		seen[e.Reason] = true
	}
}

func TestDetailsKeepTheReasonAndLeaveTheCatalogueAlone(t *testing.T) {
	before := *refusal.TooLong
	got := refusal.TooLong.At(24).Because("in %s", "name")
	if got.Message != "That is too long: the limit is 24 characters: in name." || got.Limit != 24 {
		t.Errorf("got %+v", *got)
	}
	if !errors.Is(got, refusal.TooLong) || errors.Is(got, refusal.Malformed) || *refusal.TooLong != before {
		t.Error("a detailed refusal must match its own entry, and only that")
	}
}

func TestClientsAreNotToldTheServersOwnErrors(t *testing.T) {
	if got := refusal.From(errors.New("disk on fire")); !errors.Is(got, refusal.Unavailable) || strings.Contains(got.Message, "fire") {
		t.Errorf("got %+v", *got)
	}
	if got := refusal.From(fmt.Errorf("joining: %w", refusal.RoomLocked)); !errors.Is(got, refusal.RoomLocked) {
		t.Errorf("got %+v", *got)
	}
}
