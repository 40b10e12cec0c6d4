package room

import (
	"wavelength/internal/cards/filter"
	"wavelength/internal/refusal"
)

// checkWords is the safe room's word filter.
func (s *State) checkWords(text string) error {
	return unless(!s.Settings.Safe || !filter.Rude(text, s.Settings.Language), refusal.Rude)
}

// makeSafe clears what was typed before the room was safe.
func (s *State) makeSafe() {
	s.Chat = nil
	mend := func(id string, name *string) {
		if s.checkWords(*name) != nil {
			*name = "#" + id[1:]
		}
	}
	for i, p := range s.Players {
		mend(p.ID, &s.Players[i].Name)
	}
	for i, d := range s.Departed {
		mend(d.ID, &s.Departed[i].Name)
	}
}

func (s *State) chatOff() bool { return s.ChatOff || s.Settings.Safe }

func hostIfSafe(c call) error {
	if c.Settings.Safe {
		return host(c)
	}
	return nil
}

func notSafe(c call) error { return unless(!c.Settings.Safe, refusal.NotNow) }
