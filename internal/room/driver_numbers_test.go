package room_test

import (
	"slices"
	"strconv"

	"wavelength/internal/game"
	"wavelength/internal/game/numbers"
	"wavelength/internal/room"
	"wavelength/test/testkit/gametest"
)

type numbersDriver struct{}

func init() { drivers[numbers.Kind] = numbersDriver{} }

func (p *party) numbers() *numbers.Game { return p.Game.(*numbers.Game) }

func (p *party) numberRound(viewer string) numbers.NumberRound {
	return p.view(viewer).Game.(numbers.View).Round
}

func (numbersDriver) phases(game.Mode) []game.Phase {
	return []game.Phase{numbers.Agreeing, numbers.Asking, numbers.Answering, numbers.Picking, game.Reveal}
}

func (numbersDriver) plan(p *party, v room.View) (string, action) {
	r, present := v.Game.(numbers.View).Round, p.playing()
	switch {
	case v.Phase == game.Reveal:
		return p.anyOf(present), move(game.Next)
	case !slices.Contains(present, r.Guesser):
		return p.anyOf(present), move(game.Pass)
	case v.Phase == numbers.Agreeing:
		player := p.anyOf(v.Waiting)
		if secret := p.numberRound(player).Secret; secret != 0 {
			return player, action{Type: numbers.Agree, Number: secret}
		}
		return player, action{Type: numbers.Propose, Number: 1 + p.dice.IntN(r.Max), Roll: p.dice.IntN(3) == 0}
	case v.Phase == numbers.Asking:
		return r.Guesser, action{Type: numbers.Ask, Player: p.anyOf(r.Askable), Category: "Category " + strconv.Itoa(p.actions)}
	case v.Phase == numbers.Answering:
		return v.Waiting[0], action{Type: game.Clue, Spoken: true}
	case p.dice.IntN(4) > 0:
		return r.Guesser, action{Type: numbers.Pick, Number: p.numbers().Round.Secret}
	}
	return r.Guesser, action{Type: numbers.Pick, Number: p.unstruck()}
}

func (p *party) unstruck() int {
	number := 1
	for slices.ContainsFunc(p.numbers().Round.Trail, func(s numbers.Step) bool { return s.Pick == number }) {
		number++
	}
	return number
}

func (numbersDriver) fill(p *party, _ string, a *action) {
	switch a.Type {
	case numbers.Agree:
		a.Number = p.numbers().Round.Secret
	case numbers.Pick:
		a.Number = p.unstruck()
	case numbers.Ask:
		a.Category = "Stray " + strconv.Itoa(p.actions)
		if askable := p.numberRound("").Askable; len(askable) > 0 {
			a.Player = p.anyOf(askable)
		}
	}
}

func (numbersDriver) secrets(p *party) []secret {
	r := p.numbers().Round
	if r.Secret == 0 {
		return nil
	}
	return []secret{{"the number", func(g game.Game) { g.(*numbers.Game).Round.Secret = 1 + r.Secret%10 }, func(viewer string) bool {
		return p.Phase() == game.Reveal || p.Phase() != game.Over && viewer != "" && viewer != r.Guesser
	}}}
}

func (numbersDriver) audit(n *night, before *room.State) {
	if now, was := len(n.numbers().Results), len(before.Game.(*numbers.Game).Results); now != was {
		gametest.Equal(n.t, "results", now, was+1)
		n.noteScored(before.RoundNumber())
	}
}
