//go:build unix

package cluster_test

import (
	"fmt"
	"strings"
	"testing"

	"wavelength/internal/server/cluster"
	"wavelength/internal/wire"
	"wavelength/test/testkit"
	"wavelength/test/testkit/pgtest"
)

func TestAPlayerMayReachAnyNode(t *testing.T) {
	s := newSite(t, "--public-url", "https://example.com/play").start()
	seat := s.a.Create(t, "Ana")
	room := "/api/v1/rooms/" + seat.Code

	t.Run("players on three nodes share one room", func(t *testing.T) {
		bo, cy := s.b.Join(t, strings.ToLower(seat.Code), "Bo"), s.c.Join(t, seat.Code, "Cy")
		host, guests := s.b.Connect(t, seat), []*testkit.Client{s.c.Connect(t, bo), s.a.Connect(t, cy)}
		var cards []testkit.Fields
		for i := range 2000 {
			cards = append(cards, testkit.Fields{"left": fmt.Sprint("Cold ", i), "right": fmt.Sprint("Hot ", i)})
		}
		ack := host.Act("settings", testkit.Fields{"settings": testkit.Fields{"cards": cards}})
		for _, guest := range guests {
			guest.AwaitState(func(m testkit.Message) bool { return m.Rev >= ack.Rev && len(m.Players) == 3 })
		}
		if answer := s.c.With("Authorization", "Bearer "+seat.Token).Do(t, "GET", room+"/cards", nil); !strings.Contains(string(answer.Body), "Hot 1999") {
			t.Fatalf("the cards are %.200s", answer.Body)
		}
		if owner, passed := s.owner(seat.Code), s.b.Metric(t, "wavelength_forwarded_sockets"); owner != s.a.URL || passed != 1 {
			t.Fatalf("the owner is %s, and b forwards %v sockets", owner, passed)
		}
		host.Close()
		testkit.Eventually(t, "both ends of the hop to close", func() bool {
			return s.b.Metric(t, "wavelength_forwarded_sockets") == 0 && s.a.Metric(t, "wavelength_sockets") == 2
		})
	})

	t.Run("an answer is the same from every node", func(t *testing.T) {
		for _, request := range [][3]string{
			{"GET", room, ""},
			{"GET", "/play" + room + "/recap", ""},
			{"POST", room + "/check", ""},
			{"POST", room + "/check", "{}"},
			{"GET", room + "/socket", ""},
			{"POST", room + "/players", `{"name":""}`},
			{"POST", room + "/players", strings.Repeat(" ", 20<<10)},
			{"GET", "/api/v1/rooms/AAAA", ""},
		} {
			var answers []string
			for _, node := range s.nodes() {
				answer := node.Do(t, request[0], request[1], request[2])
				answer.Header.Del("Date")
				answers = append(answers, fmt.Sprintf("%d %v %s", answer.Status, answer.Header, answer.Body))
			}
			if answers[0] != answers[1] || answers[0] != answers[2] {
				t.Errorf("%.60s:\n%s", request, strings.Join(answers, "\n"))
			}
		}
	})

	t.Run("the host, the origin and the sub-path survive the hop", func(t *testing.T) {
		testkit.Server{URL: s.b.URL + "/play"}.With("Origin", "https://example.com").Connect(t, seat)
		s.b.With("Host", "party.example.com").With("Origin", "http://party.example.com").Connect(t, seat)
		if answer := s.b.With("Origin", "https://other.example.com").Do(t, "POST", room+"/check", nil); answer.Error.Code != "foreign_origin" {
			t.Fatalf("a foreign origin got %d %s", answer.Status, answer.Body)
		}
	})

	t.Run("the owner's last words arrive", func(t *testing.T) {
		stranger := s.b.Open(t, testkit.Seat{Code: seat.Code, Token: "wrong"})
		stranger.Send(stranger.Hello())
		if code := stranger.AwaitClose(); code != wire.CloseStop || stranger.Received()[0].Code != "bad_token" {
			t.Fatalf("the socket closed with %d after %v", code, stranger.Received())
		}
	})
}

// useUpWrongCodes tries wrong codes until an address is refused.
func useUpWrongCodes(t *testing.T, server testkit.Server) {
	t.Helper()
	testkit.Eventually(t, "the limit on wrong codes", func() bool { return server.Do(t, "GET", "/api/v1/rooms/AAAA", nil).Status == 429 })
}

func TestLimitsSeeThePlayersAddressThroughTheHop(t *testing.T) {
	s := newSite(t, "--trusted-proxies", "127.0.0.1").start()
	room := "/api/v1/rooms/" + s.a.Create(t, "Ana").Code
	from := func(node *testkit.Program, addr string) testkit.Server { return node.With("X-Forwarded-For", addr) }
	// Each request follows a fresh refusal, and is tried again if the limit has recovered in between.
	refused := func(what string, through testkit.Server) {
		t.Helper()
		testkit.Eventually(t, what, func() bool {
			useUpWrongCodes(t, from(s.a, "192.0.2.1"))
			return through.Do(t, "GET", room, nil).Status == 429
		})
	}

	refused("the owner to know the address behind another node", from(s.b, "192.0.2.1"))
	if answer := from(s.b, "192.0.2.2").Do(t, "GET", room, nil); answer.Status != 200 {
		t.Fatalf("another player behind that node got %d %s", answer.Status, answer.Body)
	}
	for _, node := range []*testkit.Program{s.a, s.b} {
		for _, claim := range []string{"192.0.2.2", "192.0.2.2 ", "192.0.2.2 " + strings.Repeat("A", 43)} {
			refused("a made-up hop to be ignored", from(node, "192.0.2.1").With(cluster.HopHeader, claim))
		}
	}
}

func TestAnOwnerThatCannotBeReachedIsAClearRefusal(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	// Nothing listens at a's, and b's leads back to the node that is asking.
	s.a.Args, s.b.Args = []string{"--advertise", "http://" + testkit.SpareAddr(t)}, []string{"--advertise", s.c.URL}
	s.start()
	for _, owner := range []*testkit.Program{s.a, s.b} {
		expectUnavailable(t, s.c.Do(t, "POST", "/api/v1/rooms/"+owner.Create(t, "Ana").Code+"/players", testkit.Fields{"name": "Bo"}))
	}
	s.c.AwaitLog("--advertise")
}

func TestANodeDoesNotStartOnADatabaseThatItCannotUse(t *testing.T) {
	t.Parallel()
	newer := newDatabase(t)
	testkit.Start(t, "--database-url", newer).Kill()
	must(t, pgtest.Exec(newer, "INSERT INTO wavelength_schema (version_id, is_applied) VALUES (999, true)"))
	for cause, url := range map[string]string{
		"newer version":                  newer,
		"does not exist":                 postgres.URL("absent"),
		"password authentication failed": strings.Replace(newer, "@", "x@", 1),
		"connection refused":             strings.Replace(newer, postgres.Addr, testkit.SpareAddr(t), 1),
		"percent-encoded":                strings.Replace(newer, "@", "/@", 1),
	} {
		got := testkit.Run(t, nil, "--database-url", url)
		if got.Exit != 1 || strings.Count(got.Stderr, "\n") != 1 || !strings.Contains(got.Stderr, cause) || strings.Contains(got.Stderr, postgres.Password) {
			t.Errorf("%s: %+v", cause, got)
		}
	}
}
