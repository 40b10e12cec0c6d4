package room

import (
	"math/rand/v2"
	"slices"
	"strings"

	"wavelength/internal/refusal"
)

// WatchCodeLength tells a watch code from a room's code, and makes it too long to guess.
const WatchCodeLength = 12

// IsWatchCode tells which kind a code from ParseCode is.
func IsWatchCode(code string) bool { return len(code) == WatchCodeLength }

// GiveWatchCode gives the room a watch code, in place of any that it had.
func (s *State) GiveWatchCode(rng *rand.Rand) {
	code := s.Code
	for strings.Contains(code, s.Code) {
		code = NewCode(WatchCodeLength, rng)
	}
	s.Audience = &Audience{code, s.Audience.Watchers}
}

func watchByLinkOnly(c call) (err error) {
	c.WatchByLinkOnly, err = c.switchedOn()
	return err
}

// CheckWatcher tells whether a browser may watch through a code of either kind.
func (s *State) CheckWatcher(code, key string) error {
	switch {
	case IsWatchCode(code) && code != s.Audience.WatchCode:
		return refusal.WatchLinkReplaced
	case !IsWatchCode(code) && s.WatchByLinkOnly:
		return refusal.WatchLinkNeeded
	}
	return s.checkKey(key)
}

// SameWatchersAs tells whether CheckWatcher answers as it did in an earlier state.
func (s *State) SameWatchersAs(before *State) bool {
	return s.Audience.WatchCode == before.Audience.WatchCode && s.WatchByLinkOnly == before.WatchByLinkOnly &&
		slices.EqualFunc(s.Barred, before.Barred, func(a, b barring) bool { return a.ID == b.ID })
}

// Through returns JSON about the room as it is served through a code. A watch code takes the place of the
// room's own, which is also masked wherever a player has typed it.
func (s *State) Through(code, data string) string {
	if !IsWatchCode(code) {
		return data
	}
	const mask = "••••"
	lower := strings.ToLower(s.Code)
	// Quotes in people's text are escaped, so the first pair matches only the field.
	return strings.NewReplacer(
		`"code":"`+s.Code+`"`, `"code":"`+code+`","watchLink":true`, s.Code, mask, lower, mask, s.Code[:1]+lower[1:], mask,
	).Replace(data)
}
