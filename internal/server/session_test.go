package server

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"wavelength/internal/wire"
	"wavelength/test/testkit"
)

func TestABadFirstMessageIsExplainedAndClosedForGood(t *testing.T) {
	s := serve(t, Config{})
	seat, other := s.Create(t, "Ana"), s.Create(t, "Bo")
	for first, want := range map[string]string{
		`{"type":"start","id":"1"}`:  "bad_request",
		`hello`:                      "bad_request",
		`{"type":"hello","token":7}`: "bad_request",
		`{"type":"hello","token":"` + other.Token + `"}`: "bad_token",
	} {
		c := s.Open(t, seat)
		testkit.Equal(t, first, c.Ask(first).Code, want)
		testkit.Equal(t, "close code", c.AwaitClose(), wire.CloseStop)
		testkit.Equal(t, "messages", len(c.Received()), 1)
	}
}

func TestAWrongMoveGetsAClearErrorAndChangesNothing(t *testing.T) {
	s := serve(t, Config{})
	table := s.Table(t, 4)
	psychic, guessers, opponents := table.ToGuess("teams")
	guesser, watcher, before := guessers[0], s.Connect(t, testkit.Seat{Code: psychic.Code}), psychic.State()
	for _, c := range []struct {
		from          *testkit.Client
		message, want string
	}{
		{psychic, `"type":"confirm","round":1,"pos":500`, "not_allowed silent"},
		{psychic, `"type":"chat","text":"Further left"`, "not_allowed silent"},
		{psychic, `"type":"clue","round":1,"text":"Again"`, "stale too_late"},
		{opponents[0], `"type":"confirm","round":1,"pos":500`, "not_allowed not_your_turn"},
		{opponents[0], `"type":"bet","round":1,"side":"left"`, "not_allowed not_now"},
		{watcher, `"type":"confirm","round":1,"pos":500`, "not_allowed not_seated"},
		{table[1], `"type":"remove","player":"p1"`, "not_allowed not_host"},
		{table[0], `"type":"settings","settings":{"goal":5}`, "not_allowed not_now"},
		{table[0], `"type":"start"`, "not_allowed not_now"},
		{guesser, `"type":"next","round":1`, "not_allowed not_now"},
		{guesser, `"type":"confirm","round":2,"pos":500`, "stale too_late"},
		{guesser, `"type":"confirm","round":0,"pos":500`, "stale too_late"},
		{guesser, `"type":"confirm","round":1,"pos":501`, "stale dial_moved"},
		{guesser, `"type":"confirm","pos":500`, "bad_request malformed"},
		{guesser, `"type":"confirm","round":1`, "bad_request malformed"},
		{guesser, `"type":"confirm","round":1,"pos":1001`, "bad_request malformed"},
		{guesser, `"type":"confirm","round":1,"pos":500.5`, "bad_request malformed"},
		{guesser, `"type":"confirm","round":"1","pos":500`, "bad_request malformed"},
		{guesser, `"type":"dance"`, "bad_request malformed"},
		{guesser, `"type":"hello"`, "bad_request malformed"},
		{guesser, `"round":1`, "bad_request malformed"},
	} {
		answer := c.from.Ask(`{"id":"wrong",` + c.message + `}`)
		if answer.Code+" "+answer.Reason != c.want || answer.ID != "wrong" || answer.Message == "" {
			t.Errorf("%s: got %s, want %s", c.message, answer.Raw, c.want)
		}
	}
	for _, shapeless := range []string{
		``, `{`, `null`, `[]`, `7`, strings.Repeat("[", 20000), `{"type":"chat","text":"No id"}`,
		`{"type":"chat","text":"Hi","id":7}`, `{"type":"chat","text":"Hi","id":"` + strings.Repeat("x", 129) + `"}`,
	} {
		testkit.Equal(t, fmt.Sprintf("%.40s", shapeless), guesser.Ask(shapeless).Code, "bad_request")
	}
	after := s.Connect(t, psychic.Seat).State()
	testkit.Equal(t, "rev", after.Rev, before.Rev)
	guesser.Act("confirm", fields{"id": "wrong", "pos": 500})
}

func TestABadDialMessageGetsNoAnswer(t *testing.T) {
	_, guessers, _ := serve(t, Config{}).Table(t, 2).ToGuess("coop")
	for _, bad := range []string{`"round":1`, `"pos":5`, `"round":1,"pos":"5"`, `"round":1,"pos":-1`, `"round":9,"pos":5`} {
		guessers[0].Send(`{"type":"dial",` + bad + `}`)
	}
	testkit.Equal(t, "the first answer", guessers[0].Try("confirm", fields{"pos": 500}).Type, "ack")
}

func TestEveryoneWhoPressesNextAtOnceAdvancesOneRound(t *testing.T) {
	table := serve(t, Config{}).Table(t, 2)
	_, guessers, _ := table.ToGuess("party")
	for round := 1; round <= 10; round++ {
		table.Act(guessers[0], "confirm", fields{"pos": 500})
		id, outcome := fmt.Sprint("next", round), map[string]int{}
		for _, c := range table {
			c.Send(fields{"type": "next", "id": id, "round": round})
		}
		for _, c := range table {
			answer := c.Await(func(m testkit.Message) bool { return m.ID == id })
			outcome[answer.Type+" "+answer.Code]++
		}
		testkit.Equal(t, "answers", fmt.Sprint(outcome), "map[ack :1 error stale:1]")
		testkit.Equal(t, "round", table[0].State().Round.Number, round+1)
		var psychic *testkit.Client
		psychic, guessers, _ = table.Roles()
		table.Act(psychic, "choose", fields{"option": 1})
		table.Act(psychic, "clue", fields{"spoken": true})
	}
}

func TestARemovedPlayersTokenStopsWorking(t *testing.T) {
	s := serve(t, Config{})
	table := s.Table(t, 2)
	table[0].Act("remove", fields{"player": table[1].PlayerID})
	testkit.Equal(t, "close code", table[1].AwaitClose(), wire.CloseStop)
	table[1].Await(func(m testkit.Message) bool { return m.Code == "bad_token" })
	testkit.Equal(t, "a new socket", s.Open(t, table[1].Seat).Ask(table[1].Hello()).Code, "bad_token")
}

func TestOneDeviceIsPassedRoundAndShowsTheTargetOnlyToThePsychic(t *testing.T) {
	s := serve(t, Config{})
	device := s.Connect(t, s.Ticket(t, "/api/v1/rooms", fields{"name": "Ana", "friends": []string{"Bo", "Cy", "Di"}}))
	device.Act("start", nil)
	device.Act("choose", fields{"option": 0})
	testkit.Equal(t, "the psychic has the target", device.State().Round.Target != nil, true)
	device.Act("clue", fields{"spoken": true})
	testkit.Equal(t, "the guessers' target", device.State().Round.Target, nil)
	device.Act("confirm", fields{"pos": 500})
	device.Act("bet", fields{"side": "left"})
	testkit.Equal(t, "phase", device.State().Phase, "reveal")
}

func TestAScreenOpensARoomWhoseFirstPhoneIsHost(t *testing.T) {
	s := serve(t, Config{})
	tv := s.Connect(t, s.Ticket(t, "/api/v1/rooms", fields{"screen": true}))
	first := s.Join(t, tv.Code, "Ana")
	tv.AwaitState(func(m testkit.Message) bool { return m.Host == first.PlayerID && m.You == "" })
}

func TestBotsFinishEveryModeWhileAnAudienceWatches(t *testing.T) {
	s := serve(t, Config{NoRateLimits: true})
	bots := testkit.NewBots(t, 2*time.Millisecond, s)
	var audience []*testkit.Client
	for _, mode := range testkit.Modes {
		audience = append(audience, s.Connect(t, testkit.Seat{Code: bots.AddRoom(s, mode, 4)[0].Code}))
	}
	bots.AwaitGames(1)
	bots.Stop()
	bots.Ledger.Check(t, s)
	for _, watcher := range audience {
		var rev int64
		for _, m := range watcher.Received() {
			if m.Leaks() || m.Type == "state" && m.Rev < rev {
				t.Fatalf("after rev %d a watcher got %s", rev, m.Raw)
			}
			rev = max(rev, m.Rev)
		}
	}
}
