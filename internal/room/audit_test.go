package room_test

import (
	"maps"
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/game/shareddial"
	"wavelength/internal/room"
)

// audit is the night's own record, kept apart from the room's.
type audit struct {
	scored []int
	// knower is the device that was sent the target of the round knownIn.
	knower  string
	knownIn int
}

func (n *night) check(before *room.State) {
	n.checkHost()
	n.checkSecret(n.view(""))
	if len(n.Players) > 0 {
		n.checkSecret(n.view(n.anyOf(n.everyone())))
	}
	if n.RoundNumber() < before.RoundNumber() || n.RoundNumber() > before.RoundNumber()+1 {
		n.t.Fatalf("round %d followed round %d", n.RoundNumber(), before.RoundNumber())
	}
	if len(n.present()) == 0 && n.Phase() != before.Phase() {
		n.t.Fatalf("%s followed %s with nobody present", n.Phase(), before.Phase())
	}
	if n.Dial != nil {
		n.checkScores(before.Dial)
		n.checkKnower(before)
	} else if len(n.Numbers.Results) != len(before.Numbers.Results) {
		equal(n.t, "results", len(n.Numbers.Results), len(before.Numbers.Results)+1)
		n.noteScored(before.RoundNumber())
	}
}

func (n *night) checkHost() {
	host := n.seat(n.Host)
	if (host.ID == "") != (len(n.Players) == 0) || host.ID != n.Host || !host.Present && len(n.present()) > 0 {
		n.t.Fatalf("%q is the host of %v, of whom %v are present", n.Host, n.everyone(), n.present())
	}
}

// mayKnow is the rules' word on who is sent the secret of the current round.
func (p *party) mayKnow(viewer string) bool {
	if p.Numbers != nil {
		return p.Phase() == game.Reveal || p.Phase() != game.Over && viewer != "" && viewer != p.Numbers.Round.Guesser
	}
	psychic := viewer != "" && viewer == p.Dial.Round.Psychic
	switch p.Phase() {
	case shareddial.Choosing:
		return psychic && p.Settings.Mode == shareddial.Party
	case shareddial.Cluing:
		return psychic
	case shareddial.Guessing, shareddial.Betting:
		return psychic && !p.OneDevice
	}
	return p.Dial.Round.Then != ""
}

func (n *night) checkSecret(v room.View) {
	if _, shown := secretIn(v); shown && !n.mayKnow(v.You) {
		n.t.Fatalf("the secret leaked to %q: %s", v.You, inJSON(v))
	}
}

// checkKnower follows the target by device, so that a new seat or name does not hide who saw it.
func (n *night) checkKnower(before *room.State) {
	r := n.Dial.Round
	if n.knownIn != r.Number && n.seat(r.Psychic).ID != "" && n.mayKnow(r.Psychic) {
		n.knower, n.knownIn = n.devices[r.Psychic], r.Number
	}
	if n.OneDevice || n.knownIn != r.Number || before.Phase() != shareddial.Guessing && before.Phase() != shareddial.Betting {
		return
	}
	for _, id := range slices.AppendSeq(slices.Clone(r.Confirmed), maps.Keys(r.Votes)) {
		if n.devices[id] == n.knower {
			n.t.Fatalf("%s saw the target, and then guessed or bet", id)
		}
	}
}

// checkScores allows one change of score in a round: at its reveal, by what the rules say.
func (n *night) checkScores(before *shareddial.Game) {
	want, r := before.Scores, n.Dial.Round
	if n.Phase() == game.Reveal && before.Phase != game.Reveal {
		n.noteScored(r.Number)
		off, points := max(r.Dial-r.Target, r.Target-r.Dial), 0
		if i := slices.IndexFunc([]int{22, 66, 110}, func(line int) bool { return off <= line }); i >= 0 {
			points = 4 - i
		}
		want = maps.Clone(want)
		if points < 4 && r.Bet != "" && (r.Bet == shareddial.Left) == (r.Target < r.Dial) {
			want[r.Team.Other()]++
		}
		if n.Settings.Mode == shareddial.Coop {
			points = min(points, 3)
		}
		want[r.Team] += points
	}
	if !maps.Equal(n.Dial.Scores, want) {
		n.t.Fatalf("the scores went from %v to %v, not %v, in %+v", before.Scores, n.Dial.Scores, want, r)
	}
}

func (n *night) noteScored(round int) {
	if slices.Contains(n.scored, round) {
		n.t.Fatalf("round %d scored twice", round)
	}
	n.scored = append(n.scored, round)
}
