package room_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

func TestAMalformedActionIsRefused(t *testing.T) {
	p := playing(t, 4, `{}`)
	for _, a := range []action{
		{Type: "juggle", ID: "x"},
		{Type: game.Drag, ID: "x", Round: new(1), Pos: new(1)},
		{Type: room.Leave},
		{Type: room.Leave, ID: strings.Repeat("x", room.MaxIDLength+1)},
		{Type: desk.Choose, ID: "x", Option: new(0)},
		{Type: desk.Choose, ID: "x", Round: new(1)},
	} {
		gametest.Is(t, p.send(p.seat("p1").TokenHash, a), refusal.Malformed)
	}
	p.playTo(desk.Guessing)
	p.refused("p3", move(shareddial.Confirm), refusal.Malformed)
}

func TestAMoveOfAnotherModeOrOfNoGameIsNotAllowed(t *testing.T) {
	lobby(t, 2).refused("p1", move(game.Next), refusal.NotNow)
	playing(t, 2, `{"mode":"coop"}`).refused("p2", move(numbers.Propose), refusal.NotNow)
	playing(t, 2, `{"mode":"numbers"}`).refused("p1", move(game.Void), refusal.NotNow)
}

func TestTwoPeoplePressingNextAtOnceAdvanceOneRound(t *testing.T) {
	for _, mode := range liveModes() {
		p := playing(t, 4, `{"mode":"`+string(mode)+`"}`)
		p.playTo(game.Reveal)
		next := action{Type: game.Next, Round: new(1)}
		p.do("p2", next)
		p.refused("p3", next, refusal.TooLate)
		p.playTo(game.Reveal)
		p.refused("p3", next, refusal.TooLate)
		gametest.Equal(t, "round", p.RoundNumber(), 2)
	}
}

func TestAnIdIsRememberedForItsOwnPlayerAcrossARestart(t *testing.T) {
	p := lobby(t, 2)
	hello := action{Type: room.Say, ID: "first", Text: "Hello"}
	p.refused("p1", action{Type: room.Say, ID: "first"}, refusal.EmptyText)
	p.do("p1", hello)
	made := p.Rev
	for i := range room.RememberedActions - 1 {
		p.do("p1", action{Type: room.Say, Text: strconv.Itoa(i)})
	}
	p.restart()
	rev, found := p.Receipt(p.seat("p1").TokenHash, "first")
	gametest.Equal(t, "receipt", []any{rev, found}, []any{made, true})
	for _, other := range []string{"p2", ""} {
		_, found = p.Receipt(p.seat(other).TokenHash, "first")
		gametest.Equal(t, "another's receipt", found, false)
	}
}

func TestALongGameDoesNotPushOutTheReceiptOfItsStart(t *testing.T) {
	p := playing(t, 2, `{"mode":"party"}`)
	p.do("p1", move(game.End))
	p.do("p1", action{Type: room.Start, ID: "rematch"})
	made := p.Rev
	for range 2 * room.RememberedActions {
		p.playRound()
	}
	rev, found := p.Receipt(p.seat("p1").TokenHash, "rematch")
	gametest.Equal(t, "receipt", []any{rev, found}, []any{made, true})
}

func TestRoundsCountUpAndTheRotationCarriesOnThroughRematchesAndModes(t *testing.T) {
	p := playing(t, 3, `{"mode":"party"}`)
	p.refused("p1", move(room.Start), refusal.NotNow)
	p.playRound()
	p.do("p1", move(game.End))
	p.do("p1", move(room.Start))
	gametest.Equal(t, "rematch", []any{p.RoundNumber(), p.dial().Round.Psychic, p.dialView().Scores}, []any{3, "p3", map[game.Team]int{game.Group: 0}})
	p.do("p1", move(game.End))
	p.configure(`{"mode":"numbers"}`)
	gametest.Equal(t, "phase", p.Phase(), game.Lobby)
	p.do("p1", move(room.Start))
	gametest.Equal(t, "round", p.RoundNumber(), 4)
}

func TestATimerIsSavedAndWaitsWhileNobodyIsPresent(t *testing.T) {
	p := playing(t, 4, `{}`)
	p.playTo(desk.Guessing)
	p.do("p2", action{Type: game.StartTimer, Seconds: 45})
	p.wait(20 * time.Second)
	p.restart()
	gametest.Equal(t, "countdown", *p.dialView().Round.Timer, game.Countdown{Seconds: 45, LeftMs: 25000, Kind: game.ByHand})
	p.setPresent(false, p.everyone()...)
	gametest.Equal(t, "deadline", p.Deadline(), time.Time{})
	p.wait(time.Hour)
	p.setPresent(true, "p2")
	gametest.Equal(t, "phase", p.Phase(), shareddial.Betting)
}

func TestCoopShowsItsStackAndInTheEndItsRating(t *testing.T) {
	p := playing(t, 2, `{"mode":"coop"}`)
	v := p.dialView()
	gametest.Equal(t, "stack, rating and team", []any{*v.CardsLeft, v.Rating == nil, p.view("").Players[1].Team}, []any{7, true, game.Group})
	p.playTo(game.Over)
	v = p.dialView()
	gametest.Equal(t, "stack and rating", [2]int{*v.CardsLeft, *v.Rating}, [2]int{0, shareddial.Rating(v.Scores[game.Group])})
	gametest.Equal(t, "rounds in the recap", len(p.dial().History), v.Played)
}

func TestTheCrowdsGuessesAppearAtTheRevealAndGoWithIt(t *testing.T) {
	p := playing(t, 4, `{}`)
	p.env.Guesses = func() []room.Guessed {
		return []room.Guessed{{ID: "a"}, {ID: "b", Pos: 19}, {ID: "c", Pos: 20}, {ID: "d", Pos: 1000}}
	}
	gametest.Equal(t, "guesses before the clue", p.TakesGuesses(1), false)
	p.dial().Round.Target = 30
	for _, phase := range []game.Phase{desk.Guessing, shareddial.Betting} {
		p.playTo(phase)
		gametest.Equal(t, "guesses for this round and another", [2]bool{p.TakesGuesses(1), p.TakesGuesses(2)}, [2]bool{true, false})
		gametest.Equal(t, "crowd", p.view("").Crowd, nil)
		gametest.Equal(t, "verdict", p.Judge(20), room.Guess{Pos: 20})
	}
	p.playTo(game.Reveal)
	p.env.Guesses = func() []room.Guessed { return nil }
	p.restart()
	p.join("Ed")
	gametest.Equal(t, "crowd", *p.view("p1").Crowd, room.Crowd{Count: 4, Bins: [room.CrowdBins]int{0: 2, 1: 1, 49: 1}, Median: new(19), Points: new(4)})
	gametest.Equal(t, "points", [3]int{*p.Judge(20).Points, *p.Judge(0).Points, *p.Judge(1000).Points}, [3]int{4, 3, 0})
	gametest.Equal(t, "guesses at the reveal", p.TakesGuesses(1), false)
	p.step()
	gametest.Equal(t, "crowd", p.view("").Crowd, nil)
}
