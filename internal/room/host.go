package room

import (
	"slices"

	"wavelength/internal/refusal"
)

// settleHost lets the longest-seated present player stand in for a host who is
// away, and gives hosting back when that host returns.
func (s *State) settleHost() {
	if len(s.Players) == 0 {
		// Nobody would be left to unlock the room.
		s.Host, s.StandInFor, s.Locked, s.Admitting = "", "", false, false
		return
	}
	switch creator := s.player(s.StandInFor); {
	case creator == nil:
		s.StandInFor = ""
	case creator.Present || s.player(s.Host) == nil:
		s.Host, s.StandInFor = creator.ID, ""
	}
	firstPresent := slices.IndexFunc(s.Players, func(p Player) bool { return p.Present })
	switch host := s.player(s.Host); {
	case host == nil:
		s.Host = s.Players[max(firstPresent, 0)].ID
	case !host.Present && firstPresent >= 0 && s.allowsStandIn():
		if s.StandInFor == "" {
			s.StandInFor = host.ID
		}
		s.Host = s.Players[firstPresent].ID
	}
}

// allowsStandIn is false in a safe room, where a pupil must not take over when the teacher's laptop sleeps.
func (s *State) allowsStandIn() bool { return !s.overDays() && !s.Settings.Safe }

func (c call) hosts() bool { return c.actor != "" && host(c) == nil }

// makeHost hands over for good. A stand-in hands over only the standing in.
func makeHost(c call) error {
	p := c.player(c.fields.Player)
	if p == nil {
		return refusal.UnknownPlayer
	}
	c.Host = p.ID
	return unless(p.Present || c.overDays(), refusal.PlayerAway)
}

func freeSeats(c call) error {
	c.unseat(false, func(p Player) bool { return !p.Present && p.ID != c.StandInFor })
	return nil
}

func lock(c call) (err error) {
	c.Locked, err = c.switchedOn()
	return err
}
