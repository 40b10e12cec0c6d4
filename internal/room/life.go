package room

import (
	"time"

	"wavelength/internal/refusal"
)

// Keep is how long an idle room is kept, before and after its first game.
type Keep struct{ Unplayed, Played time.Duration }

// Played tells whether the room has, or has had, a game.
func (s *State) Played() bool { return s.Game != nil || s.PastRounds > 0 }

// Abandoned tells whether everyone has left. A big screen's room that nobody has joined yet is not.
func (s *State) Abandoned() bool { return len(s.Players) == 0 && s.Serial > 0 }

func (s *State) keepSeconds(keep Keep) int {
	if s.Played() {
		return int(keep.Played.Seconds())
	}
	return int(keep.Unplayed.Seconds())
}

// Deleted tells whether this change asks for the room, and all that it stored, to be deleted.
func (s *State) Deleted() bool { return s.deleted }

func deleteRoom(c call) error {
	c.deleted = true
	return nil
}

// notStandIn keeps what cannot be undone for the real host.
func notStandIn(c call) error { return unless(c.StandInFor == "", refusal.NotHost) }
