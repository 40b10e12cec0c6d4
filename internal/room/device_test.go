package room_test

import (
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

func oneDevice(t *testing.T, mode game.Mode, players int) *party {
	p := lobby(t, 1)
	p.shareDevice(names[1:players]...)
	p.configure(`{"mode":"` + string(mode) + `"}`)
	p.startWithP1()
	return p
}

func TestOneDevicePlaysEveryModeAndShowsTheSecretOnlyToWhoeverMayKnowIt(t *testing.T) {
	shownIn := map[game.Phase]bool{desk.Cluing: true, numbers.Answering: true, game.Reveal: true}
	for _, mode := range liveModes() {
		p := oneDevice(t, mode, 6)
		for p.Phase() != game.Over && p.RoundNumber() < 30 {
			v := p.view("p1")
			want := shownIn[v.Phase] || v.Phase == desk.Choosing && mode == shareddial.Party ||
				v.Phase == numbers.Agreeing && p.numbers().Round.Secret != 0
			if shown := showsSecret(v); shown != want {
				t.Fatalf("%s: %s", mode, inJSON(v))
			}
			if v.Phase != game.Reveal {
				gametest.Equal(t, "holder", v.You, v.Waiting[0])
			}
			p.step()
		}
		gametest.Equal(t, "over", p.Phase() == game.Over, mode != shareddial.Party)
	}
}

func TestOnOneDeviceOneTapLocksTheDialBetsOrAgreesForEveryone(t *testing.T) {
	p := oneDevice(t, shareddial.Teams, 8)
	p.playTo(desk.Guessing)
	p.do("p1", p.wellFormed(shareddial.Confirm))
	p.do("p1", p.wellFormed(shareddial.Bet))
	gametest.Equal(t, "phase", p.Phase(), game.Reveal)

	p = oneDevice(t, numbers.Numbers, 8)
	p.do("p1", action{Type: numbers.Propose, Roll: true})
	gametest.Equal(t, "phase after a roll", p.Phase(), numbers.Agreeing)
	p.do("p1", p.wellFormed(numbers.Agree))
	gametest.Equal(t, "phase", p.Phase(), numbers.Asking)
}

func TestAfterTheClueOneDeviceHidesTheTargetEvenWithNobodyToWaitFor(t *testing.T) {
	for name, empty := range map[string]func(*party){
		"guesser removed": func(p *party) { p.do("p1", action{Type: room.Remove, Player: "p3"}) },
		"device away":     func(p *party) { p.setPresent(false, p.everyone()...) },
	} {
		p := oneDevice(t, shareddial.Teams, 4)
		p.playTo(desk.Guessing)
		empty(p)
		shown := showsSecret(p.view("p1"))
		gametest.Equal(t, "target shown with the "+name, shown, false)
	}
}

func TestOneDeviceManagesItsOwnSeatsAndIsClosedToOtherPhones(t *testing.T) {
	p := oneDevice(t, shareddial.Coop, 2)
	_, err := p.tryJoin("Cy", "")
	gametest.Is(t, err, refusal.RoomLocked)
	_, err = p.tryClaim("p2")
	gametest.Is(t, err, refusal.RoomLocked)
	p.refused("p1", p.wellFormed(room.Say), refusal.ChatOff)
	p.do("p1", action{Type: room.AddSeat, ID: "add", Name: "bo"})
	p.do("p1", action{Type: room.Rename, Player: "p2", Name: "Bea"})
	p.do("p1", action{Type: room.Remove, Player: "p1"})
	p.do("p2", action{Type: room.AddSeat, ID: "add", Name: "bo"})
	gametest.Equal(t, "players", []any{p.everyone(), p.seat("p2").Name, p.seat("p3").Name}, []any{[]string{"p2", "p3"}, "Bea", "bo 2"})
	lobby(t, 1).refused("p1", action{Type: room.AddSeat, Name: "Bo"}, refusal.NotNow)
}
