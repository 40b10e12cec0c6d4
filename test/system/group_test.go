package system

import (
	"encoding/json"
	"strings"
	"testing"

	"wavelength/test/testkit"
)

func answer[T any](t *testing.T, a testkit.Answer) (body T) {
	t.Helper()
	testkit.Must(t, json.Unmarshal(a.Body, &body))
	return body
}

func TestAFinishedGameAndItsStandingsOutliveARematchAndAKill(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t)
	table := p.Table(t, 2)
	_, guessers, _ := table.ToGuess("party")
	guessers[0].Act("confirm", fields{"pos": 500})
	table[0].Act("end", nil)
	table[0].Act("start", nil)
	table[0].Act("nameGroup", fields{"name": `Friday "club" <b>`})
	p.Restart()

	room := "/api/v1/rooms/" + table[0].Code
	standings := answer[struct {
		Players []struct {
			Player, Name string
			Games, Wins  int
		}
		Games []struct {
			Number int
			Mode   string
		}
	}](t, p.Do(t, "GET", room+"/standings", nil))
	testkit.Equal(t, "players and their games", [2]int{len(standings.Players), standings.Players[0].Games}, [2]int{2, 1})
	testkit.Equal(t, "the one game", len(standings.Games) == 1 && standings.Games[0].Number == 1 && standings.Games[0].Mode == "party", true)
	recap := answer[struct {
		Rounds []struct{ Dial int }
		Game   struct{ State testkit.Message }
	}](t, p.Do(t, "GET", room+"/recap?game=1", nil))
	testkit.Equal(t, "rounds, and the last phase", len(recap.Rounds) == 1 && recap.Game.State.Phase == "over", true)
	testkit.Equal(t, "a game to come", p.Do(t, "GET", room+"/recap?game=2", nil).Error.Reason, "no_such_game")
	testkit.Equal(t, "not a number", p.Do(t, "GET", room+"/recap?game=last", nil).Error.Reason, "malformed")
	contains(t, "the link's preview", string(p.Do(t, "GET", "/"+table[0].Code, nil).Body), `content="Friday &#34;club&#34; &lt;b&gt; · Wavelength"`)
	contains(t, "another room's", string(p.Do(t, "GET", "/AAAA", nil).Body), `content="Come and play Wavelength"`)
}

func TestASeatLinkSeatsASecondDeviceOnceAndReachesNoLog(t *testing.T) {
	t.Parallel()
	p := testkit.Start(t, "--log-level", "debug")
	table := p.Table(t, 2)
	room := "/api/v1/rooms/" + table[1].Code
	testkit.Equal(t, "without a token", p.Do(t, "POST", room+"/links", nil).Error.Reason, "bad_token")
	link := answer[struct{ Secret, URL string }](t, p.With("Authorization", "Bearer "+table[1].Token).Do(t, "POST", room+"/links", nil))
	testkit.Equal(t, "the secret follows a #", strings.HasSuffix(link.URL, "/"+table[1].Code+"#seat="+link.Secret), true)

	laptop := p.Connect(t, answer[testkit.Seat](t, p.Do(t, "POST", room+"/devices", fields{"secret": link.Secret})))
	testkit.Equal(t, "the seat", laptop.State().You, table[1].PlayerID)
	laptop.Act("chat", fields{"text": "From the laptop"})
	table[1].Act("chat", fields{"text": "From the phone"})
	testkit.Equal(t, "a second use", p.Do(t, "POST", room+"/devices", fields{"secret": link.Secret}).Error.Reason, "link_expired")
	testkit.Equal(t, "the log has the secret", strings.Contains(p.Log(), link.Secret), false)
}
