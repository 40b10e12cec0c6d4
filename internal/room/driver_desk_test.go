package room_test

import (
	"fmt"
	"maps"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/desk"
	"wavelength/internal/game/dial"
	"wavelength/internal/room"
)

// What the drivers of the games with a psychic share.

// planPsychic makes the next move of a psychic or a writer. ok is false in any other phase.
func (p *party) planPsychic(v room.View, r desk.RoundView, desks *desk.Desks) (player string, a action, ok bool) {
	switch {
	case v.Phase == desk.Writing && len(v.Waiting) == 0:
		p.t.Fatalf("the writing waits for nobody: %s", inJSON(v))
	case v.Phase == desk.Writing:
		writer := v.Waiting[0]
		if !p.OneDevice {
			writer = p.anyOf(v.Waiting)
		}
		return writer, p.atDesk(desks.View(writer, game.Table{})), true
	case v.Phase != desk.Choosing && v.Phase != desk.Cluing:
		return "", a, false
	case !p.seat(r.Psychic).Present:
		return p.anyOf(p.playing()), move(game.Pass), true
	case v.Phase == desk.Choosing:
		return r.Psychic, action{Type: desk.Choose, Option: new(p.dice.IntN(2))}, true
	}
	return r.Psychic, action{Type: game.Clue, Spoken: true}, true
}

func (p *party) atDesk(d *desk.Desk) action {
	if d.Card == nil {
		return action{Type: desk.PickCard, Desk: &d.ID, Option: new(p.dice.IntN(2))}
	}
	return action{Type: desk.Write, Desk: &d.ID, Text: fmt.Sprint("Zeppelin ", string(rune('a'+d.ID%26))), Anyway: true}
}

func (p *party) fillDesk(a *action, sender string, desks *desk.Desks) {
	if desk.AtDesk(a.Type, p.Phase()) && desks.Has(sender) {
		a.Desk = &desks.View(sender, game.Table{}).ID
	}
}

// near is where someone who half understands a clue points.
func (p *party) near(target int) int {
	return min(max(target+p.dice.IntN(281)-140, 0), dial.MaxPosition)
}

func otherPosition(pos int) int { return (pos + 333) % (dial.MaxPosition + 1) }

// wedge is the rules' table of points.
func wedge(needle, target int) int {
	off := max(needle-target, target-needle)
	if i := slices.IndexFunc([]int{22, 66, 110}, func(line int) bool { return off <= line }); i >= 0 {
		return 4 - i
	}
	return 0
}

func only(player string, when bool) func(string) bool {
	return func(viewer string) bool { return when && viewer != "" && viewer == player }
}

func nobody(string) bool { return false }

// roundSecrets are the psychic's options and target.
func (p *party) roundSecrets(round func(game.Game) *desk.Round, revealed, seenWhileChoosing bool) []secret {
	psychic, phase := round(p.Game).Psychic, p.Phase()
	sees := phase == desk.Cluing || phase == desk.Choosing && seenWhileChoosing ||
		!p.OneDevice && !slices.Contains([]game.Phase{desk.Choosing, game.Reveal, game.Over}, phase)
	return []secret{
		{"the target", func(g game.Game) { round(g).Target = otherPosition(round(g).Target) }, func(viewer string) bool {
			return revealed || only(psychic, sees)(viewer)
		}},
		{"the options", func(g game.Game) { round(g).Options[1].Left += "!" }, only(psychic, phase == desk.Choosing)},
	}
}

// deskSecrets are each writer's cards and target, and every clue that has yet to be played.
func (p *party) deskSecrets(desks func(game.Game) *desk.Desks) (secrets []secret) {
	for i, d := range desks(p.Game).Open {
		secrets = append(secrets,
			secret{"a desk's target", func(g game.Game) { desks(g).Open[i].Target = otherPosition(d.Target) }, only(d.Writer, d.Card.Left != "")},
			secret{"a desk's options", func(g game.Game) { desks(g).Open[i].Options[0].Left += "!" }, only(d.Writer, true)},
		)
	}
	for i := range desks(p.Game).Written {
		secrets = append(secrets, secret{"an unplayed clue", func(g game.Game) {
			clue := &desks(g).Written[i]
			clue.Text, clue.Card.Left, clue.Target = "Other", "Other", otherPosition(clue.Target)
		}, nobody})
	}
	return secrets
}

// needleSecrets are the private needles.
func (p *party) needleSecrets(needles func(game.Game) *dial.Needles, revealed bool) (secrets []secret) {
	for _, id := range slices.Sorted(maps.Keys(*needles(p.Game))) {
		secrets = append(secrets, secret{"a needle", func(g game.Game) {
			*needles(g) = needles(g).With(id, otherPosition((*needles(g))[id]))
		}, func(viewer string) bool { return revealed || viewer == id }})
	}
	return secrets
}
