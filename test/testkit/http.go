package testkit

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
)

// Server is one way to reach a server.
type Server struct {
	// URL has no final slash, and may have a sub-path.
	URL string
	// Header goes with every request. Client is for TLS. Both may be nil.
	Header http.Header
	Client *http.Client
}

// A kept connection would fail the first request after a restart.
var plainClient = &http.Client{
	Transport:     &http.Transport{DisableKeepAlives: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// With returns the same server, reached with one more header.
func (s Server) With(name, value string) Server {
	if s.Header = s.Header.Clone(); s.Header == nil {
		s.Header = http.Header{}
	}
	s.Header.Set(name, value)
	return s
}

// Answer is an HTTP response. Error is filled in from a refusal's body.
type Answer struct {
	Status int
	Header http.Header
	Body   []byte
	Error  Refusal
}

func readAnswer(response *http.Response) (Answer, error) {
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	var refused struct{ Error Refusal }
	_ = json.Unmarshal(body, &refused) // most answers are no refusal
	return Answer{response.StatusCode, response.Header, body, refused.Error}, err
}

// encode leaves a string as it is, so that tests can send what is not JSON.
func encode(body any) ([]byte, error) {
	switch body := body.(type) {
	case nil:
		return nil, nil
	case string:
		return []byte(body), nil
	}
	return json.Marshal(body)
}

// Try makes a request. body is nil, a string to send as it is, or a value to send as JSON.
func (s Server) Try(method, path string, body any) (Answer, error) {
	data, err := encode(body)
	if err != nil {
		return Answer{}, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), Patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, s.URL+path, bytes.NewReader(data))
	if err != nil {
		return Answer{}, err
	}
	request.Header = s.With("Content-Type", "application/json").Header
	request.Host = cmp.Or(s.Header.Get("Host"), request.Host)
	response, err := cmp.Or(s.Client, plainClient).Do(request) //nolint:bodyclose // readAnswer closes it
	if err != nil {
		return Answer{}, err
	}
	return readAnswer(response)
}

// Do is Try for a server that must answer.
func (s Server) Do(t testing.TB, method, path string, body any) Answer {
	t.Helper()
	answer, err := s.Try(method, path, body)
	Must(t, err)
	return answer
}

// Seat is a player's ticket. One without a token watches.
type Seat struct{ Code, PlayerID, Token string }

// Ticket posts to a route that must answer 201 with a seat.
func (s Server) Ticket(t testing.TB, path string, body any) (seat Seat) {
	t.Helper()
	answer := s.Do(t, "POST", path, body)
	if answer.Status != http.StatusCreated {
		t.Fatalf("POST %s: %d %s", path, answer.Status, answer.Body)
	}
	Must(t, json.Unmarshal(answer.Body, &seat))
	return seat
}

// Create opens a room.
func (s Server) Create(t testing.TB, name string) Seat {
	t.Helper()
	return s.Ticket(t, "/api/v1/rooms", Fields{"name": name})
}

// Join takes a seat.
func (s Server) Join(t testing.TB, code, name string) Seat {
	t.Helper()
	return s.Ticket(t, "/api/v1/rooms/"+code+"/players", Fields{"name": name})
}

// Room opens a room and seats that many players, the host first.
func (s Server) Room(t testing.TB, players int) []Seat {
	t.Helper()
	seats := []Seat{s.Create(t, "Player 1")}
	for len(seats) < players {
		seats = append(seats, s.Join(t, seats[0].Code, "Player "+strconv.Itoa(len(seats)+1)))
	}
	return seats
}

// Metric reads one series, named as /metrics prints it. One not yet printed is 0.
func (s Server) Metric(t testing.TB, series string) float64 {
	t.Helper()
	for line := range strings.Lines(string(s.Do(t, "GET", "/metrics", nil).Body)) {
		if number, found := strings.CutPrefix(line, series+" "); found {
			value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
			Must(t, err)
			return value
		}
	}
	return 0
}
