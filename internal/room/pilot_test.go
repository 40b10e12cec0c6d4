package room_test

import (
	"slices"
	"strconv"

	"wavelength/internal/game"
	"wavelength/internal/game/numbers"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/room"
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
	case shareddial.DialRound:
		player, a = p.planDial(v, r, present)
	case numbers.NumberRound:
		player, a = p.planNumbers(v, r, present)
	}
	if a.Type != "" && !slices.Contains(present, player) {
		p.t.Fatalf("%s waits for %q, who is not here", v.Phase, player)
	}
	return player, a, true
}

func (p *party) planDial(v room.View, r shareddial.DialRound, present []string) (string, room.Action) {
	switch {
	case v.Blocked != nil:
		team := r.Team
		if v.Phase == game.Reveal && r.Then != shareddial.CatchUpTurn {
			team = team.Other()
		}
		others := p.seated(func(s room.Player) bool { return s.Present && s.Team != team })
		return v.Host, room.Action{Type: room.MovePlayer, Player: p.anyOf(others), Team: team}
	case v.Phase == game.Reveal:
		return p.anyOf(present), move(game.Next)
	case (v.Phase == shareddial.Choosing || v.Phase == shareddial.Cluing) && !slices.Contains(present, r.Psychic):
		return p.anyOf(present), move(game.Pass)
	case v.Phase == shareddial.Choosing:
		return r.Psychic, room.Action{Type: shareddial.Choose, Option: new(p.dice.IntN(2))}
	case v.Phase == shareddial.Cluing:
		return r.Psychic, room.Action{Type: game.Clue, Spoken: true}
	case len(v.Waiting) == 0 && r.Timer != nil:
		return "", room.Action{}
	case len(v.Waiting) == 0 && v.Phase == shareddial.Guessing:
		return v.Host, move(shareddial.Void)
	case v.Phase == shareddial.Guessing:
		if r.Dial == shareddial.Middle {
			p.aim(v.Waiting[0])
		}
		return p.anyOf(v.Waiting), room.Action{Type: shareddial.Confirm, Pos: new(p.Dial.Round.Dial)}
	}
	// Each round has a side to which the bettors come round.
	side := []shareddial.Side{shareddial.Left, shareddial.Right}[r.Dial%2]
	dissenters := p.seated(func(s room.Player) bool { return s.Present && r.Votes[s.ID] != "" && r.Votes[s.ID] != side })
	undecided := slices.Concat(v.Waiting, dissenters)
	if len(undecided) == 0 {
		p.t.Fatalf("the bet waits for nobody: %+v", r)
	}
	return undecided[0], room.Action{Type: shareddial.Bet, Side: side}
}

// aim drags the dial as a group that half understands its clue.
func (p *party) aim(guesser string) {
	if p.Sender(p.seat(guesser).Pass, shareddial.Drag) == "" {
		p.t.Fatalf("the round waits for %s, who may not move the dial", guesser)
	}
	p.Dial.Drag(min(max(p.Dial.Round.Target+p.dice.IntN(281)-140, 0), shareddial.MaxPosition))
}

func (p *party) planNumbers(v room.View, r numbers.NumberRound, present []string) (string, room.Action) {
	switch {
	case v.Phase == game.Reveal:
		return p.anyOf(present), move(game.Next)
	case !slices.Contains(present, r.Guesser):
		return p.anyOf(present), move(game.Pass)
	case v.Phase == numbers.Agreeing:
		player := p.anyOf(v.Waiting)
		if secret, shown := secretIn(p.view(player)); shown {
			return player, room.Action{Type: numbers.Agree, Number: secret}
		}
		return player, room.Action{Type: numbers.Propose, Number: 1 + p.dice.IntN(r.Max), Roll: p.dice.IntN(3) == 0}
	case v.Phase == numbers.Asking:
		return r.Guesser, room.Action{Type: numbers.Ask, Player: p.anyOf(r.Askable), Category: "Category " + strconv.Itoa(p.actions)}
	case v.Phase == numbers.Answering:
		return v.Waiting[0], room.Action{Type: game.Clue, Spoken: true}
	case p.dice.IntN(4) > 0:
		return r.Guesser, room.Action{Type: numbers.Pick, Number: p.Numbers.Round.Secret}
	}
	return r.Guesser, room.Action{Type: numbers.Pick, Number: p.unstruck()}
}

func (p *party) unstruck() int {
	number := 1
	for slices.ContainsFunc(p.Numbers.Round.Trail, func(s numbers.Step) bool { return s.Pick == number }) {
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
