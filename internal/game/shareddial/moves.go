package shareddial

import (
	"slices"
	"time"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

// Each method here makes a move that Check has allowed. Settle follows every one.

// Choose picks a side of the card.
func (g *Game) Choose(option int, env Env) error {
	if option != 0 && option != 1 {
		return refusal.Malformed.Because("option must be 0 or 1")
	}
	g.Round.Card = g.Round.Options[option]
	env.Dealer.Played(g.Round.Card)
	g.Phase = Cluing
	return nil
}

// GiveClue opens the guess. An empty clue was said aloud.
func (g *Game) GiveClue(clue string) {
	g.Round.Clue = clue
	g.Phase = Guessing
}

// Drag moves the dial, which clears all confirmations.
func (g *Game) Drag(pos int) {
	if pos != g.Round.Dial {
		g.Round.Dial = pos
		g.Round.Confirmed = nil
	}
}

// Confirm agrees to the dial, provided that it is where the player saw it.
func (g *Game) Confirm(player string, pos int) error {
	switch {
	case !OnDial(pos):
		return refusal.Malformed.Because("pos must be from 0 to %d", MaxPosition)
	case pos != g.Round.Dial:
		return refusal.DialMoved
	case !slices.Contains(g.Round.Confirmed, player):
		g.Round.Confirmed = append(g.Round.Confirmed, player)
	}
	return nil
}

// Vote backs a side, or changes an earlier vote.
func (g *Game) Vote(player string, side Side) error {
	if side != Left && side != Right {
		return refusal.Malformed.Because(`side must be "left" or "right"`)
	}
	if g.Round.Votes == nil {
		g.Round.Votes = map[string]Side{}
	}
	g.Round.Votes[player] = side
	return nil
}

// TimerLengths are the timers on offer, in seconds.
var TimerLengths = []int{30, 45, 60}

// Timer ends a guess or a bet. Its deadline is absolute, so it outlives a restart.
type Timer struct {
	Seconds int       `json:"seconds"`
	Ends    time.Time `json:"ends"`
}

func timerOf(seconds int, now time.Time) Timer {
	return Timer{Seconds: seconds, Ends: now.Add(time.Duration(seconds) * time.Second).Truncate(time.Millisecond).UTC()}
}

// StartTimer puts the other side on the clock.
func (g *Game) StartTimer(seconds int, now time.Time) error {
	if !slices.Contains(TimerLengths, seconds) {
		return refusal.Malformed.Because("seconds must be one of %v", TimerLengths)
	}
	g.Round.Timer = timerOf(seconds, now)
	return nil
}

// Redeal replaces a passed or voided round: same team, next psychic, new card and target.
func (g *Game) Redeal(env Env) {
	g.begin(g.Round.Number+1, g.Round.Team, g.Round.Kind, env)
}

// Next leaves the reveal.
func (g *Game) Next(env Env) {
	if g.Round.Then == NoTurn {
		g.End()
		return
	}
	g.begin(g.Round.Number+1, g.nextTeam(), g.Round.Then, env)
}

// End finishes the game where it stands. In Teams, whoever leads after a round or more has won.
func (g *Game) End() {
	g.Phase = game.Over
	g.Round.Timer = Timer{}
	g.Winner = g.winner()
}
