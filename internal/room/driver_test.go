package room_test

import (
	"slices"
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/modes"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

// driver is what the simulation and the property tests need to play one family of rules.
type driver interface {
	// phases lists the phases that a game of the mode goes through with the default settings.
	phases(mode game.Mode) []game.Phase
	// plan returns a sensible move by a present player, from what their screens
	// show. A zero action waits for a timer. Unless a mode is endless, it never ends a game.
	plan(p *party, v room.View) (player string, a action)
	// fill gives an action the game's fields, so that only its sender or its timing can be wrong.
	fill(p *party, sender string, a *action)
	// secrets lists all that the game keeps from someone now.
	secrets(p *party) []secret
	// audit checks one change against the rules, worked out apart from the game's own code.
	audit(n *night, before *room.State)
}

// secret is something that only certain viewers may know.
type secret struct {
	name string
	// change gives it another value in a clone of the game.
	change func(game.Game)
	// knownTo is the rules' word on who is sent it. A watcher is "".
	knownTo func(viewer string) bool
}

// drivers has an entry for each Kind, added by its driver_KIND_test.go.
var drivers = map[*game.Kind]driver{}

func driverOf(t tester, mode game.Mode) driver {
	kind, _ := modes.All.Find(mode)
	if drivers[kind] == nil {
		t.Fatalf("the mode %s has no driver, so nothing tests that it ends or keeps its secrets", mode)
	}
	return drivers[kind]
}

func (p *party) driver() driver { return driverOf(p.t, p.Settings.Mode) }

func TestEveryModeHasADriverWithASecretToVary(t *testing.T) {
	for _, mode := range modes.All.Modes() {
		p, kept := newNight(t, mode, 1), false
		for ; !kept && p.Phase() != game.Over; p.advance() {
			kept = slices.ContainsFunc(p.driver().secrets(p.party), func(s secret) bool { return !s.knownTo("") })
		}
		gametest.Equal(t, string(mode)+" keeps a secret from watchers", kept, true)
	}
}

func (p *party) playing() []string { return p.seated(room.Player.Playing) }

func (p *party) anyOf(ids []string) string { return ids[p.dice.IntN(len(ids))] }

// plan returns the driver's next move. ok is false when the screen says that players are missing.
func (p *party) plan() (player string, a action, ok bool) {
	v, playing := p.view(""), p.playing()
	if len(playing) == 0 || len(playing) < 2 && (v.Blocked != nil || p.mode().OverDays) {
		return "", a, false
	}
	if timed, ok := p.Game.(game.Timed); ok && timed.Timer().Kind == game.ForAudience {
		return "", a, true
	}
	player, a = p.driver().plan(p, v)
	if a.Type != "" && !p.seat(player).Present {
		p.t.Fatalf("%s waits for %q, who is not here", v.Phase, player)
	}
	return player, a, true
}

// step makes the driver's next move, in a room that has the players for it.
func (p *party) step() {
	player, a, ok := p.plan()
	if !ok || a.Type == "" {
		p.t.Fatalf("nobody can move in %s", p.Phase())
	}
	p.do(player, a)
}

func (p *party) playTo(phase game.Phase) {
	p.t.Helper()
	const mostSteps = 2000
	for steps := 0; p.Phase() != phase; steps++ {
		if steps == mostSteps || p.Phase() == game.Over {
			p.t.Fatalf("in %s after %d moves, without reaching %s", p.Phase(), steps, phase)
		}
		p.step()
	}
}

func (p *party) playRound() {
	p.playTo(game.Reveal)
	p.step()
}
