package room_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/game/modes"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/wire"
	"wavelength/test/testkit/gametest"
)

// hands is a whole game in one file: one player hides a coin, and anyone else points at a hand.
type hands struct {
	Phase  game.Phase
	Round  int
	Hider  string
	Coin   int
	Finder string
}

const (
	searching game.Phase = "search"
	point     game.Move  = "point"
)

var handCount = game.NewSetting("hands", 2, 2, 4)

var handsKind = &game.Kind{
	Key:   "hands",
	Modes: []game.ModeRules{{Mode: "hands", Fewest: 2, Settings: []game.Setting{handCount}}},
	Moves: []game.Move{point},
	New: func(s game.Setup, env game.Env) game.Game {
		return &hands{Phase: searching, Round: s.FirstRound, Hider: env.Host, Coin: game.Chosen[int](s.Choices, handCount)}
	},
	Load: func(data json.RawMessage) (game.Game, error) {
		g := &hands{}
		return g, json.Unmarshal(data, g)
	},
}

func (g *hands) Stage() (game.Phase, int)          { return g.Phase, g.Round }
func (g *hands) Waiting(t game.Table) []string     { return t.Present(game.Group, g.Hider) }
func (g *hands) Blocked(game.Table) *refusal.Error { return nil }
func (g *hands) Settle(game.Env)                   {}
func (g *hands) Recap(string, game.Table) any      { return map[string]string{"finder": g.Finder} }
func (g *hands) Outcome(game.Table) game.Outcome   { return game.Outcome{} }
func (g *hands) Clone() game.Game                  { return new(*g) }

func (g *hands) Check(_ game.Move, player string, _ game.Table) error {
	return game.Only(g.Phase == searching && player != g.Hider)
}

func (g *hands) Apply(_ game.Move, player string, message json.RawMessage, _ game.Env) error {
	f, err := game.Decode[struct{ Hand int }](message)
	if f.Hand == g.Coin {
		g.Phase, g.Finder = game.Over, player
	}
	return err
}

func (g *hands) View(viewer string, _ game.Table, _ time.Time) any {
	if viewer == g.Hider || g.Phase == game.Over {
		return map[string]int{"coin": g.Coin}
	}
	return struct{}{}
}

func TestAGameFromOneFilePlaysThroughARoomAndItsSaves(t *testing.T) {
	p := seeded(t, 1)
	p.games = append(game.Registry{handsKind}, modes.All...)
	p.State = room.New(p.games, "KPTW", "en")
	pointAt := func(hand string) error {
		m, err := wire.Decode([]byte(`{"type":"point","round":1,"id":"at ` + strings.Trim(hand, `"`) + `","hand":` + hand + `}`))
		gametest.Is(t, err, nil)
		return p.change(func(s *room.State) error { return s.Apply(p.seat("p2").TokenHash, m.Action, p.env) })
	}
	seesCoin := func(viewer string) bool {
		return strings.Contains(string(wire.EncodeState(p.view(viewer), 0)), `"coin":4`)
	}

	p.join("Ana")
	p.refused("p1", move(room.Start), refusal.NeedTwoPlayers)
	p.join("Bo")
	p.refused("p1", settings(`{"hands":3}`), refusal.Malformed)
	p.configure(`{"mode":"hands","hands":4}`)
	p.restart()
	p.do("p1", move(room.Start))
	gametest.Is(t, pointAt(`"left"`), refusal.Malformed)
	gametest.Is(t, pointAt("1"), nil)
	p.restart()
	gametest.Equal(t, "who sees the coin", []bool{seesCoin("p1"), seesCoin("p2"), seesCoin("")}, []bool{true, false, false})
	gametest.Equal(t, "Bo's first move", p.view("p2").Can[0], point)
	p.refused("p1", move(point), refusal.NotYourTurn)
	p.refused("p2", move(game.Next), refusal.NotNow)
	gametest.Is(t, pointAt("4"), nil)
	gametest.Equal(t, "the end", []any{p.Phase(), seesCoin(""), inJSON(p.Recap("", p.env))}, []any{game.Over, true, `{"finder":"p2"}`})

	state, cards := p.saved()
	_, err := room.Decode(modes.All, state, cards)
	gametest.Is(t, err, room.ErrNewer)
}
