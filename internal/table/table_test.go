package table_test

import (
	"errors"
	"slices"
	"testing"

	"wavelength/internal/refusal"
	"wavelength/internal/table"
)

func TestPresentListsThoseHereInSeatOrder(t *testing.T) {
	seats := table.Table{Seats: []table.Seat{
		{ID: "a", Team: table.Coral, Present: true},
		{ID: "b", Team: table.Teal, Present: true},
		{ID: "c", Team: table.Coral},
		{ID: "d", Team: table.Coral, Present: true},
	}}
	if got := seats.Present(table.Coral); !slices.Equal(got, []string{"a", "d"}) {
		t.Errorf("Coral: %v", got)
	}
	if got := seats.Present(table.Group, "a"); !slices.Equal(got, []string{"b", "d"}) {
		t.Errorf("everyone but a: %v", got)
	}
	if !seats.Has("c") || seats.Has("e") || seats.Has("") {
		t.Error("only a seated player, away or not, has a seat")
	}
}

func TestALateMoveIsStaleAndAnEarlyOneIsNotAllowed(t *testing.T) {
	order := []table.Phase{"first", "second", "third", "fourth"}
	for now, want := range map[table.Phase]error{"first": refusal.NotNow, "second": nil, "third": nil, "fourth": refusal.TooLate} {
		if got := table.During(order, now, "second", "third"); !errors.Is(got, want) {
			t.Errorf("in %s: got %v, want %v", now, got, want)
		}
	}
}
