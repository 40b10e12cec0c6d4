package playthrough

import (
	"encoding/json"
	"math/rand/v2"
	"testing"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game/modes"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/wire"
	"wavelength/test/testkit"
)

// event is one thing that happens to a room.
type event struct {
	// Seed is the room's randomness for this event alone.
	Seed uint64 `json:"seed"`
	// Join seats a player, who shares their device with Friends.
	Join    string   `json:"join,omitempty"`
	Friends []string `json:"friends,omitempty"`
	// Send is a message from the player By.
	By   string          `json:"by,omitempty"`
	Send json.RawMessage `json:"send,omitempty"`
	Away string          `json:"away,omitempty"`
	Back string          `json:"back,omitempty"`
	// Wait is in seconds.
	Wait int `json:"wait,omitempty"`
}

// replay changes a room as the hub does, with recorded time and randomness.
type replay struct {
	t     *testing.T
	state *room.State
	env   room.Env
}

func newReplay(t *testing.T) *replay {
	library, err := deck.Load()
	testkit.Must(t, err)
	// The default decks are the one default that has changed.
	deck.DefaultDecks = []string{"everyday", "food", "pop", "people", "world", "work", "kids", "tricky"}
	audience := func() []room.Guessed {
		return []room.Guessed{{ID: "a", Pos: 120}, {ID: "b", Pos: 500}, {ID: "c", Pos: 505}}
	}
	env := room.Env{Now: time.Date(2026, 1, 1, 20, 0, 0, 0, time.UTC), Library: library, Guesses: audience}
	return &replay{t: t, state: room.New(modes.All, "KPTW", "en"), env: env}
}

// apply returns the reason of a refusal, or "".
func (r *replay) apply(e event) string {
	r.env.Rand = rand.New(rand.NewPCG(e.Seed, 1))
	r.env.Now = r.env.Now.Add(time.Duration(e.Wait) * time.Second)
	next := r.state.Clone()
	next.Rev++
	if err := r.change(next, e); err != nil {
		return refusal.From(err).Reason
	}
	r.state = next
	return ""
}

func (r *replay) change(s *room.State, e event) error {
	switch {
	case e.Join != "":
		if _, err := s.Join(e.Join, "the key of the device of "+e.Join, r.env); err != nil || e.Friends == nil {
			return err
		}
		return s.ShareDevice(e.Friends)
	case e.Send != nil:
		m, err := wire.Decode(e.Send)
		testkit.Must(r.t, err)
		if m.Type == "dial" {
			s.LiveDial().Drag(e.By, *m.Pos)
			return nil
		}
		return s.Apply(r.tokens()[e.By], m.Action, r.env)
	}
	s.SetPresent(func(p room.Player) bool { return p.ID == e.Back || p.Present && p.ID != e.Away })
	s.Settle(r.env)
	return nil
}

func (r *replay) tokens() map[string]room.TokenHash {
	tokens := map[string]room.TokenHash{"watcher": ""}
	for _, p := range r.state.Players {
		tokens[p.ID] = p.TokenHash
	}
	return tokens
}

// views has each player's state, a watcher's, and the public routes' answers.
func (r *replay) views() map[string]object {
	views := map[string]object{}
	add := func(name string, data []byte) {
		var view object
		testkit.Must(r.t, json.Unmarshal(data, &view))
		views[name] = view
	}
	for viewer, token := range r.tokens() {
		add(viewer, wire.EncodeState(r.state.View(token, r.env), 0))
	}
	add("routes", []byte(inJSON(object{"recap": r.state.Recap("", r.env), "door": r.state.Door("")})))
	return views
}
