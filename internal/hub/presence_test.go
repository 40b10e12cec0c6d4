package hub_test

import (
	"testing"
	"time"

	"wavelength/internal/hub"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/wire"
	"wavelength/test/testkit"
)

func TestAPlayerIsAwayAfterFifteenSecondsAndBackAtOnce(t *testing.T) {
	play(t, 2, func(n *night) {
		host, guest := n.players[0], n.players[1]
		host.drop()
		n.pass(15*time.Second - time.Millisecond)
		testkit.Equal(n, "present just before", guest.sees(host), true)
		n.pass(time.Millisecond)
		testkit.Equal(n, "present at 15 s", guest.sees(host), false)
		testkit.Equal(n, "host", guest.state().Host, guest.ticket.PlayerID)

		back := n.connect(host.ticket)
		testkit.Equal(n, "present again", guest.sees(host), true)
		testkit.Equal(n, "seat", back.state().You, host.ticket.PlayerID)
		testkit.Equal(n, "host afterwards", back.state().Host, host.ticket.PlayerID)
	})
}

func TestGraceRunsFromWhenASilentSocketWasLastHeard(t *testing.T) {
	play(t, 2, func(n *night) {
		n.pass(time.Minute)
		n.players[1].Detach(time.Now().Add(-20 * time.Second))
		n.pass(0)
		testkit.Equal(n, "present", n.players[0].sees(n.players[1]), false)
	})
}

func TestSomeoneWhoJoinsAndNeverConnectsGoesAway(t *testing.T) {
	play(t, 1, func(n *night) {
		id := n.join("Ghost").PlayerID
		testkit.Equal(n, "present at first", n.players[0].state().Player(id).Present, true)
		n.pass(hub.Grace)
		testkit.Equal(n, "present later", n.players[0].state().Player(id).Present, false)
	})
}

func TestAReloadChangesNothingForTheOthers(t *testing.T) {
	play(t, 2, func(n *night) {
		before := len(n.players[0].got("state"))
		n.players[1].drop()
		n.pass(5 * time.Second)
		n.connect(n.players[1].ticket)
		n.pass(time.Hour)
		testkit.Equal(n, "states", len(n.players[0].got("state")), before)
	})
}

func TestAnOldSocketsCloseDoesNotMarkAReturnedPlayerAway(t *testing.T) {
	play(t, 2, func(n *night) {
		old := n.players[1]
		n.pass(time.Minute)
		n.connect(old.ticket)
		old.Detach(time.Now().Add(-20 * time.Second))
		n.pass(time.Hour)
		testkit.Equal(n, "present", n.players[0].sees(old), true)
	})
}

func TestTwoTabsShareASeatUntilBothAreGone(t *testing.T) {
	play(t, 2, func(n *night) {
		first, second := n.players[1], n.connect(n.players[1].ticket)
		first.act("rename", fields{"name": "Bo"})
		testkit.Equal(n, "name in the other tab", second.state().Players[1].Name, "Bo")
		first.drop()
		n.pass(time.Minute)
		testkit.Equal(n, "present with one tab", n.players[0].sees(first), true)
		second.drop()
		n.pass(hub.Grace)
		testkit.Equal(n, "present with none", n.players[0].sees(first), false)
	})
}

func TestANinthTabReplacesTheOldest(t *testing.T) {
	play(t, 1, func(n *night) {
		oldest := n.players[0]
		for range hub.MaxSocketsPerSeat {
			testkit.Equal(n, "the oldest's close code", oldest.closeCode(), 0)
			n.connect(oldest.ticket)
		}
		testkit.Equal(n, "reason", oldest.last("error").Reason, "too_many_tabs")
		testkit.Equal(n, "close code", oldest.closeCode(), wire.CloseStop)
	})
}

func TestAConfirmationMissingOnlyFromAnAwayPlayerCompletes(t *testing.T) {
	play(t, 3, func(n *night) {
		psychic, guessers, _ := n.toGuess("coop")
		guessers[0].act("confirm", fields{"pos": 500})
		guessers[1].drop()
		n.pass(hub.Grace)
		testkit.Equal(n, "phase", psychic.state().Phase, "reveal")
	})
}

func TestNothingAdvancesWhenEveryoneDrops(t *testing.T) {
	play(t, 3, func(n *night) {
		psychic, guessers, _ := n.toGuess("coop")
		tv := n.watch("")
		guessers[0].act("confirm", fields{"pos": 500})
		for _, p := range []*phone{guessers[1], psychic, guessers[0]} {
			p.drop()
			n.pass(2 * time.Second)
		}
		n.pass(time.Hour)
		testkit.Equal(n, "anyone present", tv.sees(psychic) || tv.sees(guessers[0]) || tv.sees(guessers[1]), false)
		testkit.Equal(n, "phase", tv.state().Phase, "guess")
		testkit.Equal(n, "host", tv.state().Host, n.players[0].ticket.PlayerID)
	})
}

func TestNothingAdvancesWhenTheWiFiFailsWithoutClosingAnySocket(t *testing.T) {
	play(t, 3, func(n *night) {
		psychic, guessers, _ := n.toGuess("coop")
		tv := n.watch("")
		guessers[0].act("confirm", fields{"pos": 500})
		phones := []*phone{guessers[1], psychic, guessers[0]}
		for _, p := range phones {
			p.silentSince = time.Now()
			n.pass(4 * time.Second)
		}
		for _, p := range phones {
			n.pass(time.Until(p.silentSince.Add(20 * time.Second)))
			p.Detach(p.silentSince)
		}
		n.pass(time.Hour)
		testkit.Equal(n, "anyone present", tv.sees(psychic) || tv.sees(guessers[0]) || tv.sees(guessers[1]), false)
		testkit.Equal(n, "phase", tv.state().Phase, "guess")
		testkit.Equal(n, "host", tv.state().Host, n.players[0].ticket.PlayerID)
	})
}

func TestNobodyIsAwayBecauseTheServerWasDown(t *testing.T) {
	play(t, 2, func(n *night) {
		n.restart(time.Hour)
		testkit.Equal(n, "close code", n.players[1].closeCode(), wire.CloseRetry)
		guest := n.connect(n.players[1].ticket)
		n.pass(hub.Grace - time.Millisecond)
		testkit.Equal(n, "the host is present", guest.sees(n.players[0]), true)
		n.pass(time.Millisecond)
		testkit.Equal(n, "the host is present after a whole grace", guest.sees(n.players[0]), false)
	})
}

func TestLeavingIsAcknowledgedBeforeTheSocketCloses(t *testing.T) {
	play(t, 2, func(n *night) {
		guest := n.players[1]
		guest.act("leave", fields{"id": "bye"})
		testkit.Equal(n, "ack", guest.last("ack").ID, "bye")
		testkit.Equal(n, "close code", guest.closeCode(), wire.CloseStop)
		_, err := n.attach(guest.ticket, "")
		refused(n, err, refusal.BadToken)
	})
}

func (n *night) claim(seat *phone) *phone {
	var ticket room.Ticket
	testkit.Must(n, n.hub.Change(n.code, func(s *room.State, env room.Env) (err error) {
		ticket, err = s.ClaimSeat(seat.ticket.PlayerID, "", env)
		return err
	}))
	return n.connect(ticket)
}

func TestAnAbandonedClaimLapsesButOutlivesAReload(t *testing.T) {
	play(t, 2, func(n *night) {
		n.players[1].drop()
		n.pass(hub.Grace)
		claimant := n.claim(n.players[1])
		n.pass(time.Hour)
		claimant.drop()
		n.pass(2 * time.Second)
		claimant = n.connect(claimant.ticket)
		n.pass(time.Hour)
		testkit.Equal(n, "claims after a reload", len(n.players[0].state().Claims), 1)
		claimant.drop()
		n.pass(3 * time.Second)
		testkit.Equal(n, "claims", len(n.players[0].state().Claims), 0)

		claimant = n.claim(n.players[1])
		n.connect(n.players[1].ticket)
		testkit.Equal(n, "why the next claim ended", claimant.last("error").Reason, refusal.ClaimOwnerBack.Reason)
	})
}

func TestAClaimGetsTheSeatAndItsSecretOnlyWithTheHostsApproval(t *testing.T) {
	play(t, 3, func(n *night) {
		psychic, guessers, _ := n.toGuess("coop")
		psychic.drop()
		n.pass(hub.Grace)
		host, stranger := guessers[0], n.claim(psychic)
		testkit.Equal(n, "a claimant's seat", stranger.state().You, "")
		testkit.Equal(n, "a claimant's target", stranger.state().Round.Target, nil)
		refused(n, stranger.try("chat", fields{"text": "hi"}), refusal.NotSeated)
		host.act("deny", fields{"claim": host.state().Claims[0].ID})
		testkit.Equal(n, "close code when denied", stranger.closeCode(), wire.CloseStop)

		spare := n.claim(psychic)
		host.act("approve", fields{"claim": host.state().Claims[0].ID})
		testkit.Equal(n, "seat", spare.state().You, psychic.ticket.PlayerID)
		testkit.Equal(n, "target", *spare.state().Round.Target, *psychic.state().Round.Target)
		testkit.Equal(n, "present", host.sees(psychic), true)
		_, err := n.attach(psychic.ticket, "")
		refused(n, err, refusal.BadToken)
	})
}
