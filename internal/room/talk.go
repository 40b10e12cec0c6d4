package room

import (
	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

// Reactions are the emoji that players can send.
var Reactions = []string{"😂", "😮", "🤔", "👏", "🔥", "😬", "❤️", "🎯"}

const keptChatLines = 20

// ChatLine is one message. ID is the revision that added it.
type ChatLine struct {
	ID     int64  `json:"id"`
	Player string `json:"player"`
	Name   string `json:"name"`
	Text   string `json:"text"`
}

func say(c call) error {
	said, err := game.Typed(c.fields.Text, MaxChatLength, refusal.EmptyText)
	if err != nil {
		return err
	}
	line := ChatLine{ID: c.Rev, Player: c.actor, Name: c.player(c.actor).Name, Text: said}
	c.Chat = append(c.Chat[max(0, len(c.Chat)-keptChatLines+1):], line)
	return nil
}

// Switching chat off also wipes it: the usual reason is something that was said.
func (s *State) allowChat(on bool) {
	s.ChatOff = !on
	if !on {
		s.Chat = nil
	}
}

// Reactor returns the player behind a token if they may send a reaction now, and otherwise "".
func (s *State) Reactor(token TokenHash) string {
	if c := s.callBy(token, Env{}); ruleFor(React).check(c) == nil {
		return c.actor
	}
	return ""
}
