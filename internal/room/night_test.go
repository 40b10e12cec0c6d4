package room_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/game/modes"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

// night is a game played by its driver among mishaps, and audited after every change.
type night struct {
	*party
	// devices names the phone behind every seat that there has been.
	devices map[string]string
	sent    []sending
	audit
}

type sending struct {
	token  room.TokenHash
	action action
}

// newNight starts a game whose players and settings follow from the seed.
func newNight(t tester, mode game.Mode, seed uint64) *night {
	n := &night{party: seeded(t, seed), devices: map[string]string{}}
	n.endlessRounds = 3
	_, rules := modes.All.Find(mode)
	players := max(rules.Fewest, 2) + n.dice.IntN(3)
	n.arrive(names[0], names[0])
	if n.dice.IntN(8) == 0 && !rules.OverDays {
		n.shareDevice(names[1:players]...)
	} else {
		for _, name := range names[1:players] {
			n.arrive(name, name)
		}
	}
	chosen := map[string]any{"mode": mode, "decks": []string{"kids"}}
	for _, s := range rules.Settings {
		chosen[s.Key] = s.Values[n.dice.IntN(len(s.Values))]
	}
	// A short game meets as many mishaps in a phase as a long one.
	chosen["goal"], chosen["cluesEach"] = 5, 1+n.dice.IntN(2)
	chosen["safe"], chosen["approveClues"] = n.dice.IntN(6) == 0, true
	n.configure(inJSON(chosen))
	n.do(n.Host, move(room.Start))
	n.observe = n.check
	return n
}

func (n *night) arrive(device, name string) {
	if n.OneDevice {
		n.do(n.Host, action{Type: room.AddSeat, Name: name})
		return
	}
	// Noted first, for the audit of this very change.
	n.devices["p"+strconv.Itoa(n.Serial+1)] = device
	if _, err := n.tryJoin(name, keyOf(device)); !n.Locked && !errors.Is(err, refusal.Removed) {
		gametest.Is(n.t, err, nil)
	}
}

func (n *night) newcomer() {
	n.arrive("phone "+strconv.Itoa(n.Serial), n.anyOf(names))
}

// setHere moves all the seats of a shared device together, as its socket does.
func (n *night) setHere(here bool, ids ...string) {
	if n.OneDevice {
		ids = n.everyone()
	}
	n.setPresent(here, ids...)
}

// submit sends an action, which may be refused, and keeps it to be sent again.
func (n *night) submit(player string, a action) error {
	s := sending{n.seat(player).TokenHash, n.stamped(a)}
	n.sent = append(n.sent, s)
	return n.send(s.token, s.action)
}

const longestTimer = time.Minute

// mishap is one thing that goes wrong. Each needs a room in which someone is present.
type mishap struct {
	name   string
	happen func(*night)
}

var mishaps = []mishap{
	{"join", (*night).newcomer},
	{"drop", func(n *night) { n.setHere(false, n.anyOf(n.present())) }},
	{"drop of the awaited", func(n *night) { n.setHere(false, n.view("").Waiting...) }},
	{"outage", func(n *night) {
		n.setHere(false, n.everyone()...)
		n.wait(longestTimer)
		n.setHere(true, n.anyOf(n.everyone()))
	}},
	{"return", func(n *night) { n.setHere(true, n.anyOf(n.everyone()), n.anyOf(n.everyone())) }},
	{"removal", func(n *night) {
		if id := n.anyOf(n.everyone()); len(n.Players) > 1 && id != n.StandInFor && n.seat(n.Host).Present {
			n.do(n.Host, action{Type: room.Remove, Player: id})
		}
	}},
	{"leave and rejoin", func(n *night) {
		if id := n.anyOf(n.present()); !n.OneDevice {
			name := n.anyOf(names)
			// The seat was claimed without a key, so only its name can give its owner away.
			if strings.HasPrefix(n.devices[id], "borrowed") {
				name = n.seat(id).Name
			}
			n.do(id, move(room.Leave))
			n.arrive(n.devices[id], name)
		}
	}},
	{"claim", func(n *night) {
		id := n.anyOf(n.everyone())
		n.setHere(false, id)
		if n.seat(n.Host).Present {
			_, err := n.tryClaim(id)
			gametest.Is(n.t, err, nil)
			n.do(n.Host, n.wellFormed(room.Approve))
			n.devices[id] = "borrowed " + strconv.Itoa(n.Serial)
			n.setHere(true, id)
		}
	}},
	{"repeat", func(n *night) { n.resend(false) }},
	{"late action", func(n *night) { n.resend(true) }},
	{"stray action", (*night).stray},
	{"stray action", (*night).stray},
	{"timer", func(n *night) {
		_ = n.submit(n.anyOf(n.present()), n.wellFormed(game.StartTimer))
		n.wait(time.Duration(n.dice.IntN(70)) * time.Second)
	}},
}

// resend sends a recent action again: under its own id, or as a slow second tap.
func (n *night) resend(newID bool) {
	if len(n.sent) == 0 {
		return
	}
	s, before := n.sent[len(n.sent)-1-n.dice.IntN(min(len(n.sent), 8))], n.State
	if actor := n.Actor(s.token); actor != "" && !n.seat(actor).Present {
		return
	}
	if newID {
		s.action.ID = ""
	}
	err := n.send(s.token, n.stamped(s.action))
	if slices.Contains(roundMoves, s.action.Type) && s.action.Desk == nil && !n.mode().OverDays && *s.action.Round != before.RoundNumber() && n.State != before {
		n.t.Fatalf("%s for round %d was applied in round %d (%v)", s.action.Type, *s.action.Round, before.RoundNumber(), err)
	}
}

var (
	roundMoves = modes.All.Moves()
	allMoves   = slices.Concat(roundMoves, room.Moves())
)

// stray is any move by anyone, bar those that would cut the game short.
func (n *night) stray() {
	moves := allMoves
	if n.dice.IntN(2) == 0 {
		moves = roundMoves
	}
	m := moves[n.dice.IntN(len(moves))]
	if m == game.End || n.OneDevice && (m == room.Leave || m == room.Remove) {
		return
	}
	sender := n.anyOf(n.present())
	if err := n.submit(sender, n.wellFormedBy(sender, m)); err != nil && refusal.From(err) == refusal.Unavailable {
		n.t.Fatalf("%s failed without a refusal: %v", m, err)
	}
}

// wellFormed fills in a move so that only its sender and its timing can be wrong.
func (p *party) wellFormed(m game.Move) action { return p.wellFormedBy("", m) }

func (p *party) wellFormedBy(sender string, m game.Move) action {
	a := action{
		Type: m, Option: new(p.dice.IntN(2)), Text: "Sauna", Anyway: true, Pos: new(0), Seconds: 30, Number: 1,
		Side: []shareddial.Side{shareddial.Left, shareddial.Right}[p.dice.IntN(2)],
		Name: p.anyOf(names), Team: []game.Team{game.Coral, game.Teal}[p.dice.IntN(2)], On: new(p.dice.IntN(2) == 0),
		Settings: []byte(`{"goal":5}`), Cards: []deck.Card{{Left: "Cold", Right: "Hot"}},
	}
	if len(p.Claims) > 0 {
		a.Claim = p.Claims[len(p.Claims)-1].ID
	}
	if held := p.view(p.Host).HeldClues; len(held) > 0 {
		a.Clue = held[0].ID
	}
	if len(p.Own.Cards) > 0 {
		a.Card = &p.Own.Cards[0]
	}
	if present := p.present(); !slices.Contains([]game.Move{room.Rename, room.ChangeFace, room.SitOut}, m) && len(present) > 0 {
		a.Player = p.anyOf(present)
	}
	if p.Game != nil {
		p.driver().fill(p, p.Actor(p.seat(sender).TokenHash), &a)
	}
	return a
}

// mishap returns what happened, or "" if there was nobody for it to happen to.
func (n *night) mishap() string {
	if len(n.present()) == 0 {
		return ""
	}
	m := mishaps[n.dice.IntN(len(mishaps))]
	m.happen(n)
	return m.name
}

// actAsTeacher brings back the host of a safe room, for whom nobody stands in, or approves a clue.
func (n *night) actAsTeacher() (acted bool) {
	switch {
	case !n.Settings.Safe || n.Host == "":
		return false
	case !n.seat(n.Host).Present:
		n.setHere(true, n.Host)
	case len(n.view(n.Host).HeldClues) > 0:
		n.do(n.Host, n.wellFormed(room.ApproveClue))
	default:
		return false
	}
	return true
}

// advance makes the driver's next move, or finds the player whom the screen asks for.
func (n *night) advance() {
	if n.actAsTeacher() {
		return
	}
	player, a, ok := n.plan()
	if n.Settings.Safe && a.Type == game.Next {
		player = n.Host
	}
	out := n.seated(func(s room.Player) bool { return s.Present && s.Out })
	switch away := game.Without(n.everyone(), n.present()); {
	case ok && a.Type == "":
		n.wait(longestTimer)
	case ok:
		if err := n.submit(player, a); err != nil {
			n.t.Fatalf("the game is jammed in %s: %s by %s: %v", n.Phase(), a.Type, player, err)
		}
	case len(away) < len(n.Players) && !slices.Contains(n.view(n.Host).Can, game.End):
		n.t.Fatalf("a lone host cannot end the game in %s", n.Phase())
	case len(out) > 0:
		n.do(out[0], action{Type: room.SitOut, Player: out[0], On: new(false)})
	case len(away) > 0:
		n.setHere(true, n.anyOf(away))
	case n.Admitting:
		n.do(n.Host, action{Type: room.Admit, On: new(false)})
	case n.Locked:
		n.do(n.Host, action{Type: room.Lock, On: new(false)})
	default:
		n.newcomer()
	}
}

func (n *night) over() bool { return n.Phase() == game.Over }

// calm lets the driver play undisturbed, which must soon finish a round.
func (n *night) calm() {
	const mostMoves = 100
	finished := len(n.scored)
	for moves := 0; len(n.scored) == finished && !n.over(); moves++ {
		if moves == mostMoves {
			n.t.Fatalf("%d moves did not finish a round: %s", moves, inJSON(n.view("")))
		}
		n.advance()
	}
}
