package testkit

import (
	"math/rand/v2"
	"slices"
	"strconv"
)

// When a bot ends the endless modes.
const (
	partyRounds  = 5
	ownPaceClues = 6
)

// Decide picks a player's next action from their view alone, or nil. A drag,
// if there is one, goes first. A host starts the next game when one is over.
func Decide(view Message) (drag, move Fields) {
	r := view.Round
	can := func(kind string) bool { return slices.Contains(view.Can, kind) }
	awaited := slices.Contains(view.Waiting, view.You)
	leads := awaited && view.Waiting[0] == view.You
	do := func(kind string, fields Fields) Fields { return action(kind, r.Number, fields) }
	switch {
	case can("start"):
		move = do("start", nil)
	case view.Settings.Mode == "party" && view.Played >= partyRounds && view.Phase == "reveal":
		if can("end") {
			move = do("end", nil)
		}
	case can("next"):
		move = do("next", nil)
	case view.Clues >= ownPaceClues && can("end"):
		move = do("end", nil)
	case can("place") && (awaited || view.Pending > 0):
		move = do("place", Fields{"pos": rand.IntN(1001)})
	case can("pickCard"):
		move = do("pickCard", Fields{"desk": view.Desk.ID, "option": rand.IntN(2)})
	case can("write"):
		move = do("write", Fields{"desk": view.Desk.ID, "text": "Zeppelin", "anyway": true})
	case can("choose"):
		move = do("choose", Fields{"option": rand.IntN(2)})
	case can("clue"):
		move = do("clue", Fields{"text": "Zeppelin", "anyway": true})
	case can("confirm") && awaited && len(r.Confirmed) > 0:
		move = do("confirm", Fields{"pos": r.Dial})
	case can("confirm") && leads:
		pos := rand.IntN(1001)
		drag, move = Fields{"type": "dial", "round": r.Number, "pos": pos}, do("confirm", Fields{"pos": pos})
	case can("bet") && awaited:
		move = do("bet", Fields{"side": []string{"left", "right"}[r.Number%2]})
	case can("agree") && awaited:
		move = do("agree", Fields{"number": r.Secret})
	case can("propose") && leads:
		move = do("propose", Fields{"number": 1 + rand.IntN(r.Max)})
	case can("ask") && len(r.Askable) > 0:
		move = do("ask", Fields{"player": r.Askable[0], "category": "Topic " + strconv.Itoa(len(r.Trail))})
	case can("pick"):
		move = do("pick", Fields{"number": len(r.Trail)})
	}
	return drag, move
}
