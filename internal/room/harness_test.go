package room_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/modes"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/rivals"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

type tester = gametest.T

// action is a client's message, with the fields of every move.
type action struct {
	Type     game.Move       `json:"type"`
	ID       string          `json:"id,omitempty"`
	Round    *int            `json:"round,omitempty"`
	Settings json.RawMessage `json:"settings,omitempty"`
	Option   *int            `json:"option,omitempty"`
	Text     string          `json:"text,omitempty"`
	Anyway   bool            `json:"anyway,omitempty"`
	Spoken   bool            `json:"spoken,omitempty"`
	Pos      *int            `json:"pos,omitempty"`
	Side     shareddial.Side `json:"side,omitempty"`
	Seconds  int             `json:"seconds,omitempty"`
	Number   int             `json:"number,omitempty"`
	Roll     bool            `json:"roll,omitempty"`
	Category string          `json:"category,omitempty"`
	Player   string          `json:"player,omitempty"`
	Name     string          `json:"name,omitempty"`
	Team     game.Team       `json:"team,omitempty"`
	Face     int             `json:"face,omitempty"`
	Desk     *int            `json:"desk,omitempty"`
	Watcher  string          `json:"watcher,omitempty"`
	Line     int64           `json:"line,omitempty"`
	Clue     int             `json:"clue,omitempty"`
	Claim    string          `json:"claim,omitempty"`
	On       *bool           `json:"on,omitempty"`
	Cards    []deck.Card     `json:"cards,omitempty"`
	Card     *deck.Card      `json:"card,omitempty"`
	To       *deck.Card      `json:"to,omitempty"`
}

func (a action) decoded() room.Action {
	return room.Action{Type: a.Type, ID: a.ID, Round: a.Round, Message: []byte(inJSON(a))}
}

var library = sync.OnceValue(func() *deck.Library {
	l, err := deck.Load()
	if err != nil {
		panic(err)
	}
	return l
})

// party is a room that changes as it does in the hub: copy, apply, swap.
type party struct {
	*room.State
	t     tester
	env   room.Env
	games game.Registry
	// endlessRounds, unless 0, is when the driver ends a mode that has no end.
	endlessRounds int
	// dice makes the players' choices, apart from the room's own randomness.
	dice    *rand.Rand
	actions int
	// observe, if set, sees every change.
	observe func(before *room.State)
}

var names = []string{"Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"}

func seeded(t tester, seed uint64) *party {
	env := room.Env{Now: time.Date(2026, 1, 1, 20, 0, 0, 0, time.UTC), Rand: rand.New(rand.NewPCG(seed, 1)), Library: library()}
	return &party{State: room.New(modes.All, "KPTW", "en"), t: t, env: env, games: modes.All, dice: rand.New(rand.NewPCG(seed, 2))}
}

// lobby seats p1, p2…, of whom the odd ones are Coral and p1 is host.
func lobby(t tester, players int) *party {
	p := seeded(t, 1)
	for _, name := range names[:players] {
		p.join(name)
	}
	return p
}

// playing starts a game in which p1 has the first turn.
func playing(t tester, players int, settings string) *party {
	p := lobby(t, players)
	p.configure(settings)
	p.startWithP1()
	return p
}

func (p *party) startWithP1() {
	p.t.Helper()
	for before := p.State; ; p.State = before {
		p.do(p.Host, action{Type: room.Start})
		if g, ok := p.Game.(*numbers.Game); ok && g.Round.Guesser == "p1" || !ok && p.view("").Waiting[0] == "p1" {
			return
		}
	}
}

func (p *party) change(apply func(*room.State) error) error {
	before, next := p.State, p.Clone()
	next.Rev++
	if err := apply(next); err != nil {
		return err
	}
	p.State = next
	if p.observe != nil {
		p.observe(before)
	}
	return nil
}

func keyOf(device string) string { return "the key of the device of " + device }

func (p *party) tryJoin(name, key string) (ticket room.Ticket, err error) {
	return ticket, p.change(func(s *room.State) error { ticket, err = s.Join(name, key, p.env); return err })
}

func (p *party) joinFrom(device, name string) string {
	p.t.Helper()
	ticket, err := p.tryJoin(name, keyOf(device))
	gametest.Is(p.t, err, nil)
	return ticket.PlayerID
}

func (p *party) join(name string) string { return p.joinFrom(name, name) }

func (p *party) shareDevice(friends ...string) {
	gametest.Is(p.t, p.change(func(s *room.State) error { return s.ShareDevice(friends) }), nil)
}

func (p *party) tryClaim(player string) (token room.TokenHash, err error) {
	err = p.change(func(s *room.State) error {
		ticket, err := s.ClaimSeat(player, "", p.env)
		token = room.HashToken(ticket.Token)
		return err
	})
	return token, err
}

// seat returns a player, or the zero Player, whose token is a watcher's.
func (p *party) seat(id string) room.Player {
	if i := slices.IndexFunc(p.Players, func(player room.Player) bool { return player.ID == id }); i >= 0 {
		return p.Players[i]
	}
	return room.Player{}
}

func (p *party) view(id string) room.View { return p.View(p.seat(id).TokenHash, p.env) }

// stamped gives an action a new id and the current round, unless it has its own.
func (p *party) stamped(a action) action {
	p.actions++
	if a.ID == "" {
		a.ID = "a" + strconv.Itoa(p.actions)
	}
	if a.Round == nil {
		a.Round = new(p.RoundNumber())
	}
	return a
}

func (p *party) send(token room.TokenHash, a action) error { return p.apply(token, a.decoded()) }

func (p *party) apply(token room.TokenHash, a room.Action) error {
	if _, repeated := p.Receipt(token, a.ID); repeated {
		return nil
	}
	return p.change(func(s *room.State) error { return s.Apply(token, a, p.env) })
}

func (p *party) try(id string, a action) error {
	return p.send(p.seat(id).TokenHash, p.stamped(a))
}

func (p *party) do(id string, a action) {
	if err := p.try(id, a); err != nil {
		p.t.Helper()
		p.t.Fatalf("%s by %s in %s: %v", a.Type, id, p.Phase(), err)
	}
}

func (p *party) refused(id string, a action, want error) {
	p.t.Helper()
	if got := p.try(id, a); !errors.Is(got, want) {
		p.t.Fatalf("%+v by %s in %s: got error %v, want %v", a, id, p.Phase(), got, want)
	}
}

func move(m game.Move) action { return action{Type: m} }

func settings(object string) action {
	return action{Type: room.Configure, Settings: json.RawMessage(object)}
}

func (p *party) configure(object string) {
	p.t.Helper()
	p.do(p.Host, settings(object))
}

func (p *party) setPresent(here bool, ids ...string) {
	_ = p.change(func(s *room.State) error {
		s.SetPresent(func(player room.Player) bool {
			if slices.Contains(ids, player.ID) {
				return here
			}
			return player.Present
		})
		s.Settle(p.env)
		return nil
	})
}

func (p *party) wait(d time.Duration) {
	p.env.Now = p.env.Now.Add(d)
	if deadline := p.Deadline(); !deadline.IsZero() && !p.env.Now.Before(deadline) {
		_ = p.change(func(s *room.State) error { s.Settle(p.env); return nil })
	}
}

func (p *party) saved() (state, cards []byte) {
	state, err := p.Encode()
	gametest.Is(p.t, err, nil)
	cards, err = p.EncodeCards()
	gametest.Is(p.t, err, nil)
	return state, cards
}

func (p *party) restart() {
	state, cards := p.saved()
	standings, err := p.EncodeStandings()
	gametest.Is(p.t, err, nil)
	watchCode := p.Audience.WatchCode
	watchers, err := p.EncodeWatchers()
	gametest.Is(p.t, err, nil)
	p.State, err = room.Decode(p.games, state, cards)
	gametest.Is(p.t, err, nil)
	gametest.Is(p.t, p.DecodeAudience(watchCode, watchers), nil)
	gametest.Is(p.t, p.DecodeStandings(standings), nil)
}

func (p *party) mode() game.ModeRules {
	_, rules := p.games.Find(p.Settings.Mode)
	return rules
}

// liveModes lists the modes whose players are there together, and play rounds up to a reveal.
func liveModes() []game.Mode {
	return slices.DeleteFunc(modes.All.Modes(), func(mode game.Mode) bool { _, rules := modes.All.Find(mode); return rules.OverDays })
}

func (p *party) present() []string { return p.seated(func(s room.Player) bool { return s.Present }) }

func (p *party) everyone() []string { return p.seated(func(room.Player) bool { return true }) }

func (p *party) seated(match func(room.Player) bool) []string {
	ids := make([]string, 0, len(p.Players))
	for _, player := range p.Players {
		if match(player) {
			ids = append(ids, player.ID)
		}
	}
	return ids
}

// showsSecret tells whether a view has the round's target or number.
func showsSecret(v room.View) bool {
	switch g := v.Game.(type) {
	case shareddial.View:
		return g.Round.Target != nil
	case rivals.View:
		return g.Round.Target != nil
	case numbers.View:
		return g.Round.Secret != 0
	}
	return false
}

func inJSON(v any) string {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(data)
}
