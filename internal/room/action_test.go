package room_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
)

func TestAMalformedActionIsRefused(t *testing.T) {
	p := playing(t, 4, `{}`)
	for _, a := range []room.Action{
		{Type: "juggle", ID: "x"},
		{Type: shareddial.Drag, ID: "x", Round: new(1), Pos: new(1)},
		{Type: room.Leave},
		{Type: room.Leave, ID: strings.Repeat("x", room.MaxIDLength+1)},
		{Type: shareddial.Choose, ID: "x", Option: new(0)},
		{Type: shareddial.Choose, ID: "x", Round: new(1)},
	} {
		is(t, p.send(p.seat("p1").Pass, a), refusal.Malformed)
	}
	p.playTo(shareddial.Guessing)
	p.refused("p3", move(shareddial.Confirm), refusal.Malformed)
}

func TestAMoveOfAnotherModeOrOfNoGameIsNotAllowed(t *testing.T) {
	lobby(t, 2).refused("p1", move(game.Next), refusal.NotNow)
	playing(t, 2, `{"mode":"coop"}`).refused("p2", move(numbers.Propose), refusal.NotNow)
	playing(t, 2, `{"mode":"numbers"}`).refused("p1", move(shareddial.Void), refusal.NotNow)
}

func TestTwoPeoplePressingNextAtOnceAdvanceOneRound(t *testing.T) {
	for _, mode := range room.Modes {
		p := playing(t, 4, `{"mode":"`+string(mode)+`"}`)
		p.playTo(game.Reveal)
		next := room.Action{Type: game.Next, Round: new(1)}
		p.do("p2", next)
		p.refused("p3", next, refusal.TooLate)
		p.playTo(game.Reveal)
		p.refused("p3", next, refusal.TooLate)
		equal(t, "round", p.RoundNumber(), 2)
	}
}

func TestAnIdIsRememberedForItsOwnPlayerAcrossARestart(t *testing.T) {
	p := lobby(t, 2)
	hello := room.Action{Type: room.Say, ID: "first", Text: "Hello"}
	p.refused("p1", room.Action{Type: room.Say, ID: "first"}, refusal.EmptyText)
	p.do("p1", hello)
	made := p.Rev
	for i := range room.RememberedActions - 1 {
		p.do("p1", room.Action{Type: room.Say, Text: strconv.Itoa(i)})
	}
	p.restart()
	rev, found := p.Receipt(p.seat("p1").Pass, "first")
	equal(t, "receipt", []any{rev, found}, []any{made, true})
	for _, other := range []string{"p2", ""} {
		_, found = p.Receipt(p.seat(other).Pass, "first")
		equal(t, "another's receipt", found, false)
	}
}

func TestALongGameDoesNotPushOutTheReceiptOfItsStart(t *testing.T) {
	p := playing(t, 2, `{"mode":"party"}`)
	p.do("p1", move(game.End))
	p.do("p1", room.Action{Type: room.Start, ID: "rematch"})
	made := p.Rev
	for range 2 * room.RememberedActions {
		p.playRound()
	}
	rev, found := p.Receipt(p.seat("p1").Pass, "rematch")
	equal(t, "receipt", []any{rev, found}, []any{made, true})
}

func TestRoundsCountUpAndTheRotationCarriesOnThroughRematchesAndModes(t *testing.T) {
	p := playing(t, 3, `{"mode":"party"}`)
	p.refused("p1", move(room.Start), refusal.NotNow)
	p.playRound()
	p.do("p1", move(game.End))
	p.do("p1", move(room.Start))
	equal(t, "rematch", []any{p.RoundNumber(), p.Dial.Round.Psychic, p.view("").Scores}, []any{3, "p3", map[game.Team]int{game.Group: 0}})
	p.do("p1", move(game.End))
	p.configure(`{"mode":"numbers"}`)
	equal(t, "phase", p.Phase(), game.Lobby)
	p.do("p1", move(room.Start))
	equal(t, "round", p.RoundNumber(), 4)
}

func TestATimerRunsOnThroughARestartAndWaitsWhileNobodyIsPresent(t *testing.T) {
	p := playing(t, 4, `{}`)
	p.playTo(shareddial.Guessing)
	p.do("p2", room.Action{Type: shareddial.StartTimer, Seconds: 45})
	p.wait(20 * time.Second)
	p.restart()
	equal(t, "countdown", *p.view("").Round.(shareddial.DialRound).Timer, shareddial.Countdown{Seconds: 45, LeftMs: 25000})
	p.setPresent(false, p.everyone()...)
	equal(t, "deadline", p.Deadline(), time.Time{})
	p.wait(time.Hour)
	p.setPresent(true, "p2")
	equal(t, "phase", p.Phase(), shareddial.Betting)
}

func TestCoopShowsItsStackAndInTheEndItsRating(t *testing.T) {
	p := playing(t, 2, `{"mode":"coop"}`)
	v := p.view("")
	equal(t, "stack, rating and team", []any{*v.CardsLeft, v.Rating == nil, v.Players[1].Team}, []any{7, true, game.Group})
	p.playTo(game.Over)
	v = p.view("")
	equal(t, "stack and rating", [2]int{*v.CardsLeft, *v.Rating}, [2]int{0, shareddial.Rating(v.Scores[game.Group])})
	equal(t, "rounds in the recap", len(p.Recap().Rounds), v.Played)
}

func TestTheCrowdsGuessesAppearAtTheRevealAndGoWithIt(t *testing.T) {
	p := playing(t, 4, `{}`)
	p.env.Guesses = func() []int { return []int{0, 19, 20, 1000} }
	equal(t, "guesses before the clue", p.TakesGuesses(1), false)
	p.Dial.Round.Target = 30
	for _, phase := range []game.Phase{shareddial.Guessing, shareddial.Betting} {
		p.playTo(phase)
		equal(t, "guesses for this round and another", [2]bool{p.TakesGuesses(1), p.TakesGuesses(2)}, [2]bool{true, false})
		equal(t, "crowd", p.view("").Crowd, nil)
		equal(t, "verdict", p.Judge(20), room.Guess{Pos: 20})
	}
	p.playTo(game.Reveal)
	p.env.Guesses = func() []int { return nil }
	p.restart()
	p.join("Ed")
	equal(t, "crowd", *p.view("p1").Crowd, room.Crowd{Count: 4, Bins: [room.CrowdBins]int{0: 2, 1: 1, 49: 1}})
	equal(t, "points", [3]int{*p.Judge(20).Points, *p.Judge(0).Points, *p.Judge(1000).Points}, [3]int{4, 3, 0})
	equal(t, "guesses at the reveal", p.TakesGuesses(1), false)
	p.step()
	equal(t, "crowd", p.view("").Crowd, nil)
}
