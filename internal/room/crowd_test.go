package room_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/modes"
	"wavelength/internal/game/rivals"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

// crowdRound plays a round of Party whose target is 500, with watchers' guesses by name.
func (p *party) crowdRound(guesses map[string]int) {
	p.playTo(desk.Guessing)
	p.dial().Round.Target = 500
	p.env.Guesses = func() (all []room.Guessed) {
		for name, pos := range guesses {
			all = append(all, room.Guessed{ID: room.WatcherID(name), Name: name, Pos: pos})
		}
		return all
	}
	p.playTo(game.Reveal)
}

func topOf(v room.View) (top []string) {
	for _, w := range v.Tally.Top {
		top = append(top, fmt.Sprint(w.Place, w.Name, w.Points))
	}
	return top
}

func TestWatchersAndTheirMedianScoreThroughAGame(t *testing.T) {
	p := playing(t, 2, `{"mode":"party"}`)
	p.crowdRound(map[string]int{"A": 500, "B": 510, "C": 550, "D": 600, "E": 900, "F": 950, "G": 0})
	p.step()
	p.restart()
	p.crowdRound(map[string]int{"A": 0, "C": 480, "D": 520, "E": 1000})
	v := p.view("")
	gametest.Equal(t, "the median's points and rounds, and the watchers", []int{v.Tally.Points, v.Tally.Rounds, v.Tally.Watchers}, []int{3 + 4, 2, 7})
	gametest.Equal(t, "top", topOf(v), []string{"1C7", "2D6", "3B4", "4A4", "5E0"})

	p.do("p1", action{Type: room.Remove, Watcher: v.Tally.Top[0].ID})
	gametest.Is(t, p.CheckWatcher(p.Code, "C"), refusal.Removed)
	p.do("p1", move(game.End))
	_, data, _ := p.EncodeFinished()
	past, err := room.Decode(modes.All, data, nil)
	gametest.Is(t, err, nil)
	gametest.Equal(t, "top of the finished game", topOf(past.View("", p.env))[:2], []string{"1D6", "2B4"})
	p.do("p1", move(room.Start))
	gametest.Equal(t, "in the next game", []any{p.view("").Tally == nil, len(p.Audience.Watchers)}, []any{true, 0})
}

func TestAHeldGuessIsOpenToWatchersAndClosedToPlayers(t *testing.T) {
	for _, mode := range []game.Mode{shareddial.Teams, shareddial.Coop, rivals.Rivals} {
		p := playing(t, 4, `{"mode":"`+string(mode)+`","pace":"brisk"}`)
		p.refused("p1", action{Type: room.HoldGuesses, Seconds: 7}, refusal.Malformed)
		p.do("p1", action{Type: room.HoldGuesses, Seconds: 10})
		for _, a, _ := p.plan(); a.Type != ""; _, a, _ = p.plan() {
			p.step()
		}
		p.restart()
		p.wait(9 * time.Second)
		gametest.Equal(t, "open to watchers", []bool{p.TakesGuesses(p.RoundNumber()), showsSecret(p.view(""))}, []bool{true, false})
		for _, id := range p.everyone() {
			moves := game.Without(p.view(id).Can, room.Moves())
			gametest.Equal(t, "moves of "+id, game.Without(moves, []game.Move{game.Void, game.End}), []game.Move{})
		}
		p.wait(time.Second)
		gametest.Equal(t, "phase", p.Phase(), game.Reveal)
	}
}

func TestNothingServedThroughTheWatchCodeHoldsTheRoomsCode(t *testing.T) {
	p := lobby(t, 2)
	p.do("p1", move(room.NewWatchCode))
	p.say("p2", `KPTW, kptw, Kptw or "code":"KPTW"`)
	p.do("p1", action{Type: room.NameGroup, Name: "Room KPTW"})
	code := p.view("p1").WatchCode
	sent := p.Through(code, sentTo(p.State, "", p.env))
	gametest.Equal(t, "the room's code", strings.Contains(strings.ToUpper(sent), "KPTW"), false)
	gametest.Equal(t, "the watch code, in the state and the door", strings.Count(sent, `"code":"`+code+`"`), 2)
	gametest.Equal(t, "a guest's watch code", p.view("p2").WatchCode, "")
}
