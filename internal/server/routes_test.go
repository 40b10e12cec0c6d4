package server

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"wavelength/test/testkit"
)

func TestRoutes(t *testing.T) {
	s := serve(t, Config{})
	host, locked := s.Create(t, "Ana"), s.Create(t, "Bo")
	s.Connect(t, locked).Act("lock", fields{"on": true})
	names := strings.NewReplacer("ROOM", host.Code, "lower", strings.ToLower(host.Code), "LOCKED", locked.Code)
	for _, c := range []struct {
		route, body string
		status      int
		want        string
	}{
		{"POST /api/v1/rooms", `{"name":"Ana"}`, 201, `^{"code":"[A-Z]{4}","playerId":"p1","token":"[\w-]{24}"}$`},
		{"POST /api/v1/rooms", `{"screen":true}`, 201, `^{"code":"[A-Z]{4}"}$`},
		{"POST /api/v1/rooms", `{"name":"` + strings.Repeat("é", 24) + `"}`, 201, `"token"`},
		{"POST /api/v1/rooms", `{"name":"` + strings.Repeat("é", 25) + `"}`, 400, `"too_long".*"limit":24`},
		{"POST /api/v1/rooms", `{"name":" "}`, 400, `"bad_request","reason":"empty_name"`},
		{"POST /api/v1/rooms", `{"name":7}`, 400, `name cannot be that number`},
		{"POST /api/v1/rooms", `{"name":"Ana","key":"short"}`, 400, `key must have`},
		{"POST /api/v1/rooms", `[]`, 400, `expected a JSON object`},
		{"POST /api/v1/rooms", ``, 400, `"malformed"`},
		{"POST /api/v1/rooms", strings.Repeat(" ", 16<<10+1), 413, `"too_large".*"limit":16`},
		{"GET /api/v1/rooms", ``, 404, `"not_found"`},
		{"GET /api/v2/rooms/ROOM", ``, 404, `"not_found"`},

		{"GET /api/v1/rooms/ROOM", ``, 200, `"host":"p1","players":\[{"id":"p1","name":"Ana"`},
		{"GET /api/v1/rooms/%20lower%20", ``, 200, `"code":"ROOM"`},
		{"GET /api/v1/rooms/LOCKED", ``, 200, `"closed":true`},
		{"POST /api/v1/rooms/ROOM/check", ``, 200, `"code":"ROOM"`},
		{"POST /api/v1/rooms/lower/players", `{"name":"Cy"}`, 201, `"code":"ROOM","playerId":"p2"`},
		{"POST /api/v1/rooms/AAAA/players", `{"name":"Cy"}`, 404, `^{"error":{"code":"room_not_found",.*"message":"There`},
		{"POST /api/v1/rooms/TOOLONG/players", `{"name":"Cy"}`, 404, `"room_not_found"`},
		{"POST /api/v1/rooms/LOCKED/players", `{"name":"Cy"}`, 403, `"room_locked"`},
		{"POST /api/v1/rooms/LOCKED/claims", `{"player":"p1"}`, 403, `"player_present"`},
		{"POST /api/v1/rooms/ROOM/claims", `{"player":"p9"}`, 400, `"unknown_player"`},
		{"GET /api/v1/rooms/ROOM/socket", ``, 426, `"upgrade_required"`},
		{"GET /api/v1/rooms/AAAA/socket", ``, 404, `"room_not_found"`},
		{"GET /api/v1/rooms/ROOM/recap", ``, 200, `^{}$`},
		{"GET /api/v1/rooms/ROOM/cards", ``, 403, `"bad_token"`},
		{"GET /api/v1/qr/lower", ``, 200, `^<svg`},
		{"GET /api/v1/qr/1", ``, 404, `"room_not_found"`},

		{"GET /api/v1/decks?language=ja", ``, 200, `{"id":"everyday","cards":\d+,"samples":\[\{"left"`},
		{"GET /api/v1/decks?language=xx", ``, 400, `language must be one of`},
		{"POST /api/v1/decks/read", "Cold - Hot\n", 200, `"cards":\[{"left":"Cold","right":"Hot"}\]`},
		{"POST /api/v1/decks/read", "%PDF-", 422, `"bad_deck","reason":"unreadable"`},
		{"GET /api/v1/practice", ``, 200, `^\[({"id":\d+,"card":{[^}]+},"clue":"[^}]+"},?){5}\]$`},
		{"POST /api/v1/practice", `{"id":0,"pos":500}`, 200, `^{"target":\d+,"points":\d}$`},
		{"POST /api/v1/practice", `{"id":0}`, 400, `"malformed"`},

		{"GET /", ``, 200, `^page of ` + phoneURL + `/$`},
		{"GET /lower", ``, 200, `^page`},
		{"GET /how-to-play", ``, 200, `^page`},
		{"GET /ROOM/", ``, 307, `^$`},
		{"GET /mistyped", ``, 404, `^page`},
		{"GET /app.js", ``, 200, `^script$`},
		{"GET /missing.js", ``, 404, `"not_found"`},
		{"POST /", ``, 404, `"not_found"`},
		{"GET /healthz", ``, 200, `"ok"`},
		{"GET /readyz", ``, 200, `"ok"`},
	} {
		method, path, _ := strings.Cut(names.Replace(c.route), " ")
		answer := s.Do(t, method, path, c.body)
		if answer.Status != c.status || !regexp.MustCompile(names.Replace(c.want)).Match(answer.Body) {
			t.Errorf("%s %.40s: got %d %.200s, want %d %s", c.route, c.body, answer.Status, answer.Body, c.status, c.want)
		}
	}
}

func TestAHalfMadeHandshakeIsRefusedInJSON(t *testing.T) {
	s := serve(t, Config{})
	path := "/api/v1/rooms/" + s.Create(t, "Ana").Code + "/socket"
	answer := s.With("Upgrade", "websocket").With("Connection", "Upgrade").Do(t, "GET", path, nil)
	testkit.Equal(t, "code", answer.Error.Code, "bad_request")
}

func TestADoubleTapOnJoinMakesOnePlayerAndANameTakesNoSeat(t *testing.T) {
	s := serve(t, Config{})
	sam := s.Create(t, "Sam")
	path, body := "/api/v1/rooms/"+sam.Code+"/players", fields{"name": "sam ", "key": "a key that is long enough"}
	first := s.Ticket(t, path, body)
	testkit.Equal(t, "the second ticket", s.Ticket(t, path, body), first)
	players := s.Connect(t, first).State().Players
	testkit.Equal(t, "players", len(players), 2)
	testkit.Equal(t, "name", players[1].Name, "sam 2")
}

func TestOnlyTheHostReadsTheRoomsCards(t *testing.T) {
	s := serve(t, Config{})
	table := s.Table(t, 2)
	table[0].Act("settings", fields{"settings": fields{"cards": []fields{{"left": "<b>", "right": "Hot"}}}})
	read := func(c *testkit.Client) testkit.Answer {
		return s.With("Authorization", "Bearer "+c.Token).Do(t, "GET", "/api/v1/rooms/"+c.Code+"/cards", nil)
	}
	var cards []testkit.Card
	testkit.Must(t, json.Unmarshal(read(table[0]).Body, &cards))
	testkit.Equal(t, "card", cards[0], testkit.Card{Left: "<b>", Right: "Hot"})
	testkit.Equal(t, "a guest", read(table[1]).Error.Reason, "not_host")
}

func TestASubPathWorksPassedOnOrStripped(t *testing.T) {
	s := serve(t, Config{PublicURL: public})
	for _, path := range []string{"/play/", "/play/KPTW", "/KPTW"} {
		testkit.Equal(t, path, string(s.Do(t, "GET", path, nil).Body), "page of https://example.com/play/")
	}
	testkit.Equal(t, "redirect", s.Do(t, "GET", "/play", nil).Header.Get("Location"), "/play/")
	testkit.Equal(t, "redirect", s.Do(t, "GET", "/play/kptw/", nil).Header.Get("Location"), "../KPTW")
	s.URL += "/play"
	s.Table(t, 2).ToGuess("coop")
}

func TestALinkWithPunctuationStuckToItLeadsToTheRoom(t *testing.T) {
	s := serve(t, Config{})
	for path, want := range map[string]string{
		"/KPTW.": "./KPTW", "/kptw).": "./KPTW", "/KPTW%3E": "./KPTW", "/KPTW%E3%80%82": "./KPTW", "/KPTW/)": "../KPTW", "/practice,": "./practice",
	} {
		testkit.Equal(t, path, s.Do(t, "GET", path, nil).Header.Get("Location"), want)
	}
}
