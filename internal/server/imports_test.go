package server

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"wavelength/test/testkit"
)

func TestLargeUploadsNeitherPileUpNorDelayAnOrdinaryDeck(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := build(t, Config{})
		const route = "POST /api/v1/decks/read"
		large := "Cold - Hot" + strings.Repeat("\n", smallFileBytes)
		// Two addresses fill the large lane with uploads that never end.
		stalled, sender := io.Pipe()
		for i := range 4 {
			r := httptest.NewRequest(http.MethodPost, "/api/v1/decks/read", stalled)
			r.RemoteAddr = fmt.Sprintf("192.0.2.%d:1", i%2)
			go s.ServeHTTP(httptest.NewRecorder(), r)
		}
		synctest.Wait()

		start := time.Now()
		testkit.Equal(t, "a third from one address", request(s, "192.0.2.1", route, large).Code, http.StatusTooManyRequests)
		testkit.Equal(t, "an ordinary deck", request(s, "192.0.2.7", route, "Cold - Hot").Code, http.StatusOK)
		testkit.Equal(t, "their wait", time.Since(start), 0)
		busy := request(s, "192.0.2.7", route, large)
		testkit.Equal(t, "another large file", strings.Contains(busy.Body.String(), `"import_busy"`), true)
		testkit.Equal(t, "its wait", time.Since(start), importWait)

		testkit.Must(t, sender.Close())
		synctest.Wait()
		testkit.Equal(t, "afterwards", request(s, "192.0.2.1", route, large).Code, http.StatusOK)
		testkit.Equal(t, "addresses remembered", len(s.importing.ofAddress), 0)
	})
}

func TestTheQueryPicksATablesColumns(t *testing.T) {
	s := build(t, Config{})
	for query, want := range map[string]string{
		"":             `"columns":[{"number":1,"samples":["Cold","Wet","Old"]}`,
		"?columns=1,3": `"cards":[{"left":"Cold","right":"Hot"}`,
		"?columns=1,9": `"reason":"no_cards"`,
		"?columns=A":   "columns must be one or two numbers",
	} {
		got := request(s, "192.0.2.1", "POST /api/v1/decks/read"+query, "Cold,冷,Hot\nWet,湿,Dry\nOld,旧,New").Body.String()
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", query, got, want)
		}
	}
}
