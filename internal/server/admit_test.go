package server

import (
	"fmt"
	"net/http/httptest"
	"net/netip"
	"testing"

	"wavelength/internal/hub"
	"wavelength/internal/wire"
	"wavelength/test/testkit"
)

// serveSpent runs a server on which this machine has used up one rate for good.
func serveSpent(t *testing.T, limit func(limits) *addressLimit) (s testkit.Server, seat, other testkit.Seat) {
	t.Parallel()
	built := build(t, Config{})
	front := httptest.NewServer(built)
	t.Cleanup(front.Close)
	s = testkit.Server{URL: front.URL}
	for range 20000 {
		limit(built.limits).charge(netip.MustParseAddr("127.0.0.1"))
	}
	return s, s.Create(t, "Ana"), s.Create(t, "Bo")
}

func wantEveryWayIn(t *testing.T, s testkit.Server, seat testkit.Seat) {
	t.Helper()
	s.Connect(t, seat).Act("chat", fields{"text": "Back"})
	withToken, path := s.With("Authorization", "Bearer "+seat.Token), "/api/v1/rooms/"+seat.Code
	testkit.Equal(t, "check", withToken.Do(t, "POST", path+"/check", nil).Status, 200)
	testkit.Equal(t, "recap", withToken.Do(t, "GET", path+"/recap", nil).Status, 200)
	testkit.Equal(t, "over plain HTTP", s.OpenChannel(t, seat).Await("state").You, seat.PlayerID)
}

func TestAfterTooManyWrongCodesATokenGetsInAndARightCodeLooksLikeAWrongOne(t *testing.T) {
	s, seat, other := serveSpent(t, func(l limits) *addressLimit { return l.wrongCodes })
	wantEveryWayIn(t, s, seat)
	for _, token := range []string{"", other.Token} {
		right, wrong := testkit.Seat{Code: seat.Code, Token: token}, testkit.Seat{Code: "BBBBBBB", Token: token}
		testkit.Equal(t, "what a search learns", s.Probe(t, right), s.Probe(t, wrong))
		c := s.Open(t, right)
		testkit.Equal(t, "reason", c.Ask(right.Hello()).Reason, "too_many_codes")
		testkit.Equal(t, "close code", c.AwaitClose(), wire.CloseRetry)
	}
}

func TestWatchersWhoUseUpTheirRateKeepNoPlayerOut(t *testing.T) {
	s, seat, _ := serveSpent(t, func(l limits) *addressLimit { return l.watchers })
	wantEveryWayIn(t, s, seat)
	watcher := testkit.Seat{Code: seat.Code}
	testkit.Equal(t, "a watcher's check", s.Do(t, "POST", "/api/v1/rooms/"+seat.Code+"/check", nil).Error.Reason, "too_fast")
	c := s.Open(t, watcher)
	testkit.Equal(t, "a watcher's hello", c.Ask(watcher.Hello()).Reason, "too_fast")
	testkit.Equal(t, "close code", c.AwaitClose(), wire.CloseRetry)
}

func TestWatchersOnOneNetworkFitTwiceOverAndCountOnceAfterDroppingSilently(t *testing.T) {
	s := serve(t, Config{})
	host := s.Table(t, 1)[0]
	testkit.Equal(t, "the burst holds two full audiences", newLimits(false).watchers.burst >= 2*hub.MaxWatchers, true)
	for _, count := range []int{20, 21} {
		for i := range count {
			c := s.Open(t, testkit.Seat{Code: host.Code})
			c.Send(fields{"type": "hello", "watcher": fmt.Sprint("a watcher's own key ", i)})
			testkit.Equal(t, "the answer", c.Await(func(testkit.Message) bool { return true }).Type, "state")
		}
	}
	s.Connect(t, host.Seat).AwaitState(func(m testkit.Message) bool { return m.Watchers == 21 })
}
