package shareddial_test

import (
	"testing"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/shareddial"
	"wavelength/test/testkit/gametest"
)

const (
	coral = game.Coral
	teal  = game.Teal
)

type fields = gametest.Fields

// match is a game at a table. Seats c1, c2… are Coral and t1, t2… Teal; the first is host.
type match struct {
	*shareddial.Game
	*gametest.Match
}

func rules(mode game.Mode) shareddial.Rules {
	return shareddial.Rules{Mode: mode, Goal: 10, SuddenDeath: shareddial.TurnEach, LockIn: shareddial.LockAll}
}

func ready(mode game.Mode, t game.Table) error {
	_, rules := game.Registry{shareddial.Kind}.Find(mode)
	return game.Unless(rules.Ready(t))
}

// start begins a game. In Teams it takes the first seed with which Coral starts.
func start(t *testing.T, r shareddial.Rules, seats string) *match {
	for seed := uint64(0); ; seed++ {
		env := gametest.NewEnv(seats, seed)
		if g := shareddial.New(r, 1, game.Memory{}, env); g.Round.Team != teal {
			return &match{g, gametest.NewMatch(t, g, env)}
		}
	}
}

func teams(t *testing.T) *match { return start(t, rules(shareddial.Teams), "c1 c2 t1 t2") }

func bigTeams(t *testing.T) *match {
	return start(t, rules(shareddial.Teams), "c1 c2 c3 c4 c5 t1 t2 t3 t4")
}

func (m *match) choose() {
	m.T.Helper()
	m.Do(desk.Choose, m.Round.Psychic, fields{"option": 0})
}

// toGuess plays up to the guess, with the target at a chosen place.
func (m *match) toGuess(target int) {
	m.T.Helper()
	m.Round.Target = target
	m.choose()
	m.Do(game.Clue, m.Round.Psychic, fields{"text": "Sauna"})
}

func (m *match) confirm(players ...string) {
	m.T.Helper()
	for _, player := range players {
		m.Do(shareddial.Confirm, player, fields{"pos": m.Round.Dial})
	}
}

func (m *match) drag(pos int) { m.Drag(m.Waiting(m.Env.Table)[0], pos) }

func (m *match) toLock(target, dial int) {
	m.T.Helper()
	m.toGuess(target)
	m.drag(dial)
	m.confirm(m.Waiting(m.Env.Table)...)
}

func (m *match) vote(side shareddial.Side, players ...string) {
	m.T.Helper()
	for _, player := range players {
		m.Do(shareddial.Bet, player, fields{"side": side})
	}
}

func (m *match) toReveal(target, dial int, side shareddial.Side) {
	m.T.Helper()
	m.toLock(target, dial)
	for m.Phase == shareddial.Betting {
		m.vote(side, m.Waiting(m.Env.Table)[0])
	}
}

// score plays up to a reveal at which the dial is in a wedge and, in Teams, the bet is right or wrong.
func (m *match) score(wedge int, rightBet bool) {
	m.T.Helper()
	side := map[bool]shareddial.Side{true: shareddial.Right, false: shareddial.Left}[rightBet]
	m.toReveal(500+map[int]int{4: 10, 3: 50, 2: 100, 0: 300}[wedge], 500, side)
}

func (m *match) byHost(move game.Move) {
	m.T.Helper()
	m.Do(move, m.Env.Host, nil)
}

func (m *match) next() {
	m.T.Helper()
	m.byHost(game.Next)
}

func (m *match) startTimer(player string, seconds int) {
	m.T.Helper()
	m.Do(game.StartTimer, player, fields{"seconds": seconds})
}

func (m *match) setScores(coralScore, tealScore int) {
	m.Scores = map[game.Team]int{coral: coralScore, teal: tealScore}
}

func (m *match) wantScores(coralScore, tealScore int) {
	m.T.Helper()
	gametest.Equal(m.T, "scores", m.Scores, map[game.Team]int{coral: coralScore, teal: tealScore})
}

func (m *match) state(viewer string) shareddial.View {
	return m.View(viewer, m.Env.Table, m.Env.Now).(shareddial.View)
}

func (m *match) view(viewer string) shareddial.DialRound { return m.state(viewer).Round }
