package game_test

import (
	"errors"
	"slices"
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

func TestPresentListsThoseHereInSeatOrder(t *testing.T) {
	seats := game.Table{Seats: []game.Seat{
		{ID: "a", Team: game.Coral, Present: true},
		{ID: "b", Team: game.Teal, Present: true},
		{ID: "c", Team: game.Coral},
		{ID: "d", Team: game.Coral, Present: true},
	}}
	if got := seats.Present(game.Coral); !slices.Equal(got, []string{"a", "d"}) {
		t.Errorf("Coral: %v", got)
	}
	if got := seats.Present(game.Group, "a"); !slices.Equal(got, []string{"b", "d"}) {
		t.Errorf("everyone but a: %v", got)
	}
	if !seats.Has("c") || seats.Has("e") || seats.Has("") {
		t.Error("only a seated player, away or not, has a seat")
	}
}

func TestALateMoveIsStaleAndAnEarlyOneIsNotAllowed(t *testing.T) {
	order := []game.Phase{"first", "second", "third", "fourth"}
	for now, want := range map[game.Phase]error{"first": refusal.NotNow, "second": nil, "third": nil, "fourth": refusal.TooLate} {
		if got := game.During(order, now, "second", "third"); !errors.Is(got, want) {
			t.Errorf("in %s: got %v, want %v", now, got, want)
		}
	}
}
