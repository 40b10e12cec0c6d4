package room_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

func TestHostingReturnsWithTheCreator(t *testing.T) {
	p := lobby(t, 4)
	hosts := func() [2]string { return [2]string{p.view("").Host, p.view("").StandInFor} }
	p.setPresent(false, "p1", "p2")
	gametest.Equal(t, "while away", hosts(), [2]string{"p3", "p1"})
	p.restart()
	p.do("p3", action{Type: room.MakeHost, Player: "p4"})
	p.do("p4", move(room.Leave))
	gametest.Equal(t, "after two stand-ins", hosts(), [2]string{"p3", "p1"})
	p.setPresent(false, "p3")
	p.setPresent(true, "p1", "p2")
	gametest.Equal(t, "on returning", hosts(), [2]string{"p1", ""})
}

func TestHostingDoesNotReturnToACreatorWhoGaveItAwayOrLeft(t *testing.T) {
	for _, giveUp := range []action{{Type: room.MakeHost, Player: "p2"}, move(room.Leave)} {
		p := lobby(t, 3)
		p.do("p1", giveUp)
		p.join("Ana")
		p.setPresent(false, "p1")
		p.setPresent(true, "p1")
		gametest.Equal(t, "host", p.Host, "p2")
	}
}

func TestAStandInCannotRemoveTheCreator(t *testing.T) {
	p := lobby(t, 3)
	p.setPresent(false, "p1", "p3")
	p.refused("p2", action{Type: room.Remove, Player: "p1"}, refusal.StandIn)
	p.do("p2", move(room.FreeSeats))
	gametest.Equal(t, "players", p.everyone(), []string{"p1", "p2"})
}

func TestSomeoneWhoComesBackWithTheSameBrowserIsTheSamePerson(t *testing.T) {
	p := playing(t, 3, `{"mode":"party"}`)
	p.playTo(desk.Guessing)
	before := p.seat("p1")
	p.do("p1", move(room.Leave))
	gametest.Equal(t, "the psychic's name", p.dialView().Round.PsychicName, "Ana")
	gametest.Equal(t, "left", p.view("").Left, []game.Seat{{ID: "p1", Name: "Ana", Team: game.Group, Face: before.Face}})
	p.restart()

	gametest.Equal(t, "id", p.joinFrom("Ana", "Annie"), "p1")
	gametest.Equal(t, "face, left and silent", []any{p.seat("p1").Face, len(p.view("").Left), p.view("p1").Silent}, []any{before.Face, 0, true})
	gametest.Equal(t, "the old token works", p.Admits(before.TokenHash), false)
	again, err := p.tryJoin("Annie", keyOf("Ana"))
	gametest.Is(t, err, nil)
	gametest.Equal(t, "a repeated join's seat", p.Actor(room.HashToken(again.Token)), "p1")
	for _, psychic := range []string{"p2", "p3", "p1"} {
		p.playRound()
		gametest.Equal(t, "the next psychic", p.dial().Round.Psychic, psychic)
	}
	gametest.Equal(t, "the name in the recap", p.Recap("", p.env).(shareddial.Recap).Rounds[0].Psychic, "Annie")
}

func TestThePsychicsOldBrowserSitsOutAfterTheirSeatHasMoved(t *testing.T) {
	p := playing(t, 4, `{}`)
	p.playTo(desk.Guessing)
	p.setPresent(false, "p1")
	_, err := p.tryClaim("p1")
	gametest.Is(t, err, nil)
	p.do("p2", p.wellFormed(room.Approve))
	id := p.joinFrom("Ana", "Zed")
	gametest.Equal(t, "a new, silent player", []any{id != "p1", p.view(id).Silent}, []any{true, true})
	p.playTo(shareddial.Betting)
	p.refused(id, p.wellFormed(shareddial.Bet), refusal.Silent)
}

func TestTheNewBrowserOfAMovedSeatIsKnownByItsKey(t *testing.T) {
	p := lobby(t, 2)
	p.setPresent(false, "p2")
	var claimed room.Ticket
	gametest.Is(t, p.change(func(s *room.State) (err error) { claimed, err = s.ClaimSeat("p2", keyOf("tablet"), p.env); return err }), nil)
	p.do("p1", p.wellFormed(room.Approve))
	joined, err := p.tryJoin("Bo", keyOf("tablet"))
	gametest.Is(t, err, nil)
	gametest.Equal(t, "ticket", joined, claimed)
}

func TestAHostWhoIsAloneGetsHerSeatOnANewDeviceAtOnce(t *testing.T) {
	for _, c := range []struct {
		players         int
		locked, granted bool
	}{{1, false, true}, {1, true, true}, {2, false, true}, {2, true, false}} {
		p := lobby(t, c.players)
		p.do("p1", action{Type: room.Lock, On: &c.locked})
		p.setPresent(false, p.everyone()...)
		token, err := p.tryClaim("p1")
		gametest.Is(t, err, nil)
		gametest.Equal(t, "granted", p.Actor(token) == "p1", c.granted)
	}
}

func TestNoRoundWaitsForOrDealsToSomeoneWhoSitsOut(t *testing.T) {
	p := playing(t, 3, `{"mode":"party"}`)
	p.do("p1", action{Type: room.SitOut, On: new(true)})
	for range 4 {
		p.playTo(desk.Guessing)
		gametest.Equal(t, "in the round", slices.Contains(append(p.view("").Waiting, p.dial().Round.Psychic), "p1"), false)
		p.refused("p1", p.wellFormed(shareddial.Confirm), refusal.SittingOut)
		p.playRound()
	}
	gametest.Equal(t, "host", p.Host, "p1")
	p.do("p1", action{Type: room.SitOut, On: new(false)})
	p.playRound()
	gametest.Equal(t, "psychic", p.dial().Round.Psychic, "p1")
}

func TestEveryoneHasADifferentFaceThatATapChanges(t *testing.T) {
	p := seeded(t, 1)
	for i := range 160 {
		if i >= game.MaxPlayers {
			p.do(p.Players[i%7+1].ID, move(room.Leave))
		}
		id := p.join("Player " + strconv.Itoa(i))
		if was := p.seat(id).Face; i%3 == 0 {
			p.do(id, move(room.ChangeFace))
			gametest.Equal(t, "changed", p.seat(id).Face != was, true)
			p.do(id, action{Type: room.ChangeFace, Face: p.Players[0].Face})
		}
	}
	faces := map[int]bool{}
	for _, seat := range p.view("").Players {
		faces[seat.Face] = seat.Face >= 1 && seat.Face <= room.Faces
		gametest.Equal(t, "a face that the page can draw", faces[seat.Face], true)
	}
	gametest.Equal(t, "different faces", len(faces), game.MaxPlayers)
	p.refused("p1", action{Type: room.ChangeFace, Face: room.Faces + 1}, refusal.Malformed)
}

func TestAShuffleAlwaysChangesTheTeams(t *testing.T) {
	for players := 1; players <= 5; players++ {
		p := lobby(t, players)
		team := func(team game.Team) string {
			return inJSON(p.seated(func(s room.Player) bool { return s.Team == team }))
		}
		for range 30 {
			coral, teal := team(game.Coral), team(game.Teal)
			p.do("p1", move(room.Shuffle))
			if players > 1 && team(game.Coral) == coral || players > 2 && team(game.Coral) == teal {
				t.Fatalf("%s stayed together", team(game.Coral))
			}
		}
	}
}

func (p *party) savedFormat() int {
	var saved struct{ Format int }
	state, _ := p.saved()
	gametest.Is(p.t, json.Unmarshal(state, &saved), nil)
	return saved.Format
}

func TestARoomIsSavedInTheLowestFormatThatHoldsIt(t *testing.T) {
	for _, mode := range []string{"teams", "coop", "party", "numbers"} {
		p := playing(t, 4, `{"mode":"`+mode+`"}`)
		p.observe = func(*room.State) { gametest.Equal(t, mode, p.savedFormat(), 1) }
		p.playRound()
		p.playRound()
	}
	for name, useSomethingNew := range map[string]func(*party){
		"sitting out":   func(p *party) { p.do("p2", action{Type: room.SitOut, On: new(true)}) },
		"a chosen face": func(p *party) { p.do("p2", move(room.ChangeFace)) },
		"a new token":   func(p *party) { p.do("p2", move(room.Leave)); p.join("Bo") },
		"held chat":     func(p *party) { p.do("p2", p.wellFormed(room.Say)) },
	} {
		p := playing(t, 4, `{"mode":"numbers"}`)
		useSomethingNew(p)
		gametest.Equal(t, name, p.savedFormat(), 2)
	}
}
