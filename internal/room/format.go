package room

import "wavelength/internal/game"

// Format is the newest version of a saved room that this program reads.
const Format = 2

// format is the lowest version that holds the room, so that a room which uses
// nothing new still opens in an older release.
//
// A newer version is needed if the older program would play the room wrongly,
// show a secret, or lose something that a player chose. What only improves a
// recap, such as who turned the dial, needs none.
func (s *State) format() int {
	format := max(1, s.Settings.format)
	if g, ok := s.Game.(game.Versioned); ok {
		format = max(format, g.Format())
	}
	newSeat := s.ChoseFace || s.find(func(p *Player) bool { return p.Out || p.Issue > 0 }) != nil
	guarded := len(s.Barred) > 0 || s.Admitting || s.WatchByLinkOnly || s.HoldSeconds > 0
	newCards := s.Own != s.SavedCards || len(s.Marks.Retired) > 0
	if newSeat || guarded || newCards || s.Group != "" || len(s.chatFor("")) < len(s.Chat) {
		format = max(format, 2)
	}
	return format
}
