package shareddial_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/shareddial"
)

const (
	coral = game.Coral
	teal  = game.Teal
)

// match is a game at a table. Seats c1, c2… are Coral and t1, t2… Teal; the first is host.
type match struct {
	*shareddial.Game
	t   *testing.T
	env shareddial.Env
}

func rules(mode shareddial.Mode) shareddial.Rules {
	return shareddial.Rules{Mode: mode, Goal: 10, SuddenDeath: shareddial.TurnEach, LockIn: shareddial.LockAll}
}

func envFor(seats string, seed uint64) shareddial.Env {
	var cards []deck.Card
	for i := range 50 {
		cards = append(cards, deck.Card{Left: fmt.Sprint("left ", i), Right: fmt.Sprint("right ", i)})
	}
	env := shareddial.Env{
		Now: time.Date(2026, 1, 1, 20, 0, 0, 0, time.UTC), Rand: rand.New(rand.NewPCG(seed, 1)),
		Dealer: deck.Pile{Decks: []*deck.Deck{deck.New("test", cards)}, Marks: &deck.Marks{}},
	}
	for _, id := range strings.Fields(seats) {
		env.Seats = append(env.Seats, seat(id))
	}
	env.Host = env.Seats[0].ID
	return env
}

func seat(id string) game.Seat {
	return game.Seat{ID: id, Name: strings.ToUpper(id), Team: map[byte]game.Team{'c': coral, 't': teal}[id[0]], Present: true}
}

// start begins a game. In Teams it takes the first seed with which Coral starts.
func start(t *testing.T, r shareddial.Rules, seats string) *match {
	for seed := uint64(0); ; seed++ {
		env := envFor(seats, seed)
		if g := shareddial.New(r, 1, nil, env); g.Round.Team != teal {
			return &match{g, t, env}
		}
	}
}

func teams(t *testing.T) *match { return start(t, rules(shareddial.Teams), "c1 c2 t1 t2") }

func bigTeams(t *testing.T) *match {
	return start(t, rules(shareddial.Teams), "c1 c2 c3 c4 c5 t1 t2 t3 t4")
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func is(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

// check expects the answer, nil included, that each player gets to a move.
func (m *match) check(move game.Move, want error, players ...string) {
	m.t.Helper()
	for _, player := range players {
		if got := m.Check(move, player, m.env.Table); !errors.Is(got, want) {
			m.t.Fatalf("%s by %s in %s: got error %v, want %v", move, player, m.Phase, got, want)
		}
	}
}

func (m *match) do(move game.Move, player string, apply func() error) {
	m.t.Helper()
	m.check(move, nil, player)
	is(m.t, apply(), nil)
	m.Settle(m.env)
}

func (m *match) choose() {
	m.t.Helper()
	m.do(shareddial.Choose, m.Round.Psychic, func() error { return m.Choose(0, m.env) })
}

// toGuess plays up to the guess, with the target at a chosen place.
func (m *match) toGuess(target int) {
	m.t.Helper()
	m.Round.Target = target
	m.choose()
	m.do(game.Clue, m.Round.Psychic, func() error { m.GiveClue("Sauna"); return nil })
}

func (m *match) confirm(players ...string) {
	m.t.Helper()
	for _, player := range players {
		m.do(shareddial.Confirm, player, func() error { return m.Confirm(player, m.Round.Dial) })
	}
}

func (m *match) toLock(target, dial int) {
	m.t.Helper()
	m.toGuess(target)
	m.Drag(dial)
	m.confirm(m.Waiting(m.env.Table)...)
}

func (m *match) vote(side shareddial.Side, players ...string) {
	m.t.Helper()
	for _, player := range players {
		m.do(shareddial.Bet, player, func() error { return m.Vote(player, side) })
	}
}

func (m *match) toReveal(target, dial int, side shareddial.Side) {
	m.t.Helper()
	m.toLock(target, dial)
	for m.Phase == shareddial.Betting {
		m.vote(side, m.Waiting(m.env.Table)[0])
	}
}

// score plays up to a reveal at which the dial is in a wedge and, in Teams, the bet is right or wrong.
func (m *match) score(wedge int, rightBet bool) {
	m.t.Helper()
	side := map[bool]shareddial.Side{true: shareddial.Right, false: shareddial.Left}[rightBet]
	m.toReveal(500+map[int]int{4: 10, 3: 50, 2: 100, 0: 300}[wedge], 500, side)
}

func (m *match) next() {
	m.t.Helper()
	m.do(game.Next, m.env.Host, func() error { m.Next(m.env); return nil })
}

func (m *match) redeal(move game.Move, player string) {
	m.t.Helper()
	m.do(move, player, func() error { m.Redeal(m.env); return nil })
}

func (m *match) startTimer(player string, seconds int) {
	m.t.Helper()
	m.do(shareddial.StartTimer, player, func() error { return m.StartTimer(seconds, m.env.Now) })
}

func (m *match) wait(d time.Duration) {
	m.env.Now = m.env.Now.Add(d)
	m.Settle(m.env)
}

func (m *match) setPresent(here bool, players ...string) {
	for i, s := range m.env.Seats {
		if slices.Contains(players, s.ID) {
			m.env.Seats[i].Present = here
		}
	}
	m.Settle(m.env)
}

func (m *match) leave(player string) {
	m.env.Seats = slices.DeleteFunc(m.env.Seats, func(s game.Seat) bool { return s.ID == player })
	m.Settle(m.env)
}

func (m *match) setScores(coralScore, tealScore int) {
	m.Scores = map[game.Team]int{coral: coralScore, teal: tealScore}
}

func (m *match) wantScores(coralScore, tealScore int) {
	m.t.Helper()
	equal(m.t, "scores", m.Scores, map[game.Team]int{coral: coralScore, teal: tealScore})
}

func (m *match) wantPhase(phase game.Phase) {
	m.t.Helper()
	equal(m.t, "phase", m.Phase, phase)
}

func (m *match) view(viewer string) shareddial.DialRound {
	return m.View(viewer, m.env.Table, m.env.Now)
}
