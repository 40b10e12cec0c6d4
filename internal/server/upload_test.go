package server

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/wire"
	"wavelength/test/testkit"
)

// fullDeck has labels full of commas, quotes and backslashes, none of which is a value of its own.
func fullDeck() (cards []deck.Card) {
	for i := range deck.MaxCards {
		cards = append(cards, deck.Card{Left: fmt.Sprint(`Cold \ "`, i, strings.Repeat(",", 40)), Right: "Hot"})
	}
	return cards
}

var emptyCards = `{"type":"addCards","id":"many","cards":[` + strings.Repeat("{},", wire.MaxMessageBytes/3-20) + `{}]}`

func TestAFloodOfCardsIsRefusedBeforeItCostsMemory(t *testing.T) {
	data := []byte(emptyCards)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	m, err := decodeMessage(data)
	runtime.ReadMemStats(&after)
	if err == nil || m.ID != "many" || after.TotalAlloc-before.TotalAlloc > wire.MaxMessageBytes {
		t.Errorf("id %q, error %v, %d bytes allocated", m.ID, err, after.TotalAlloc-before.TotalAlloc)
	}
}

func TestOnlyASeatedPlayerMaySendALargeMessageAndAFullDeckFits(t *testing.T) {
	s := serve(t, Config{})
	host := s.Table(t, 1)[0]
	for _, stranger := range []*testkit.Client{s.Open(t, host.Seat), s.Connect(t, testkit.Seat{Code: host.Code})} {
		stranger.Send(strings.Repeat(" ", 20<<10))
		testkit.Equal(t, "close code", stranger.AwaitClose(), 1009)
	}
	refused := host.Ask(emptyCards)
	testkit.Equal(t, "refusal", fmt.Sprint(refused.ID, " ", refused.Reason, " ", refused.Limit), "many too_many_cards 2000")
	host.Act("addCards", fields{"cards": fullDeck()})
}

func TestAnUploadOfCardsIsAppliedOnceAndGuardedLikeTheAction(t *testing.T) {
	s := serve(t, Config{})
	table := s.Table(t, 2)
	upload := func(token string, body any) testkit.Answer {
		return s.With("Authorization", "Bearer "+token).Do(t, "POST", "/api/v1/rooms/"+table[0].Code+"/cards", body)
	}
	cards, host := fields{"type": "addCards", "id": "deck", "cards": fullDeck()}, table[0].Token
	for want, answer := range map[string]testkit.Answer{
		"bad_token":      upload("", cards),
		"not_host":       upload(table[1].Token, cards),
		"malformed":      upload(host, fields{"type": "start", "id": "other"}),
		"too_many_cards": upload(host, emptyCards),
		"too_large":      upload(host, emptyCards+strings.Repeat(" ", 100)),
	} {
		testkit.Equal(t, "reason", answer.Error.Reason, want)
	}
	first := string(upload(host, cards).Body)
	shown := table[1].AwaitState(func(m testkit.Message) bool { return strings.Contains(m.Raw, `"ownCards":2000`) })
	testkit.Equal(t, "the answer", first, fmt.Sprintf(`{"type":"ack","id":"deck","rev":%d}`, shown.Rev))
	testkit.Equal(t, "the repeat's", string(upload(host, cards).Body), first)
	testkit.Equal(t, "a repeat by socket", table[0].Ask(cards).Rev, shown.Rev)
}

func TestAnUploadThatKeepsArrivingOutlastsTheServersTimeouts(t *testing.T) {
	t.Parallel()
	const timeout = 2 * time.Second
	front := httptest.NewUnstartedServer(build(t, Config{}))
	front.Config.ReadTimeout, front.Config.WriteTimeout = timeout, timeout
	front.Start()
	t.Cleanup(front.Close)
	seat := testkit.Server{URL: front.URL}.Create(t, "Ana")
	body, line := io.Pipe()
	go func() {
		_, _ = io.WriteString(line, `{"type":"addCards","id":"a",`)
		time.Sleep(timeout + time.Second) // the slowness is what is tested
		_, _ = io.WriteString(line, `"cards":[{"left":"Cold","right":"Hot"}]}`)
		_ = line.Close()
	}()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, front.URL+"/api/v1/rooms/"+seat.Code+"/cards", body)
	testkit.Must(t, err)
	request.Header.Set("Authorization", "Bearer "+seat.Token)
	answer, err := front.Client().Do(request)
	testkit.Must(t, err)
	defer answer.Body.Close()
	testkit.Equal(t, "status", answer.StatusCode, http.StatusOK)
}
