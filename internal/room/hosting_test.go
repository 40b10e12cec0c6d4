package room_test

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/modes"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

func (p *party) say(id, text string) { p.do(id, action{Type: room.Say, Text: text}) }

func switched(m game.Move, on bool) action { return action{Type: m, On: &on} }

func chatOf(v room.View) (lines []string) {
	for _, line := range v.Chat {
		lines = append(lines, line.Name+": "+line.Text)
	}
	return lines
}

func TestARemovedBrowserStaysOutUntilTheHostLetsItBack(t *testing.T) {
	p := lobby(t, 3)
	p.setPresent(false, "p3")
	before, token := p.State, p.seat("p2").TokenHash
	p.do("p1", action{Type: room.Remove, Player: "p2"})
	gametest.Is(t, p.WhyShutOut(token, before), refusal.Removed)
	for i := range 2 * game.MaxPlayers {
		p.do(p.joinFrom(strconv.Itoa(i), "Passer-by"), move(room.Leave))
	}
	p.restart()
	_, err := p.tryJoin("Someone else", keyOf("Bo"))
	gametest.Is(t, err, refusal.Removed)
	_, err = p.Clone().ClaimSeat("p3", keyOf("Bo"), p.env)
	gametest.Is(t, err, refusal.Removed)
	gametest.Is(t, p.CheckWatcher(p.Code, keyOf("Bo")), refusal.Removed)
	gametest.Equal(t, "lists", [][]room.Barred{p.view("p1").Barred, p.view("p3").Barred}, [][]room.Barred{{{ID: "p2", Name: "Bo"}}, nil})
	p.do("p1", action{Type: room.LetBack, Player: "p2"})
	p.join("Bo")
}

func TestTheHostMendsNamesAndChat(t *testing.T) {
	p := playing(t, 3, `{"mode":"party"}`)
	p.say("p2", "one")
	p.say("p3", "two")
	p.say("p2", "three")
	p.do("p1", action{Type: room.Rename, Player: "p2", Name: "Cy"})
	p.do("p1", action{Type: room.DeleteChat, Line: p.Chat[0].ID})
	gametest.Equal(t, "chat", chatOf(p.view("")), []string{"Cy: two", "Cy 2: three"})
	p.do("p1", action{Type: room.Remove, Player: "p3"})
	gametest.Equal(t, "chat after a removal", chatOf(p.view("")), []string{"Cy 2: three"})
}

func TestTheHostSkipsAClueInEveryMode(t *testing.T) {
	for _, mode := range modes.All.Modes() {
		p := lobby(t, 4)
		p.endlessRounds = 9
		p.configure(`{"mode":"` + string(mode) + `"}`)
		p.do("p1", move(room.Start))
		clue := regexp.MustCompile(`"round":\{"number":(\d+),.*?("clue":"[^"]+")`)
		for !clue.MatchString(gameSentTo(p.State, p.seat("p2").TokenHash, p.env)) {
			player, a, _ := p.plan()
			a.Text, a.Spoken, a.Anyway = "Marmalade", false, true
			p.do(player, a)
		}
		shown := clue.FindStringSubmatch(gameSentTo(p.State, p.seat("p2").TokenHash, p.env))
		round, _ := strconv.Atoi(shown[1])
		p.refused("p2", action{Type: game.Void, Round: &round}, refusal.NotHost)
		p.do("p1", action{Type: game.Void, Round: &round})
		after := clue.FindStringSubmatch(gameSentTo(p.State, p.seat("p2").TokenHash, p.env))
		gametest.Equal(t, string(mode)+": the clue is gone", after == nil || after[1] != shown[1], true)
	}
}

func TestAHostWhoSitsOutIsSentWhatAWatcherIs(t *testing.T) {
	for _, mode := range liveModes() {
		p := lobby(t, 5)
		p.configure(`{"mode":"` + string(mode) + `"}`)
		p.do("p1", switched(room.SitOut, true))
		for p.do("p1", move(room.Start)); p.Phase() != game.Reveal; p.step() {
			gametest.Equal(t, string(mode), gameSentTo(p.State, p.seat("p1").TokenHash, p.env), gameSentTo(p.State, "", p.env))
		}
	}
}

func TestTheHostAdmitsNewcomersOneByOne(t *testing.T) {
	p := lobby(t, 1)
	p.do("p1", switched(room.Admit, true))
	tickets := map[string]room.Ticket{}
	for _, name := range []string{"Friend", "Troll", "Late", "Friend"} {
		ticket, err := p.tryJoin(name, keyOf(name))
		gametest.Is(t, err, nil)
		gametest.Equal(t, "the ticket of a second tap", ticket, cmp.Or(tickets[name], ticket))
		gametest.Equal(t, "waiting", ticket.Waiting, true)
		tickets[name] = ticket
	}
	seated := func(name string) bool { return p.Seats(room.HashToken(tickets[name].Token)) }
	p.restart()
	claims, before := p.view("p1").Claims, p.State
	gametest.Equal(t, "asking", []any{len(claims), claims[1].Name, len(p.Players)}, []any{3, "Troll", 1})
	gametest.Equal(t, "the name on other screens", strings.Contains(sentTo(p.State, "", p.env), "Troll"), false)
	p.do("p1", action{Type: room.Approve, Claim: claims[0].ID})
	p.do("p1", action{Type: room.Deny, Claim: claims[1].ID})
	gametest.Equal(t, "seated", []bool{seated("Friend"), seated("Troll"), seated("Late")}, []bool{true, false, false})
	gametest.Is(t, p.WhyShutOut(room.HashToken(tickets["Troll"].Token), before), refusal.ClaimDenied)
	_, err := p.tryJoin("Angel", keyOf("Troll"))
	gametest.Is(t, err, refusal.Removed)
	p.do("p1", switched(room.Admit, false))
	gametest.Equal(t, "seated once the door is open", seated("Late"), true)
}

func TestWhoeverWaitsAtARoomThatEmptiesHostsIt(t *testing.T) {
	p := lobby(t, 1)
	p.do("p1", switched(room.Admit, true))
	id := p.join("Bo")
	p.do("p1", move(room.Leave))
	gametest.Equal(t, "host", p.Host, id)
}

func TestJoiningAndLeavingCannotGrowARoundWithoutEnd(t *testing.T) {
	p := playing(t, 3, `{"mode":"party"}`)
	p.playTo(desk.Guessing)
	for i := range 1000 {
		id := p.joinFrom(strconv.Itoa(i), "Ana")
		p.refused(id, action{Type: shareddial.Confirm, Pos: new(500)}, refusal.Silent)
		p.do(id, move(room.Leave))
	}
	gametest.Equal(t, "bounded", len(p.dial().Round.Seen) <= 2*game.MaxPlayers, true)
}
