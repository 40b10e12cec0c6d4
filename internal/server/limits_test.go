package server

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"wavelength/test/testkit"
)

// request goes straight to the handler, so it works where time stands still.
func request(s *Server, from, route, body string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(route, " ")
	w, r := httptest.NewRecorder(), httptest.NewRequest(method, path, strings.NewReader(body))
	r.RemoteAddr = from + ":1"
	for name, value := range map[string]string{"Upgrade": "websocket", "Connection": "Upgrade", "Sec-WebSocket-Key": "a2V5", "Sec-WebSocket-Version": "13"} {
		r.Header.Set(name, value)
	}
	s.ServeHTTP(w, r)
	return w
}

func openRoom(t *testing.T, s *Server) (code string) {
	var seat testkit.Seat
	testkit.Must(t, json.Unmarshal(request(s, "192.0.2.9", "POST /api/v1/rooms", `{"name":"Ana"}`).Body.Bytes(), &seat))
	return seat.Code
}

func TestEachRateOfAnAddressIsAsDocumented(t *testing.T) {
	for _, c := range []struct {
		route, body string
		burst       int
		gap         time.Duration
		// alsoRefused is a route that tells the same refusal.
		alsoRefused string
	}{
		{"POST /api/v1/rooms", `{"name":"Ana"}`, 40, 5 * time.Second, ""},
		{"POST /api/v1/rooms/ROOM/players", `{"name":""}`, 250, 250 * time.Millisecond, "POST /api/v1/rooms/ROOM/claims"},
		{"GET /api/v1/rooms/AAAA", "", 100, 2 * time.Second, "GET /api/v1/rooms/ROOM"},
		{"POST /api/v1/decks/read", "Cold - Hot", 30, time.Second, ""},
	} {
		t.Run(c.route, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s, lifted := build(t, Config{}), build(t, Config{NoRateLimits: true})
				codes := map[*Server]string{s: openRoom(t, s), lifted: openRoom(t, lifted)}
				limited := func(s *Server, from, route string) bool {
					w := request(s, from, strings.Replace(route, "ROOM", codes[s], 1), c.body)
					return w.Code == http.StatusTooManyRequests && w.Header().Get("Retry-After") != ""
				}
				for range c.burst {
					testkit.Equal(t, "within the burst", limited(s, "[2001:db8::1]", c.route), false)
					testkit.Equal(t, "with rates lifted", limited(lifted, "[2001:db8::1]", c.route), false)
				}
				testkit.Equal(t, "past the burst with rates lifted", limited(lifted, "[2001:db8::1]", c.route), false)
				testkit.Equal(t, "from the same /64", limited(s, "[2001:db8::2]", c.route), true)
				if c.alsoRefused != "" {
					testkit.Equal(t, c.alsoRefused, limited(s, "[2001:db8::1]", c.alsoRefused), true)
				}
				testkit.Equal(t, "from elsewhere", limited(s, "192.0.2.1", c.route), false)
				time.Sleep(c.gap)
				testkit.Equal(t, "after the gap", limited(s, "[2001:db8::1]", c.route), false)
				testkit.Equal(t, "once more", limited(s, "[2001:db8::1]", c.route), true)
			})
		})
	}
}

func TestAddressesAreForgottenOnceTheirBucketIsFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := newLimits(false).joins
		for i := range 200 {
			l.take(netip.AddrFrom4([4]byte{192, 0, 2, byte(i)}))
		}
		time.Sleep(2 * time.Minute)
		l.take(netip.MustParseAddr("203.0.113.9"))
		testkit.Equal(t, "buckets", len(l.buckets), 1)
	})
}

func TestTooManyActionsAreRefusedAndThenAllowedAgain(t *testing.T) {
	c := serve(t, Config{}).Table(t, 1)[0]
	for range 300 {
		c.Send(c.Action("next", nil))
	}
	c.Await(func(m testkit.Message) bool { return m.Code == "rate_limited" && m.ID != "" })
	for _, m := range c.Received()[:60] {
		testkit.Equal(t, "refused within the burst", m.Code == "rate_limited", false)
	}
	rename := c.Action("rename", fields{"name": "Bo"})
	testkit.Eventually(t, "an action to pass", func() bool { c.Send(rename); return c.State().Players[0].Name == "Bo" })
}

func TestDialMovesAndReactionsOverTheirRateAreThinnedButTheLastPositionArrives(t *testing.T) {
	psychic, guessers, _ := serve(t, Config{}).Table(t, 2).ToGuess("coop")
	const sent = 1000
	for pos := 1; pos <= sent; pos++ {
		guessers[0].Send(fields{"type": "react", "emoji": "🔥"})
		guessers[0].Drag(pos)
	}
	psychic.AwaitDial(sent)
	count := map[string]int{}
	for _, m := range psychic.Received() {
		count[m.Type]++
	}
	if count["dial"] < 60 || count["dial"] == sent || count["react"] < 12 || count["react"] == sent {
		t.Errorf("passed on: %v", count)
	}
}

func TestLiftedRatesLiftNoOtherLimit(t *testing.T) {
	s := serve(t, Config{NoRateLimits: true})
	seats := s.Room(t, 100)
	full := s.Do(t, "POST", "/api/v1/rooms/"+seats[0].Code+"/players", fields{"name": "Late"})
	testkit.Equal(t, "status", full.Status, http.StatusConflict)
	testkit.Equal(t, "refusal", full.Error, testkit.Refusal{Code: "room_full", Reason: "room_full", Message: "This room is full: it seats 100 players.", Limit: 100})
	c := s.Connect(t, seats[0])
	for range 200 {
		testkit.Equal(t, "code", c.Try("choose", fields{"option": 0}).Code, "not_allowed")
	}
	testkit.Equal(t, "limit", c.Try("chat", fields{"text": strings.Repeat("a", 161)}).Limit, 160)
}

func TestAnUploadOverTheLimitIsRefusedAtOnceAndNotCutOff(t *testing.T) {
	conn, err := net.Dial("tcp", strings.TrimPrefix(serve(t, Config{}).URL, "http://"))
	testkit.Must(t, err)
	defer conn.Close()
	testkit.Must(t, conn.SetDeadline(time.Now().Add(testkit.Patience)))
	const size = 12 << 20
	fmt.Fprintf(conn, "POST /api/v1/decks/read HTTP/1.1\r\nHost: example.com\r\nContent-Length: %d\r\n\r\n", size)
	answer, err := http.ReadResponse(bufio.NewReader(conn), nil)
	testkit.Must(t, err)
	testkit.Must(t, answer.Body.Close())
	testkit.Equal(t, "status", answer.StatusCode, http.StatusRequestEntityTooLarge)
	_, err = conn.Write(make([]byte, size))
	testkit.Must(t, err)
}
