package system

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"wavelength/test/testkit"
)

// hasKeys checks spelling exactly, which decoding into a struct does not.
func hasKeys(t *testing.T, raw string, paths ...string) {
	t.Helper()
	var all any
	testkit.Must(t, json.Unmarshal([]byte(raw), &all))
	for _, path := range paths {
		at := all
		for key := range strings.SplitSeq(path, ".") {
			if list, ok := at.([]any); ok {
				at = list[0]
			}
			object, _ := at.(map[string]any)
			at = object[key]
		}
		if at == nil {
			t.Errorf("no %s in %s", path, raw)
		}
	}
}

func TestAGameOfTeamsToAWinnerAndARematch(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t, "--no-rate-limits")
	hasKeys(t, string(p.Do(t, "POST", "/api/v1/rooms", `{"name":"Ana"}`).Body), "code", "playerId", "token")
	hasKeys(t, string(p.Do(t, "POST", "/api/v1/rooms/AAAA/players", `{"name":"Bo"}`).Body), "error.code", "error.message")
	table := p.Table(t, 4)
	host := table[0]
	for _, path := range []string{"/", "/" + host.Code, "/" + strings.ToLower(host.Code)} {
		page := p.Do(t, "GET", path, nil)
		testkit.Equal(t, path, fmt.Sprint(page.Status, " ", page.Header.Get("Content-Type")), "200 text/html; charset=utf-8")
	}
	watcher := p.Connect(t, testkit.Seat{Code: strings.ToLower(host.Code)})
	testkit.Equal(t, "host", watcher.State().Host, host.PlayerID)
	testkit.Equal(t, "default mode", watcher.State().Settings.Mode, "teams")

	hasKeys(t, host.Ask(`{"type":"settings","id":"a","settings":{"goal":5,"suddenDeath":"firstLead","clueRules":"warn",
		"decks":[],"cards":[{"left":"Cold","right":"Hot"}]}}`).Raw, "type", "id", "rev")
	table.Act(host, "start", nil)
	card, rounds := testkit.Card{Left: "Cold", Right: "Hot"}, 0
	for host.State().Phase != "over" {
		rounds++
		psychic, guessers, opponents := table.Roles()
		testkit.Equal(t, "round", psychic.State().Round.Number, rounds)
		testkit.Equal(t, "options", [2]testkit.Card(psychic.State().Round.Options), [2]testkit.Card{card, card})
		table.Act(psychic, "choose", fields{"option": 1})
		foul := psychic.Try("clue", fields{"text": "Hot tub"})
		testkit.Equal(t, "a foul", foul.Code, "unfair_clue")
		hasKeys(t, foul.Raw, "type", "id", "code", "message")
		table.Act(psychic, "clue", fields{"text": "Hot tub", "anyway": true})

		// 30 off is the 3-point wedge, so the bet can score too.
		target := *psychic.State().Round.Target
		pos, side := target+30, "left"
		if target > 500 {
			pos, side = target-30, "right"
		}
		before, team := psychic.State().Scores, psychic.State().Round.Team
		guessers[0].Drag(pos)
		hasKeys(t, opponents[0].AwaitDial(pos).Raw, "type", "pos", "by")
		watcher.AwaitDial(pos)
		table.Act(guessers[0], "confirm", fields{"pos": pos})
		testkit.Equal(t, "phase", host.State().Phase, "bet")
		table.Act(opponents[0], "bet", fields{"side": side})
		table.Act(opponents[1], "bet", fields{"side": side})

		reveal := guessers[0].State()
		hasKeys(t, reveal.Raw, "type", "rev", "code", "you", "host", "phase", "settings.mode", "settings.goal",
			"players.id", "players.name", "players.team", "players.present", "scores.coral", "scores.teal",
			"round.number", "round.team", "round.psychic", "round.card.left", "round.card.right", "round.clue",
			"round.dial", "round.target", "round.bet", "round.points", "round.betPoint")
		testkit.Equal(t, "reveal", fmt.Sprint(reveal.Phase, *reveal.Round.Target, *reveal.Round.Points, *reveal.Round.BetPoint), fmt.Sprint("reveal", target, 3, 1))
		testkit.Equal(t, "score", reveal.Scores[team], before[team]+3)
		table.Act(opponents[1], "next", nil)
	}
	over := host.State()
	testkit.Equal(t, "the winner's score", over.Scores[over.Winner], max(over.Scores["coral"], over.Scores["teal"], 5))
	table.Act(host, "start", nil)
	testkit.Equal(t, "the rematch's first round", host.State().Round.Number, rounds+1)
}

func TestCoopAndPartyScoreAsAGroup(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t)
	for mode, points := range map[string]int{"coop": 3, "party": 4} {
		psychic, guessers, _ := p.Table(t, 2).ToGuess(mode)
		target := *psychic.State().Round.Target
		if mode == "coop" {
			hasKeys(t, psychic.State().Raw, "cardsLeft")
			testkit.Equal(t, "cards left", *psychic.State().CardsLeft, 7)
		}
		guessers[0].Drag(target)
		guessers[0].Act("confirm", fields{"pos": target})
		testkit.Equal(t, mode, guessers[0].State().Scores["group"], points)
	}
}

func TestTheTargetIsInNoByteSentToAnyoneElse(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t, "--no-rate-limits")
	for checked := 0; checked < 6; {
		table := p.Table(t, 4)
		room := "/api/v1/rooms/" + table[0].Code
		others := []*testkit.Client{p.Connect(t, testkit.Seat{Code: table[0].Code})}
		// A card of our own, because a built-in one might hold a number.
		table[0].Act("settings", fields{"settings": fields{"decks": []string{}, "cards": []fields{{"left": "Cold", "right": "Hot"}}}})
		psychic, guessers, opponents := table.ToGuess([]string{"teams", "coop", "party"}[checked%3])
		target := *psychic.State().Round.Target
		if target <= 100 || target == 500 || target == 1000 {
			continue // these numbers have innocent uses
		}
		checked++
		others = append(append(others, guessers...), opponents...)
		others = append(others, p.Connect(t, guessers[0].Seat), p.Connect(t, p.Join(t, psychic.Code, "Late")))
		others[0].Send(fields{"type": "guess", "round": 1, "pos": 1})
		others[0].AwaitState(func(m testkit.Message) bool { return m.Guess != nil })
		guessers[0].Act("confirm", fields{"pos": 500})
		sent := string(p.Do(t, "GET", room, nil).Body) + string(p.Do(t, "GET", room+"/recap", nil).Body)
		for _, c := range others {
			c.Try("next", nil)
			for _, m := range c.Received() {
				sent += m.Raw
			}
		}
		if leak := regexp.MustCompile(fmt.Sprintf(`.{0,40}("target"|\b%d\b)`, target)).FindString(sent); leak != "" {
			t.Fatalf("the target %d leaked: %s", target, leak)
		}
	}
}
