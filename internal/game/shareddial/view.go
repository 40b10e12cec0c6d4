package shareddial

import (
	"slices"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
)

// DialRound lists what one viewer may see of a round.
type DialRound struct {
	Number    int             `json:"number"`
	Team      game.Team       `json:"team"`
	Psychic   string          `json:"psychic,omitempty"`
	Kind      Turn            `json:"kind"`
	Options   []deck.Card     `json:"options,omitempty"`
	Card      *deck.Card      `json:"card,omitempty"`
	Clue      string          `json:"clue,omitempty"`
	Spoken    bool            `json:"spoken,omitempty"`
	Dial      int             `json:"dial"`
	Target    *int            `json:"target,omitempty"`
	Centre    int             `json:"centre"`
	Confirmed []string        `json:"confirmed,omitempty"`
	Needed    int             `json:"needed,omitempty"`
	Votes     map[string]Side `json:"votes,omitempty"`
	Timer     *Countdown      `json:"timer,omitempty"`
	Bet       Side            `json:"bet,omitempty"`
	Points    *int            `json:"points,omitempty"`
	BetPoint  *int            `json:"betPoint,omitempty"`
	Bullseye  bool            `json:"bullseye,omitempty"`
	Then      Turn            `json:"then,omitempty"`
}

// Countdown gives the time left, so that no phone's clock matters.
type Countdown struct {
	Seconds int   `json:"seconds"`
	LeftMs  int64 `json:"leftMs"`
}

// View is the one place where a round's secrets are shown or withheld. A
// watcher is the viewer "".
func (g *Game) View(viewer string, t game.Table, now time.Time) DialRound {
	r := g.Round
	v := DialRound{
		Number: r.Number, Team: r.Team, Psychic: r.Psychic, Kind: r.Kind, Clue: r.Clue, Dial: r.Dial,
		Centre: g.Rules.Mode.CentreValue(), Confirmed: r.Confirmed, Votes: r.Votes,
	}
	scored := r.Then != ""
	if r.Card != (deck.Card{}) {
		v.Card = &r.Card
	}
	v.Spoken = r.Clue == "" && (g.Phase == Guessing || g.Phase == Betting || scored)
	if g.Phase == Guessing {
		// Only those who are here count towards Needed.
		v.Confirmed = slices.DeleteFunc(slices.Clone(r.Confirmed), func(id string) bool { return !t.Seat(id).Present })
		v.Needed = g.needed(t)
	}
	if r.Timer.Seconds > 0 {
		v.Timer = &Countdown{Seconds: r.Timer.Seconds, LeftMs: max(0, r.Timer.Ends.Sub(now).Milliseconds())}
	}
	if viewer != "" && viewer == r.Psychic {
		if g.Phase == Choosing {
			v.Options = r.Options[:]
		}
		// After the clue a shared device is the guessers', whichever seat it speaks for.
		handedBack := t.OneDevice && g.Phase != Choosing && g.Phase != Cluing
		if g.Silenced(viewer) && !handedBack {
			v.Target = &r.Target
		}
	}
	if scored {
		v.Target, v.Bet, v.Points, v.BetPoint, v.Then = &r.Target, r.Bet, &r.Points, &r.BetPoint, r.Then
		v.Bullseye = Wedge(r.Dial, r.Target) == Bullseye
	}
	return v
}
