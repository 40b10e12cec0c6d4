package room_test

import (
	"slices"
	"strconv"

	"wavelength/internal/dialgame"
	"wavelength/internal/numbergame"
	"wavelength/internal/room"
	"wavelength/internal/table"
)

// The pilot plays as sensible people would, from what their screens show. It
// never ends a game, acts only for players who are present, and fails the test
// when a move is refused.

func (p *party) anyOf(ids []string) string { return ids[p.dice.IntN(len(ids))] }

// plan returns a move that takes the game on. A zero action means waiting for a
// timer; ok is false when the screen says that players are missing.
func (p *party) plan() (player string, a room.Action, ok bool) {
	v, present := p.view(""), p.present()
	if len(present) == 0 || v.Blocked != nil && len(present) < 2 {
		return "", a, false
	}
	switch r := v.Round.(type) {
	case dialgame.DialRound:
		player, a = p.planDial(v, r, present)
	case numbergame.NumberRound:
		player, a = p.planNumbers(v, r, present)
	}
	if a.Type != "" && !slices.Contains(present, player) {
		p.t.Fatalf("%s waits for %q, who is not here", v.Phase, player)
	}
	return player, a, true
}

func (p *party) planDial(v room.View, r dialgame.DialRound, present []string) (string, room.Action) {
	switch {
	case v.Blocked != nil:
		team := r.Team
		if v.Phase == table.Reveal && r.Then != dialgame.CatchUpTurn {
			team = team.Other()
		}
		others := p.seated(func(s room.Player) bool { return s.Present && s.Team != team })
		return v.Host, room.Action{Type: room.MovePlayer, Player: p.anyOf(others), Team: team}
	case v.Phase == table.Reveal:
		return p.anyOf(present), move(table.Next)
	case (v.Phase == dialgame.Choosing || v.Phase == dialgame.Cluing) && !slices.Contains(present, r.Psychic):
		return p.anyOf(present), move(table.Pass)
	case v.Phase == dialgame.Choosing:
		return r.Psychic, room.Action{Type: dialgame.Choose, Option: new(p.dice.IntN(2))}
	case v.Phase == dialgame.Cluing:
		return r.Psychic, room.Action{Type: table.Clue, Spoken: true}
	case len(v.Waiting) == 0 && r.Timer != nil:
		return "", room.Action{}
	case len(v.Waiting) == 0 && v.Phase == dialgame.Guessing:
		return v.Host, move(dialgame.Void)
	case v.Phase == dialgame.Guessing:
		if r.Dial == dialgame.Middle {
			p.aim(v.Waiting[0])
		}
		return p.anyOf(v.Waiting), room.Action{Type: dialgame.Confirm, Pos: new(p.Dial.Round.Dial)}
	}
	// Each round has a side to which the bettors come round.
	side := []dialgame.Side{dialgame.Left, dialgame.Right}[r.Dial%2]
	dissenters := p.seated(func(s room.Player) bool { return s.Present && r.Votes[s.ID] != "" && r.Votes[s.ID] != side })
	undecided := slices.Concat(v.Waiting, dissenters)
	if len(undecided) == 0 {
		p.t.Fatalf("the bet waits for nobody: %+v", r)
	}
	return undecided[0], room.Action{Type: dialgame.Bet, Side: side}
}

// aim drags the dial as a group that half understands its clue.
func (p *party) aim(guesser string) {
	if p.Sender(p.seat(guesser).Pass, dialgame.Drag) == "" {
		p.t.Fatalf("the round waits for %s, who may not move the dial", guesser)
	}
	p.Dial.Drag(min(max(p.Dial.Round.Target+p.dice.IntN(281)-140, 0), dialgame.MaxPosition))
}

func (p *party) planNumbers(v room.View, r numbergame.NumberRound, present []string) (string, room.Action) {
	switch {
	case v.Phase == table.Reveal:
		return p.anyOf(present), move(table.Next)
	case !slices.Contains(present, r.Guesser):
		return p.anyOf(present), move(table.Pass)
	case v.Phase == numbergame.Agreeing:
		player := p.anyOf(v.Waiting)
		if secret, shown := secretIn(p.view(player)); shown {
			return player, room.Action{Type: numbergame.Agree, Number: secret}
		}
		return player, room.Action{Type: numbergame.Propose, Number: 1 + p.dice.IntN(r.Max), Roll: p.dice.IntN(3) == 0}
	case v.Phase == numbergame.Asking:
		return r.Guesser, room.Action{Type: numbergame.Ask, Player: p.anyOf(r.Askable), Category: "Category " + strconv.Itoa(p.actions)}
	case v.Phase == numbergame.Answering:
		return v.Waiting[0], room.Action{Type: table.Clue, Spoken: true}
	case p.dice.IntN(4) > 0:
		return r.Guesser, room.Action{Type: numbergame.Pick, Number: p.Numbers.Round.Secret}
	}
	return r.Guesser, room.Action{Type: numbergame.Pick, Number: p.unstruck()}
}

func (p *party) unstruck() int {
	number := 1
	for slices.ContainsFunc(p.Numbers.Round.Trail, func(s numbergame.Step) bool { return s.Pick == number }) {
		number++
	}
	return number
}

// step makes the pilot's next move, in a room that has the players for it.
func (p *party) step() {
	player, a, ok := p.plan()
	if !ok || a.Type == "" {
		p.t.Fatalf("nobody can move in %s", p.Phase())
	}
	p.do(player, a)
}

func (p *party) playTo(phase table.Phase) {
	p.t.Helper()
	const mostSteps = 2000
	for steps := 0; p.Phase() != phase; steps++ {
		if steps == mostSteps || p.Phase() == table.Over {
			p.t.Fatalf("in %s after %d moves, without reaching %s", p.Phase(), steps, phase)
		}
		p.step()
	}
}

func (p *party) playRound() {
	p.playTo(table.Reveal)
	p.step()
}
