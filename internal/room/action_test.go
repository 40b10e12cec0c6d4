package room_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"wavelength/internal/dialgame"
	"wavelength/internal/numbergame"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/table"
)

func TestAMalformedActionIsRefused(t *testing.T) {
	p := playing(t, 4, `{}`)
	for _, a := range []room.Action{
		{Type: "juggle", ID: "x"},
		{Type: dialgame.Drag, ID: "x", Round: new(1), Pos: new(1)},
		{Type: room.Leave},
		{Type: room.Leave, ID: strings.Repeat("x", room.MaxIDLength+1)},
		{Type: dialgame.Choose, ID: "x", Option: new(0)},
		{Type: dialgame.Choose, ID: "x", Round: new(1)},
	} {
		is(t, p.send(p.seat("p1").Pass, a), refusal.Malformed)
	}
	p.playTo(dialgame.Guessing)
	p.refused("p3", move(dialgame.Confirm), refusal.Malformed)
}

func TestAMoveOfAnotherModeOrOfNoGameIsNotAllowed(t *testing.T) {
	lobby(t, 2).refused("p1", move(table.Next), refusal.NotNow)
	playing(t, 2, `{"mode":"coop"}`).refused("p2", move(numbergame.Propose), refusal.NotNow)
	playing(t, 2, `{"mode":"numbers"}`).refused("p1", move(dialgame.Void), refusal.NotNow)
}

func TestTwoPeoplePressingNextAtOnceAdvanceOneRound(t *testing.T) {
	for _, mode := range room.Modes {
		p := playing(t, 4, `{"mode":"`+string(mode)+`"}`)
		p.playTo(table.Reveal)
		next := room.Action{Type: table.Next, Round: new(1)}
		p.do("p2", next)
		p.refused("p3", next, refusal.TooLate)
		p.playTo(table.Reveal)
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
	p.do("p1", move(table.End))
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
	p.do("p1", move(table.End))
	p.do("p1", move(room.Start))
	equal(t, "rematch", []any{p.RoundNumber(), p.Dial.Round.Psychic, p.view("").Scores}, []any{3, "p3", map[table.Team]int{table.Group: 0}})
	p.do("p1", move(table.End))
	p.configure(`{"mode":"numbers"}`)
	equal(t, "phase", p.Phase(), table.Lobby)
	p.do("p1", move(room.Start))
	equal(t, "round", p.RoundNumber(), 4)
}

func TestATimerRunsOnThroughARestartAndWaitsWhileNobodyIsPresent(t *testing.T) {
	p := playing(t, 4, `{}`)
	p.playTo(dialgame.Guessing)
	p.do("p2", room.Action{Type: dialgame.StartTimer, Seconds: 45})
	p.wait(20 * time.Second)
	p.restart()
	equal(t, "countdown", *p.view("").Round.(dialgame.DialRound).Timer, dialgame.Countdown{Seconds: 45, LeftMs: 25000})
	p.setPresent(false, p.everyone()...)
	equal(t, "deadline", p.Deadline(), time.Time{})
	p.wait(time.Hour)
	p.setPresent(true, "p2")
	equal(t, "phase", p.Phase(), dialgame.Betting)
}

func TestCoopShowsItsStackAndInTheEndItsRating(t *testing.T) {
	p := playing(t, 2, `{"mode":"coop"}`)
	v := p.view("")
	equal(t, "stack, rating and team", []any{*v.CardsLeft, v.Rating == nil, v.Players[1].Team}, []any{7, true, table.Group})
	p.playTo(table.Over)
	v = p.view("")
	equal(t, "stack and rating", [2]int{*v.CardsLeft, *v.Rating}, [2]int{0, dialgame.Rating(v.Scores[table.Group])})
	equal(t, "rounds in the recap", len(p.Recap().Rounds), v.Played)
}

func TestTheCrowdsGuessesAppearAtTheRevealAndGoWithIt(t *testing.T) {
	p := playing(t, 4, `{}`)
	p.env.Guesses = func() []int { return []int{0, 19, 20, 1000} }
	equal(t, "guesses before the clue", p.TakesGuesses(1), false)
	p.Dial.Round.Target = 30
	for _, phase := range []table.Phase{dialgame.Guessing, dialgame.Betting} {
		p.playTo(phase)
		equal(t, "guesses for this round and another", [2]bool{p.TakesGuesses(1), p.TakesGuesses(2)}, [2]bool{true, false})
		equal(t, "crowd", p.view("").Crowd, nil)
		equal(t, "verdict", p.Judge(20), room.Guess{Pos: 20})
	}
	p.playTo(table.Reveal)
	p.env.Guesses = func() []int { return nil }
	p.restart()
	p.join("Ed")
	equal(t, "crowd", *p.view("p1").Crowd, room.Crowd{Count: 4, Bins: [room.CrowdBins]int{0: 2, 1: 1, 49: 1}})
	equal(t, "points", [3]int{*p.Judge(20).Points, *p.Judge(0).Points, *p.Judge(1000).Points}, [3]int{4, 3, 0})
	equal(t, "guesses at the reveal", p.TakesGuesses(1), false)
	p.step()
	equal(t, "crowd", p.view("").Crowd, nil)
}
