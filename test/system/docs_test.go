package system

import (
	"reflect"
	"regexp"
	"strings"
	"testing"

	"wavelength/internal/game/modes"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/wire"
	"wavelength/test/testkit"
)

const (
	hostingDoc  = "../../docs/hosting.md"
	protocolDoc = "../../docs/protocol.md"
)

func TestTheDocsListEveryFlagAndMetric(t *testing.T) {
	t.Parallel()
	p, doc := testkit.Start(t), read(t, hostingDoc)
	p.Do(t, "GET", "/api/nothing", nil) // refusals are not printed before the first
	for pattern, source := range map[string]string{
		`(?m)^  (--[a-z-]+)`:       testkit.Run(t, nil, "--help").Stdout,
		`# TYPE (wavelength_\w+) `: string(p.Do(t, "GET", "/metrics", nil).Body),
	} {
		found := regexp.MustCompile(pattern).FindAllStringSubmatch(source, -1)
		testkit.Equal(t, "anything matches "+pattern, len(found) > 0, true)
		for _, match := range found {
			contains(t, hostingDoc, doc, "| `"+match[1])
		}
	}
}

func TestTheDocsListEveryMoveFieldAndRefusal(t *testing.T) {
	var names []string
	for _, move := range append(room.Moves(), modes.All.Moves()...) {
		names = append(names, string(move))
	}
	for _, e := range refusal.All {
		names = append(names, e.Code, e.Reason)
	}
	for _, setting := range room.AllSettings(modes.All) {
		names = append(names, setting.Key)
	}
	messages := []any{wire.Incoming{}, wire.State{}, wire.Refused{}, room.Fields{}, room.Door{}, room.Standings{}, room.PlayerTotals{}}
	for _, kind := range modes.All {
		field, _ := reflect.TypeOf(kind.Wire.View).FieldByName("Round")
		round := field.Type
		if round.Kind() == reflect.Pointer {
			round = round.Elem()
		}
		messages = append(messages, kind.Wire.Fields, kind.Wire.View, kind.Wire.Recap, reflect.Zero(round).Interface())
	}
	for _, message := range messages {
		for _, field := range reflect.VisibleFields(reflect.TypeOf(message)) {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
				names = append(names, name)
			}
		}
	}
	doc := read(t, protocolDoc)
	for _, name := range names {
		if !strings.Contains(doc, "`"+name+"`") {
			t.Errorf("%s lacks %s", protocolDoc, name)
		}
	}
}
