package room

import (
	"slices"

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
	// SecretIn is the round whose secret the writer knew.
	SecretIn int `json:"secretIn,omitempty"`
}

func say(c call) error {
	said, err := game.Typed(c.fields.Text, MaxChatLength, refusal.EmptyText)
	if err != nil {
		return err
	}
	line := ChatLine{ID: c.Rev, Player: c.actor, Name: c.player(c.actor).Name, Text: said}
	if c.secretKeptFrom("") && !c.secretKeptFrom(c.actor) {
		line.SecretIn = c.RoundNumber()
	}
	c.Chat = append(c.Chat[max(0, len(c.Chat)-keptChatLines+1):], line)
	return nil
}

func (s *State) secretKeptFrom(viewer string) bool {
	g, ok := s.Game.(game.SharedSecret)
	return ok && g.KeptFrom(viewer)
}

// chatFor holds back, until the reveal, the lines that could give this viewer the secret.
func (s *State) chatFor(viewer string) []ChatLine {
	if !s.secretKeptFrom(s.inGameAs(viewer)) {
		return s.Chat
	}
	round := s.RoundNumber()
	return slices.DeleteFunc(slices.Clone(s.Chat), func(line ChatLine) bool { return line.SecretIn == round && line.Player != viewer })
}

func deleteChat(c call) error {
	c.Chat = slices.DeleteFunc(slices.Clone(c.Chat), func(line ChatLine) bool { return line.ID == c.fields.Line })
	return nil
}

func (s *State) renameInChat(player, name string) {
	s.Chat = slices.Clone(s.Chat)
	for i, line := range s.Chat {
		if line.Player == player {
			s.Chat[i].Name = name
		}
	}
}

// Switching chat off also wipes it: the usual reason is something that was said.
func allowChat(c call) error {
	on, err := c.switchedOn()
	if c.ChatOff = !on; c.ChatOff {
		c.Chat = nil
	}
	return err
}

// Reactor returns the player behind a token if they may send a reaction now, and otherwise "".
func (s *State) Reactor(token TokenHash) string {
	if c := s.callBy(token, Env{}); ruleFor(React).check(c) == nil {
		return c.actor
	}
	return ""
}
