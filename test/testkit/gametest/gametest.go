// Package gametest plays one game's rules at a table, without a room.
package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
)

// T is what testing.T and rapid.T share.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Equal ends the test unless two values are deeply equal.
func Equal[V any](t T, what string, got, want V) {
	if !reflect.DeepEqual(got, want) {
		t.Helper()
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// Is ends the test unless an error, which may be nil, is the wanted one.
func Is(t T, got, want error) {
	if !errors.Is(got, want) {
		t.Helper()
		t.Fatalf("got error %v, want %v", got, want)
	}
}

// Fields are the fields of a move.
type Fields map[string]any

type lenientReferee struct{}

func (lenientReferee) Judge(string, deck.Card) *game.Foul { return nil }

func (lenientReferee) CheckWords(string) error { return nil }

// Seat is a present player named after their id. An id that begins with t is on Teal, and any other on Coral.
func Seat(id string) game.Seat {
	seat := game.Seat{ID: id, Name: strings.ToUpper(id), Team: game.Coral, Present: true}
	if id[0] == 't' {
		seat.Team = game.Teal
	}
	return seat
}

// NewEnv seats the players in a space-separated list. The first is host.
func NewEnv(seats string, seed uint64) game.Env {
	cards := make([]deck.Card, 250)
	for i := range cards {
		cards[i] = deck.Card{Left: fmt.Sprint("left ", i), Right: fmt.Sprint("right ", i)}
	}
	env := game.Env{
		Now: time.Date(2026, 1, 1, 20, 0, 0, 0, time.UTC), Rand: rand.New(rand.NewPCG(seed, 1)),
		Dealer:  deck.Pile{Decks: []*deck.Deck{deck.New("test", cards)}, Marks: &deck.Marks{}},
		Referee: lenientReferee{}, Categories: []string{"A fruit", "A film", "A job"},
	}
	for _, id := range strings.Fields(seats) {
		env.Seats = append(env.Seats, Seat(id))
	}
	env.Host = env.Seats[0].ID
	return env
}

// Match is a game at a table.
type Match struct {
	T    T
	Env  game.Env
	game game.Game
}

// NewMatch wraps a game that was started with env.
func NewMatch(t T, g game.Game, env game.Env) *Match { return &Match{T: t, Env: env, game: g} }

// Expect ends the test unless Check gives each player the wanted answer, which may be nil.
func (m *Match) Expect(move game.Move, want error, players ...string) {
	m.T.Helper()
	for _, player := range players {
		if got := m.game.Check(move, player, m.Env.Table); !errors.Is(got, want) {
			phase, _ := m.game.Stage()
			m.T.Fatalf("%s by %s in %s: got error %v, want %v", move, player, phase, got, want)
		}
	}
}

// Try makes a move as a room does, or returns the refusal and leaves the game as it was.
func (m *Match) Try(move game.Move, player string, fields Fields) error {
	if err := m.game.Check(move, player, m.Env.Table); err != nil {
		return err
	}
	message, _ := json.Marshal(fields)
	next := m.game.Clone()
	if err := next.Apply(move, player, message, m.Env); err != nil {
		return err
	}
	next.Settle(m.Env)
	// In place, because the test holds a pointer to the game too.
	reflect.ValueOf(m.game).Elem().Set(reflect.ValueOf(next).Elem())
	return nil
}

// Do makes a move that must be accepted.
func (m *Match) Do(move game.Move, player string, fields Fields) {
	if err := m.Try(move, player, fields); err != nil {
		m.T.Helper()
		phase, _ := m.game.Stage()
		m.T.Fatalf("%s by %s in %s: %v", move, player, phase, err)
	}
}

// Wait lets time pass.
func (m *Match) Wait(d time.Duration) {
	m.Env.Now = m.Env.Now.Add(d)
	m.game.Settle(m.Env)
}

// SetPresent sends players away or brings them back.
func (m *Match) SetPresent(here bool, players ...string) {
	for i, s := range m.Env.Seats {
		if slices.Contains(players, s.ID) {
			m.Env.Seats[i].Present = here
		}
	}
	m.game.Settle(m.Env)
}

// Join seats a player.
func (m *Match) Join(player string) {
	m.Env.Seats = append(m.Env.Seats, Seat(player))
	m.game.Settle(m.Env)
}

// Leave takes a player's seat away.
func (m *Match) Leave(player string) { m.unseat(player, false) }

// Remove takes a player's seat away as the host does.
func (m *Match) Remove(player string) { m.unseat(player, true) }

func (m *Match) unseat(player string, removed bool) {
	m.Env.Departed = append(m.Env.Departed, game.Departed{ID: player, Name: m.Env.Seat(player).Name, Removed: removed})
	m.Env.Seats = slices.DeleteFunc(m.Env.Seats, func(s game.Seat) bool { return s.ID == player })
	m.game.Settle(m.Env)
}

// WantPhase ends the test unless the game is in a phase.
func (m *Match) WantPhase(want game.Phase) {
	m.T.Helper()
	phase, _ := m.game.Stage()
	Equal(m.T, "phase", phase, want)
}
