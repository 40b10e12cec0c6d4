package room

import (
	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

func unless(ok bool, err *refusal.Error) error {
	if ok {
		return nil
	}
	return err
}

func host(c call) error { return c.seats.HostOnly(c.actor) }

func noGameRunning(c call) error { return unless(c.betweenGames(), refusal.NotNow) }

func noRoundRunning(c call) error {
	g, ok := c.Game.(game.TeamPlay)
	return unless(!ok || g.BetweenRounds(), refusal.NotNow)
}

func readyToStart(c call) error { return game.Unless(c.startBlocked(c.seats, c.env)) }

func mayAddCards(c call) error {
	if c.Settings.GuestCards {
		return nil
	}
	return host(c)
}

func notSilenced(c call) error { return unless(c.OneDevice || !c.silenced(c.actor), refusal.Silent) }

func chatOn(c call) error { return unless(!c.chatOff() && !c.OneDevice, refusal.ChatOff) }

func onOneDevice(c call) error { return unless(c.OneDevice, refusal.NotNow) }

func someMayBeAway(c call) error { return unless(!c.overDays(), refusal.NotNow) }

func onOwnDevices(c call) error { return unless(!c.OneDevice, refusal.NotNow) }

// mayRename leaves the host able to mend another's name while she is the psychic.
func mayRename(c call) error {
	if c.fields != nil && c.fields.Player != "" && c.fields.Player != c.actor {
		return nil
	}
	return notSilenced(c)
}
