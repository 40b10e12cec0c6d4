package server

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"wavelength/internal/server/invite"
	"wavelength/test/testkit"
)

// Players type the room's code wherever they can, and a watcher tries every route before and after a game ends.
func TestNothingReachedThroughAWatchLinkHoldsTheRoomsCode(t *testing.T) {
	s := serve(t, Config{})
	table := s.Table(t, 2)
	host := table[0]
	var secret struct{ WatchCode string }
	testkit.Must(t, json.Unmarshal([]byte(host.State().Raw), &secret))
	link := testkit.Seat{Code: secret.WatchCode}
	typed := "at " + host.Code + " at " + strings.ToLower(host.Code)
	check := func(way, seen string) {
		t.Helper()
		if strings.Contains(seen, host.Code) || strings.Contains(seen, "at "+strings.ToLower(host.Code)) {
			t.Errorf("%s holds %s: %s", way, host.Code, seen)
		}
	}
	paths := []string{"GET /{code}", "GET /{code}.", "GET /api/v1/rooms/{code}/recap?game=1", "GET /api/v1/rooms/{code}/cards?retired"}
	for pattern := range new(Server).handlers() {
		if strings.Contains(pattern, "{code}") {
			paths = append(paths, pattern)
		}
	}
	tryRoutes := func() {
		for _, pattern := range paths {
			method, path, _ := strings.Cut(strings.Replace(pattern, "{code}", link.Code, 1), " ")
			for _, token := range []string{"", host.Token} {
				answer := s.With("Authorization", "Bearer "+token).Do(t, method, path, fields{"type": "hello", "name": "Eve", "player": "p2"})
				if answer.Status == 403 {
					testkit.Equal(t, pattern+"'s refusal", answer.Error.Reason, "watch_only")
				}
				// The policy holds a hash, and a channel's answer only its random id.
				if answer.Header.Del("Content-Security-Policy"); !strings.HasSuffix(path, "/channel") {
					check(pattern, fmt.Sprint(answer.Header, string(answer.Body)))
					testkit.Equal(t, pattern+" gives something to keep", answer.Status == 201, false)
				}
			}
		}
	}

	watcher, patched, screen, withToken := s.Connect(t, link), s.Open(t, link), s.Open(t, link), s.Open(t, link)
	patched.Send(fields{"type": "hello", "deltas": true})
	screen.Send(fields{"type": "hello", "screen": true})
	testkit.Equal(t, "a token through the link", withToken.Ask(host.Hello()).Reason, "watch_only")
	// This watcher knows the code, and their name reaches the others in the top five.
	insider := s.Connect(t, testkit.Seat{Code: host.Code})
	insider.Act("watcherName", fields{"name": typed})
	table.Act(host, "nameGroup", fields{"name": typed})
	table.Act(host, "rename", fields{"name": typed})
	table.Act(host, "chat", fields{"text": typed})
	cards := []fields{{"left": typed, "right": "Hot"}, {"left": "Cold", "right": typed}}
	table.Act(host, "settings", fields{"settings": fields{"mode": "coop", "clueRules": "off", "decks": []string{}, "cards": cards}})
	table.Act(host, "start", nil)
	psychic, guessers, _ := table.Roles()
	table.Act(psychic, "choose", fields{"option": 0})
	table.Act(psychic, "clue", fields{"text": typed})
	insider.Send(fields{"type": "guess", "round": host.State().Round.Number, "pos": 300})
	insider.AwaitState(func(m testkit.Message) bool { return m.Guess != nil })
	revealed := table.Act(guessers[0], "confirm", fields{"pos": host.State().Round.Dial})
	watcher.AwaitRev(revealed.Rev)
	tryRoutes()
	ended := table.Act(host, "end", nil)
	watcher.AwaitRev(ended.Rev)
	screen.AwaitRev(ended.Rev)
	patched.Await(func(m testkit.Message) bool { return strings.Contains(m.Raw, `"over"`) })
	tryRoutes()

	for way, seen := range map[string]string{
		"a state":         watcher.State().Raw,
		"a channel":       s.OpenChannel(t, link).Await("state").Raw,
		"a finished game": string(s.Do(t, "GET", "/api/v1/rooms/"+link.Code+"/recap?game=1", nil).Body),
		"the standings":   string(s.Do(t, "GET", "/api/v1/rooms/"+link.Code+"/standings", nil).Body),
	} {
		check(way, seen)
		testkit.Equal(t, way+" has the typed text, masked", strings.Contains(seen, "at •••• at ••••"), true)
	}
	qr, err := invite.SVG(phoneURL + "/" + link.Code)
	testkit.Must(t, err)
	testkit.Equal(t, "the QR code is the link's", string(s.Do(t, "GET", "/api/v1/qr/"+link.Code, nil).Body) == string(qr), true)

	host.Act("newWatchCode", nil)
	for _, c := range []*testkit.Client{watcher, patched, screen, withToken} {
		c.AwaitClose()
		for _, m := range c.Received() {
			check("a message", m.Raw)
		}
	}
}
