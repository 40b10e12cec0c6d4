//go:build unix

package cluster_test

import (
	"strings"
	"testing"

	"wavelength/internal/server/cluster"
	"wavelength/test/testkit"
)

func twoNodes(t *testing.T) (owner, other *testkit.Program) {
	t.Parallel()
	s := newSite(t)
	s.a.Start()
	s.b.Start()
	return s.a, s.b
}

func TestAChannelPlaysThroughAnyNodeAndOnAfterItsOwnerStops(t *testing.T) {
	owner, other := twoNodes(t)
	psychic, guessers, _ := owner.Table(t, 3).ToGuess("coop")
	channel := other.OpenChannel(t, guessers[0].Seat)
	channel.Servers = []testkit.Server{other.Server, other.Server, owner.Server}
	round := channel.Await("state").Round.Number
	for pos := range 10 {
		guessers[1].Drag(pos)
		testkit.Equal(t, "a teammate's move", channel.Await("dial").Pos, pos)
	}
	channel.Send(testkit.Fields{"type": "dial", "round": round, "pos": 700})
	psychic.AwaitDial(700)
	confirm := testkit.Fields{"type": "confirm", "id": "once", "round": round, "pos": 700}
	channel.Send(confirm)
	rev := channel.Await("ack").Rev

	owner.Kill()
	channel = other.OpenChannel(t, guessers[0].Seat)
	channel.Send(confirm)
	testkit.Equal(t, "the repeat's revision", channel.Await("ack").Rev, rev)
}

func TestCardsAreUploadedThroughAnotherNode(t *testing.T) {
	owner, other := twoNodes(t)
	host := owner.Table(t, 1)[0]
	body := `{"type":"addCards","id":"a","cards":[{"left":"Cold","right":"Hot"}]}` + strings.Repeat(" ", 1<<20)
	testkit.Equal(t, "status", other.With("Authorization", "Bearer "+host.Token).Do(t, "POST", "/api/v1/rooms/"+host.Code+"/cards", body).Status, 200)
	host.AwaitState(func(m testkit.Message) bool { return strings.Contains(m.Raw, `"ownCards":1,`) })
}

func TestASearchLearnsNothingOfAnotherNodesRoomWhosePlayersStillGetIn(t *testing.T) {
	owner, other := twoNodes(t)
	seat, stranger := owner.Table(t, 1)[0].Seat, owner.Create(t, "Bo")
	wrong := testkit.Seat{Code: "BBBBBBB", Token: stranger.Token}
	testkit.Eventually(t, "the wrong codes to run out", func() bool {
		return other.Do(t, "GET", "/api/v1/rooms/"+wrong.Code, nil).Status == 429
	})
	other.Connect(t, seat).Act("chat", testkit.Fields{"text": "Back"})
	other.OpenChannel(t, seat).Await("state")
	// The address gets another try every 2 seconds. The header holds it where it is now.
	searching := other.With(cluster.SearchingHeader, "true")
	testkit.Equal(t, "what a search learns", searching.Probe(t, testkit.Seat{Code: seat.Code, Token: stranger.Token}), searching.Probe(t, wrong))
}
