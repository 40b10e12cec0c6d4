package game

import (
	"encoding/json"
	"slices"

	"wavelength/internal/refusal"
)

// Move is the type of an action.
type Move string

// The moves that several games share.
const (
	Clue Move = "clue"
	Next Move = "next"
	Pass Move = "pass"
	End  Move = "end"
	// Void is the host's way to skip a clue.
	Void Move = "void"
	// Drag is a LiveDial's move. It has no id, and never reaches Apply.
	Drag Move = "dial"
)

// Phase is a step of a game.
type Phase string

// The phases that all modes share.
const (
	Lobby  Phase = "lobby"
	Reveal Phase = "reveal"
	Over   Phase = "over"
)

// Decode reads a move's fields from a client's message.
func Decode[Fields any](message json.RawMessage) (Fields, error) {
	var fields Fields
	if err := json.Unmarshal(message, &fields); err != nil {
		return fields, refusal.FromJSON(err)
	}
	return fields, nil
}

// During refuses a move outside its phases, as too late or too soon. order lists a round's phases.
func During(order []Phase, now Phase, phases ...Phase) error {
	switch {
	case slices.Contains(phases, now):
		return nil
	case slices.Index(order, now) > slices.Index(order, phases[len(phases)-1]):
		return refusal.TooLate
	}
	return refusal.NotNow
}

// Only refuses a player unless the move is theirs.
func Only(theirs bool) error {
	if !theirs {
		return refusal.NotYourTurn
	}
	return nil
}

// Unless turns a refusal that may be nil into an error that may be nil.
func Unless(blocked *refusal.Error) error {
	if blocked == nil {
		return nil
	}
	return blocked
}
