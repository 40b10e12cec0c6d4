package hub_test

import (
	"strings"
	"testing"
	"time"

	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/store"
	"wavelength/internal/wire"
	"wavelength/test/testkit"
)

func (n *night) playOneRoundAndEnd() {
	_, guessers, _ := n.toGuess("party")
	guessers[0].act("confirm", fields{"pos": 500})
	n.players[0].act("end", nil)
}

func TestARoomKeepsItsLastHundredGamesThroughRematchesAndARestart(t *testing.T) {
	play(t, 2, func(n *night) {
		for range room.KeptGames + 1 {
			n.playOneRoundAndEnd()
		}
		n.players[0].act("start", nil)
		n.restart(time.Hour)
		for number, want := range map[int]error{1: refusal.NoSuchGame, 2: nil, 101: nil, 102: refusal.NoSuchGame} {
			entry, _, state, err := n.hub.Finished(n.snapshot(), number, n.hub.Env())
			testkit.Equal(n, "error", err, want)
			if want == nil {
				testkit.Equal(n, "a game that is over", entry.Number == number && strings.Contains(string(state), `"phase":"over"`), true)
			}
		}
		testkit.Must(n, n.hub.Read(n.code, func(s *room.State) { testkit.Equal(n, "games played", s.ShownStandings().Players[0].Games, 101) }))
		testkit.Equal(n, "the store and the room keep as many", store.KeptGames, room.KeptGames)
	})
}

func TestAGameWhoseEndCannotBeSavedIsNotRecorded(t *testing.T) {
	play(t, 2, func(n *night) {
		n.toGuess("party")
		n.disk.failSaves.Store(true)
		refused(n, n.players[0].try("end", nil), refusal.NotSaved)
		n.disk.failSaves.Store(false)
		_, _, _, err := n.hub.Finished(n.snapshot(), 1, n.hub.Env())
		refused(n, err, refusal.NoSuchGame)
		n.players[0].act("end", nil)
		_, _, _, err = n.hub.Finished(n.snapshot(), 1, n.hub.Env())
		testkit.Must(n, err)
	})
}

func TestTheHostDeletesARoomAndAllThatItStored(t *testing.T) {
	play(t, 2, func(n *night) {
		n.playOneRoundAndEnd()
		tv := n.watch("")
		refused(n, n.players[1].try("deleteRoom", nil), refusal.NotHost)
		n.players[0].act("deleteRoom", fields{"id": "delete"})
		testkit.Equal(n, "the host's answer", n.players[0].last("ack").ID, "delete")
		for _, p := range append(n.players, tv) {
			testkit.Equal(n, "why it closed", p.last("error").Reason, refusal.RoomDeleted.Reason)
			testkit.Equal(n, "close code", p.closeCode(), wire.CloseStop)
		}
		refused(n, n.hub.Read(n.code, func(*room.State) {}), refusal.RoomNotFound)
		_, err := n.disk.ReadGame(n.Context(), n.code, 1)
		testkit.Equal(n, "its game", err, store.ErrNotFound)
	})
}

func TestWhenTheServerIsFullARoomThatEveryoneLeftMakesWay(t *testing.T) {
	play(t, 1, func(n *night) {
		n.hub.MaxRooms = 1
		create := func() error { return n.hub.Create("", func(*room.State, room.Env) error { return nil }) }
		refused(n, create(), refusal.ServerFull)
		n.players[0].act("leave", nil)
		testkit.Must(n, create())
		refused(n, n.hub.Read(n.code, func(*room.State) {}), refusal.RoomNotFound)
		refused(n, create(), refusal.ServerFull)
	})
}
