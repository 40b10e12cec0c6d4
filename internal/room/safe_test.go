package room_test

import (
	"strings"
	"testing"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/modes"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

const rudeWord = "Sh1t"

func TestASafeRoomRefusesRudeNamesCluesCategoriesAndGuestsCards(t *testing.T) {
	p := lobby(t, 3)
	p.joinFrom("early", rudeWord)
	p.say("p2", "hello")
	p.configure(`{"safe":true,"guestCards":true,"mode":"party","clueRules":"off"}`)
	gametest.Equal(t, "an earlier name and chat", []any{p.seat("p4").Name, len(p.view("").Chat)}, []any{"#4", 0})
	_, err := p.tryJoin("s h i t", "")
	gametest.Is(t, err, refusal.Rude)
	_, err = p.WatcherName(rudeWord)
	gametest.Is(t, err, refusal.Rude)
	p.join("Scunthorpe")
	cards := action{Type: room.AddCards, Cards: []deck.Card{{Left: "Good", Right: rudeWord}}}
	p.refused("p2", cards, refusal.Rude)
	p.startWithP1()
	p.playTo(desk.Cluing)
	p.refused("p1", action{Type: game.Clue, Text: rudeWord, Anyway: true}, refusal.Rude)

	p = playing(t, 2, `{"safe":true,"mode":"numbers"}`)
	p.playTo(numbers.Asking)
	p.refused("p1", action{Type: numbers.Ask, Player: "p2", Category: rudeWord}, refusal.Rude)
}

func TestASafeRoomStaysInItsHostsHands(t *testing.T) {
	p := playing(t, 3, `{"safe":true,"mode":"party","pace":"brisk"}`)
	p.playTo(game.Reveal)
	p.refused("p2", action{Type: room.Say, Text: "Hi"}, refusal.ChatOff)
	p.refused("p1", switched(room.AllowChat, true), refusal.NotNow)
	p.refused("p2", action{Type: room.Rename, Name: "Bob"}, refusal.NotHost)
	p.refused("p2", move(game.Next), refusal.NotHost)
	p.setPresent(false, "p1")
	token, err := p.tryClaim("p1")
	gametest.Is(t, err, nil)
	gametest.Equal(t, "the host, and a claim on her seat", []any{p.Host, p.Seats(token)}, []any{"p1", false})
	p.wait(time.Minute)
	gametest.Equal(t, "after the clock", p.Phase(), desk.Choosing)
}

// toHeldClue plays, with a host who sits out, until a clue waits for her.
func toHeldClue(t *testing.T, mode game.Mode, pace game.Pace) (*party, room.HeldClue) {
	p := lobby(t, 5)
	p.endlessRounds = 9
	p.configure(inJSON(map[string]any{"mode": mode, "pace": pace, "safe": true, "approveClues": true}))
	p.do("p1", switched(room.SitOut, true))
	p.do("p1", move(room.Start))
	for len(p.view("p1").HeldClues) == 0 {
		player, a, _ := p.plan()
		if a.Text != "" || a.Spoken {
			a.Text, a.Spoken = "Marmalade", false
		}
		p.do(player, a)
	}
	return p, p.view("p1").HeldClues[0]
}

func TestAHeldClueReachesOnlyTheHostUntilSheApprovesIt(t *testing.T) {
	for _, mode := range modes.All.Modes() {
		p, held := toHeldClue(t, mode, game.Free)
		p.restart()
		for _, id := range append(p.everyone(), "") {
			sent := sentTo(p.State, p.seat(id).TokenHash, p.env)
			gametest.Equal(t, string(mode)+": "+id+" sees it", strings.Contains(sent, held.Text), id == "p1" || id == held.Player)
		}
		gametest.Equal(t, "the host sees a secret", showsSecret(p.view("p1")), false)
		gametest.Equal(t, "in the game", strings.Contains(inJSON(p.Game), held.Text), false)
		p.do("p1", action{Type: room.ApproveClue, Clue: held.ID})
		gametest.Equal(t, "in the game once approved", strings.Contains(inJSON(p.Game), held.Text), true)
		p.refused("p1", action{Type: room.ApproveClue, Clue: held.ID}, refusal.TooLate)
	}
}

func TestARejectedWriterTriesAgainAndNoTimerRunsOutOnAHeldClue(t *testing.T) {
	p, held := toHeldClue(t, shareddial.Party, game.Brisk)
	again := action{Type: game.Clue, Text: "Porridge", Anyway: true}
	p.refused(held.Player, again, refusal.AwaitingHost)
	p.wait(time.Hour)
	p.do("p1", action{Type: room.RejectClue, Clue: held.ID})
	gametest.Equal(t, "told", []any{p.view(held.Player).HeldClue.Rejected, len(p.view("p1").HeldClues)}, []any{true, 0})
	p.do(held.Player, again)
	gametest.Equal(t, "held again", p.view("p1").HeldClues[0].Text, "Porridge")
	p.do("p1", action{Type: room.Remove, Player: held.Player})
	gametest.Equal(t, "held after a removal", len(p.HeldClues), 0)
}
