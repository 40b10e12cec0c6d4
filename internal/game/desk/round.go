package desk

import (
	"cmp"
	"slices"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

// Round is the psychic's side of one round. Psychic is empty until it can begin.
type Round struct {
	Number  int    `json:"number"`
	Psychic string `json:"psychic,omitempty"`
	// PsychicName is kept in case the room forgets a psychic who left.
	PsychicName string `json:"psychicName,omitempty"`
	Hand
	// Clue is empty if it was said aloud.
	Clue string `json:"clue,omitempty"`
	// Seen lists who knows the target: the psychic, under any new id too. Clones share it.
	Seen  []string   `json:"seen,omitempty"`
	Timer game.Timer `json:"timer,omitzero"`
}

// Deal begins a psychic's turn.
func (r *Round) Deal(psychic string, env game.Env) {
	r.Psychic, r.PsychicName, r.Seen = psychic, env.Seat(psychic).Name, []string{psychic}
	r.Hand = dealHand(env, nil)
}

// Play begins a round with a clue that was written at a desk.
func (r *Round) Play(clue Clue) {
	r.Psychic, r.PsychicName, r.Seen = clue.Writer, clue.Name, clue.Seen
	r.Hand, r.Clue, r.Timer = Hand{Card: clue.Card, Target: clue.Target}, clue.Text, game.Timer{}
}

// Check returns the phases of a move in a psychic's turn, and whether the player may make it then.
func (r *Round) Check(move game.Move, player string, t game.Table) ([]game.Phase, error) {
	own := game.Only(player == r.Psychic)
	switch move {
	case Choose:
		return []game.Phase{Choosing}, own
	case Redraw:
		return []game.Phase{Choosing}, cmp.Or(own, r.checkRedraw())
	case game.Clue:
		return []game.Phase{Cluing}, own
	}
	return []game.Phase{Choosing, Cluing}, r.checkPass(player, t)
}

func (r *Round) checkPass(player string, t game.Table) error {
	switch {
	case r.Psychic == "":
		return refusal.NotNow
	case !t.Seat(r.Psychic).Present:
		return nil
	}
	return t.HostOnly(player)
}

// Apply makes a Choose, Redraw or Clue that Check allowed, and returns the phase that follows.
func (r *Round) Apply(move game.Move, f Fields, env game.Env) (next game.Phase, err error) {
	switch move {
	case Choose:
		return Cluing, r.pick(f.Option, env)
	case Redraw:
		if f.Round == nil || *f.Round != r.Number {
			return Choosing, refusal.TooLate
		}
		r.redraw(env, r.Options[:])
		return Choosing, nil
	}
	r.Clue, err = f.Judged(r.Card, env)
	r.Timer = game.Timer{}
	return Guessing, err
}

// Abandoned tells whether a round must be replaced: its psychic left, sat out or
// ran out of time before the clue, or wrote it at a desk and has been removed.
func (r *Round) Abandoned(phase game.Phase, rules Rules, env game.Env) bool {
	if phase == Choosing || phase == Cluing {
		return r.Psychic != "" && (!env.TakesPart(r.Psychic) || r.Timer.Up(env.Now))
	}
	return phase == Guessing && rules.AtOnce && env.Removed(r.Psychic)
}

// Knows tells whether a player is among those who see the target before the reveal.
func (r *Round) Knows(player string) bool { return slices.Contains(r.Seen, player) }

// Returned notes that now may have seen whatever was has.
func (r *Round) Returned(was, now string, t game.Table) { r.Seen = alsoSeenBy(r.Seen, was, now, t) }

func alsoSeenBy(seen []string, was, now string, t game.Table) []string {
	if slices.Contains(seen, was) && !slices.Contains(seen, now) {
		return t.AlsoSeenBy(seen, now)
	}
	return seen
}

// CheckGuesser refuses a player who knows the target or sits out.
func (r *Round) CheckGuesser(player string, t game.Table) error {
	switch {
	case r.Knows(player):
		return refusal.Silent
	case t.Seat(player).Out:
		return refusal.SittingOut
	case r.Held():
		return refusal.TooLate
	}
	return nil
}

// Held tells whether the players are done, and the reveal waits for the audience.
func (r *Round) Held() bool { return r.Timer.Kind == game.ForAudience }

// Hold ends the players' guessing, and reports whether the reveal must wait for the audience.
func (r *Round) Hold(env game.Env) bool {
	if r.Timer = (game.Timer{}); env.HoldSeconds > 0 {
		r.Timer = game.NewTimer(game.ForAudience, env.HoldSeconds, env.Now)
	}
	return r.Held()
}

// Waiting lists the psychic, if they are seated.
func (r *Round) Waiting(t game.Table) []string {
	if t.Has(r.Psychic) {
		return []string{r.Psychic}
	}
	return []string{}
}

// RoundView is what one viewer may see of a Round.
type RoundView struct {
	Number      int             `json:"number"`
	Psychic     string          `json:"psychic,omitempty"`
	PsychicName string          `json:"psychicName,omitempty"`
	Options     []deck.Card     `json:"options,omitempty"`
	Card        *deck.Card      `json:"card,omitempty"`
	Clue        string          `json:"clue,omitempty"`
	Spoken      bool            `json:"spoken,omitempty"`
	Target      *int            `json:"target,omitempty"`
	Timer       *game.Countdown `json:"timer,omitempty"`
}

// Sight is how much of a round is known.
type Sight struct {
	Phase game.Phase
	// PsychicSees is set from when the psychic sees the target, and Revealed once everyone does.
	PsychicSees, Revealed bool
}

// View withholds the options and the target from everyone but the psychic.
func (r Round) View(viewer string, sight Sight, t game.Table, now time.Time) RoundView {
	v := RoundView{
		Number: r.Number, Psychic: r.Psychic, PsychicName: t.NameOr(r.Psychic, r.PsychicName),
		Clue: r.Clue, Timer: r.Timer.Countdown(now),
	}
	if r.picked() {
		v.Card = new(t.Worded(r.Card))
	}
	beforeClue := sight.Phase == Choosing || sight.Phase == Cluing
	v.Spoken = r.Clue == "" && r.picked() && !beforeClue && (sight.Phase != game.Over || sight.Revealed)
	psychic := viewer != "" && viewer == r.Psychic
	if psychic && sight.Phase == Choosing {
		v.Options = r.wordedOptions(t)
	}
	// After the clue a shared device is the guessers', whichever seat it speaks for.
	if sight.Revealed || psychic && sight.PsychicSees && (beforeClue || !t.OneDevice) {
		v.Target = new(r.Target)
	}
	return v
}
