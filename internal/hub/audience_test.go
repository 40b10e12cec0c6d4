package hub_test

import (
	"encoding/json"
	"strconv"
	"testing"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/hub"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/wire"
	"wavelength/test/testkit"
)

func TestAWatchersGuessIsPrivateAndJudgedAtTheReveal(t *testing.T) {
	play(t, 2, func(n *night) {
		psychic, guessers, _ := n.toGuess("party")
		target := *psychic.state().Round.Target
		near, far, tv := n.watch("near"), n.watch("far"), n.watch("")
		near.Guess(1, 0)
		near.Guess(1, target)
		far.Guess(1, (target+500)%1000)
		tv.Guess(2, 10)
		tv.Guess(1, 1001)
		guessers[0].Guess(1, 10)
		n.pass(time.Second)
		testkit.Equal(n, "own guess", near.state().Guess.Pos, target)
		testkit.Equal(n, "points before the reveal", near.state().Guess.Points, nil)
		testkit.Equal(n, "target before the reveal", near.state().Round.Target, nil)
		testkit.Equal(n, "another's guess", tv.state().Guess, nil)
		testkit.Equal(n, "crowd before the reveal", guessers[0].state().Crowd, nil)

		near.drop()
		near = n.watch("near")
		testkit.Equal(n, "guess after a reload", near.state().Guess.Pos, target)
		guessers[0].act("confirm", fields{"pos": 500})
		far.Guess(1, target)
		n.pass(time.Second)
		testkit.Equal(n, "a hit", *near.state().Guess.Points, 4)
		testkit.Equal(n, "a miss, with a guess after the reveal", *far.state().Guess.Points, 0)
		testkit.Equal(n, "crowd", psychic.state().Crowd.Count, 2)

		psychic.act("next", nil)
		n.pass(time.Second)
		testkit.Equal(n, "guess in the next round", near.state().Guess, nil)
	})
}

func TestAFloodOfGuessesCostsFewStates(t *testing.T) {
	play(t, 2, func(n *night) {
		n.toGuess("coop")
		flooder := n.watch("")
		for pos := range 1000 {
			flooder.Guess(1, pos)
			n.pass(100 * time.Microsecond)
		}
		n.pass(10 * time.Millisecond)
		testkit.Equal(n, "guess", flooder.state().Guess.Pos, 999)
		if states := len(flooder.got("state")); states > 25 {
			n.Fatalf("%d states in 100 ms", states)
		}
	})
}

func TestAFullAudienceRefusesWatchersAndCostsPlayersNoMove(t *testing.T) {
	play(t, 2, func(n *night) {
		psychic, guessers, _ := n.toGuess("coop")
		states := len(psychic.got("state"))
		var crowd []*phone
		for i := range hub.MaxWatchers {
			crowd = append(crowd, n.watch(strconv.Itoa(i)))
		}
		_, err := n.attach(room.Ticket{}, "")
		refused(n, err, refusal.AudienceFull)
		n.pass(2 * time.Second)
		testkit.Equal(n, "watchers", psychic.state().Watchers, hub.MaxWatchers)
		testkit.Equal(n, "states for the crowd's arrival", len(psychic.got("state")), states+1)

		for pos := 1; pos <= 20; pos++ {
			guessers[0].drag(pos)
			testkit.Equal(n, "a player's needle, with no time passed", psychic.needle(), pos)
			n.pass(20 * time.Millisecond)
		}
		n.pass(200 * time.Millisecond)
		for _, watcher := range crowd {
			testkit.Equal(n, "a watcher's needle", watcher.needle(), 20)
			testkit.Equal(n, "a watcher's positions", len(watcher.got("dial")) <= 6, true)
		}
		crowd[0].drop()
		n.watch("")
	})
}

func TestAWatcherGetsNoPositionFromAnEarlierRound(t *testing.T) {
	play(t, 2, func(n *night) {
		_, guessers, _ := n.toGuess("coop")
		tv := n.watch("")
		guessers[0].drag(100)
		n.pass(0)
		guessers[0].drag(200)
		n.players[0].act("void", nil)
		n.pass(100 * time.Millisecond)
		testkit.Equal(n, "needle", tv.needle(), 500)
	})
}

func TestReactionsReachEveryoneButNeverComeFromThePsychic(t *testing.T) {
	play(t, 2, func(n *night) {
		psychic, guessers, _ := n.toGuess("coop")
		tv := n.watch("")
		psychic.React("👏")
		tv.React("👏")
		guessers[0].React("not an emoji")
		guessers[0].React("🔥")
		n.players[0].act("allowChat", fields{"on": false})
		guessers[0].React("😂")
		n.pass(time.Second)
		for _, p := range append(n.players, tv) {
			testkit.Equal(n, "reactions", len(p.got("react")), 1)
			testkit.Equal(n, "emoji", p.last("react").Emoji, "🔥")
		}
	})
}

func TestABigScreenIsNotCountedAsAWatcher(t *testing.T) {
	play(t, 1, func(n *night) {
		tv, err := n.hub.Attach(n.code, wire.Greeting{Screen: true}, &phone{night: n})
		testkit.Must(n, err)
		n.watch("")
		n.pass(2 * time.Second)
		testkit.Equal(n, "watchers", n.players[0].state().Watchers, 1)
		tv.Detach(time.Now())
		n.pass(2 * time.Second)
		testkit.Equal(n, "watchers once it is off", n.players[0].state().Watchers, 1)
	})
}

func TestAWatcherKeepsAScoreAndAResultThroughAReloadAndARestart(t *testing.T) {
	play(t, 2, func(n *night) {
		psychic, guessers, _ := n.toGuess("party")
		target, fan := *psychic.state().Round.Target, n.watch("key")
		fan.Guess(1, target)
		fan.act("watcherName", fields{"name": " Fan "})
		guessers[0].act("confirm", fields{"pos": 500})
		psychic.act("next", nil)
		guessers[0].act("choose", fields{"option": 0})
		guessers[0].act("clue", fields{"spoken": true})
		n.restart(time.Second)
		fan = n.watch("key")
		own := fan.full().Watcher
		testkit.Equal(n, "score", own.Leader, room.Leader{ID: own.ID, Name: "Fan", Points: 4, Place: 1})
		testkit.Equal(n, "result", *own.Last, room.Result{Round: 1, Pos: target, Target: target, Points: 4})
		fan.Guess(2, 0)
		n.pass(time.Second)
		testkit.Equal(n, "result after the next guess", fan.full().Watcher.Last, nil)

		n.connect(n.players[0].ticket).act("remove", fields{"watcher": own.ID})
		testkit.Equal(n, "why it closed", fan.last("error").Reason, "removed")
		_, err := n.attach(room.Ticket{}, "key")
		refused(n, err, refusal.Removed)
	})
}

func TestAWatcherWhoDropsSilentlyAndReturnsCountsOnce(t *testing.T) {
	play(t, 1, func(n *night) {
		first := n.watch("0")
		for range hub.MaxSocketsPerWatcher {
			for i := range 600 {
				n.watch(strconv.Itoa(i))
			}
		}
		testkit.Equal(n, "the oldest socket", first.closeCode(), wire.CloseStop)
		first.drop()
		n.pass(2 * time.Second)
		testkit.Equal(n, "watchers", n.players[0].state().Watchers, 600)
	})
}

func TestAWatchLinkOnlyWatchesAndTheHostCanReplaceOrRequireIt(t *testing.T) {
	play(t, 1, func(n *night) {
		host := n.players[0]
		code := host.full().WatchCode
		byLink, err := n.greet(code, wire.Greeting{})
		testkit.Must(n, err)
		testkit.Equal(n, "code", byLink.full().Code, code)
		_, err = n.greet(code, wire.Greeting{Token: host.ticket.Token})
		refused(n, err, refusal.WatchOnly)

		byCode := n.watch("")
		host.act("watchByLinkOnly", fields{"on": true})
		testkit.Equal(n, "by the room's code", byCode.last("error").Reason, "watch_link_needed")
		testkit.Equal(n, "by the link", byLink.closeCode(), 0)
		host.act("newWatchCode", nil)
		testkit.Equal(n, "by the old link", byLink.last("error").Reason, "watch_link_replaced")
		n.restart(time.Second)
		refused(n, n.hub.Load(code), refusal.RoomNotFound)
		testkit.Must(n, n.hub.Load(host.full().WatchCode))
	})
}

func TestABigScreenReadsThePlayersTwoCommonestLanguages(t *testing.T) {
	play(t, 1, func(n *night) {
		for _, language := range []string{"de", "es", "de", "es", "es", "no such language"} {
			_, err := n.greet(n.code, wire.Greeting{Token: n.join(language).Token, Language: language})
			testkit.Must(n, err)
		}
		n.players[0].act("settings", fields{"settings": fields{"mode": "party", "language": "fr", "decks": []string{"classic"}}})
		n.players[0].act("start", nil)
		n.players[0].act("choose", fields{"option": 0})
		cardFor := func(hello wire.Greeting) deck.Card {
			p, err := n.greet(n.code, hello)
			testkit.Must(n, err)
			var state struct{ Round struct{ Card deck.Card } }
			testkit.Must(n, json.Unmarshal([]byte(p.state().Raw), &state))
			return state.Round.Card
		}
		tv := cardFor(wire.Greeting{Screen: true})
		testkit.Equal(n, "first", *tv.Local, *cardFor(wire.Greeting{Language: "es"}).Local)
		testkit.Equal(n, "second, where the room's own wins a tie", tv.Second.Key(), tv.Key())
	})
}
