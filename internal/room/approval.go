package room

import (
	"encoding/json"
	"slices"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

const (
	// maxHeldMessage bounds a message that is saved as it was sent.
	maxHeldMessage = 4 << 10
	// secondsToRewrite is the least that a timer has left after a rejection, and what it gains while a clue is held.
	secondsToRewrite = 20
)

// HeldClue is a clue that waits for the host. Only the host and its writer see it.
type HeldClue struct {
	ID     int       `json:"id"`
	Player string    `json:"player"`
	Text   string    `json:"text"`
	Card   deck.Card `json:"card,omitzero"`
	// Rejected tells the writer to try again.
	Rejected bool `json:"rejected,omitempty"`
}

// heldClue keeps the writer's move, which is made when the host approves. So no game needs to know about approval.
type heldClue struct {
	HeldClue
	Move    game.Move       `json:"move"`
	Message json.RawMessage `json:"message"`
}

// clueSpotter is a referee that notes the clue which it is asked about.
type clueSpotter struct {
	game.Referee
	clue *HeldClue
}

func (s clueSpotter) Judge(text string, card deck.Card) *game.Foul {
	s.clue.Text, s.clue.Card = text, card
	return s.Referee.Judge(text, card)
}

// holdClue tries a move on a copy of the room, and holds it back if it gives a typed clue.
func (c call) holdClue(a Action) (held bool, err error) {
	if !c.Settings.ApproveClues || host(c) == nil {
		return false, nil
	}
	trial, clue := c.Clone(), HeldClue{ID: c.Serial + 1, Player: c.actor}
	env := trial.gameEnv(c.env)
	env.Referee = clueSpotter{env.Referee, &clue}
	if err := trial.Game.Apply(a.Type, c.actor, a.Message, env); err != nil || clue.Text == "" {
		return false, err
	}
	if len(a.Message) > maxHeldMessage {
		return false, refusal.TooLarge.At(maxHeldMessage >> 10)
	}
	c.Serial++
	c.HeldClues = slices.DeleteFunc(c.HeldClues, func(h heldClue) bool { return h.Player == c.actor })
	c.HeldClues = append(c.HeldClues, heldClue{clue, a.Type, slices.Clone(a.Message)})
	return true, nil
}

func (c call) awaitsApproval(move game.Move) bool {
	return slices.ContainsFunc(c.HeldClues, func(h heldClue) bool { return h.Player == c.actor && h.Move == move && !h.Rejected })
}

func (s *State) holdsClue() bool {
	return slices.ContainsFunc(s.HeldClues, func(h heldClue) bool { return !h.Rejected })
}

func someClueHeld(c call) error { return unless(c.holdsClue(), refusal.TooLate) }

// noReferee passes a clue that was judged when it was written.
type noReferee struct{}

func (noReferee) Judge(string, deck.Card) *game.Foul { return nil }

func (noReferee) CheckWords(string) error { return nil }

func answerClue(c call) error {
	i := slices.IndexFunc(c.HeldClues, func(h heldClue) bool { return h.ID == c.fields.Clue && !h.Rejected })
	if i < 0 {
		return refusal.TooLate
	}
	if c.move == RejectClue {
		c.HeldClues[i].Rejected = true
		c.extendTimer(secondsToRewrite*time.Second, c.env)
		return nil
	}
	held, env := c.HeldClues[i], c.gameEnv(c.env)
	c.HeldClues, env.Referee = slices.Delete(c.HeldClues, i, i+1), noReferee{}
	return c.Game.Apply(held.Move, held.Player, held.Message, env)
}

// waitForHeldClues keeps a timer from costing a writer a clue that was handed in on time.
func (s *State) waitForHeldClues(env Env) {
	if s.holdsClue() {
		s.extendTimer(0, env)
	}
}

// extendTimer restarts a timer that has no more than some time left.
func (s *State) extendTimer(left time.Duration, env Env) {
	if t, now := s.timer(), s.gameTime(env.Now); t != nil && t.Up(now.Add(left)) {
		*t = game.NewTimer(t.Kind, secondsToRewrite, now)
	}
}

// dropLateClues drops the clues whose moves the game no longer takes.
func (s *State) dropLateClues() {
	s.HeldClues = slices.DeleteFunc(s.HeldClues, func(h heldClue) bool {
		return s.Game == nil || s.player(h.Player) == nil || s.Game.Check(h.Move, h.Player, s.table()) != nil
	})
}

// heldClues returns the viewer's own held clue, and those that are theirs to answer.
func (c call) heldClues() (own *HeldClue, toAnswer []HeldClue) {
	for _, h := range c.HeldClues {
		h.Card = c.seats.Worded(h.Card)
		if h.Player == c.actor {
			own = &h.HeldClue
		}
		if c.hosts() && !h.Rejected {
			toAnswer = append(toAnswer, h.HeldClue)
		}
	}
	return own, toAnswer
}
