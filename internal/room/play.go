package room

import (
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

// mode returns the rules of the chosen mode. A game in play is always of that mode.
func (s *State) mode() (*game.Kind, game.ModeRules) { return s.games.Find(s.Settings.Mode) }

// Phase is where the room stands.
func (s *State) Phase() game.Phase {
	if s.Game == nil {
		return game.Lobby
	}
	phase, _ := s.Game.Stage()
	return phase
}

// RoundNumber is the current round's number, or in the lobby the last one's.
func (s *State) RoundNumber() int {
	if s.Game == nil {
		return s.PastRounds
	}
	_, round := s.Game.Stage()
	return round
}

// overDays tells whether a game is under way in which nobody counts as away.
func (s *State) overDays() bool {
	_, mode := s.mode()
	return mode.OverDays && !s.betweenGames()
}

func (s *State) pending(player string) int {
	if g, ok := s.Game.(game.Backlog); ok && s.table().TakesPart(player) {
		return g.Pending(player)
	}
	return 0
}

func (s *State) betweenGames() bool { return s.Phase() == game.Lobby || s.Phase() == game.Over }

func (s *State) startBlocked(t game.Table, env Env) *refusal.Error {
	_, mode := s.mode()
	if mode.Cards && s.pile(env.Library).Empty() {
		return refusal.NeedCards
	}
	return mode.Ready(t)
}

func (s *State) waiting(t game.Table) []string {
	if s.Game == nil {
		return []string{}
	}
	return s.Game.Waiting(t)
}

// clearGame returns to the lobby.
func (s *State) clearGame() {
	if s.Game == nil {
		return
	}
	s.PastRounds = s.RoundNumber()
	t := s.table()
	s.Memory = s.NextMemory(s.Game.Outcome(t), t)
	s.Game = nil
	s.clearWatchersScores()
}

func start(c call) error {
	c.clearGame()
	c.SavedCards = c.Own // keeps the saves of play small
	kind, _ := c.mode()
	setup := game.Setup{Mode: c.Settings.Mode, Choices: c.Settings.inEffect, FirstRound: c.PastRounds + 1, Memory: c.Memory}
	c.Game = kind.New(setup, c.gameEnv(c.env))
	return nil
}

// play hands an action to the game.
func (c call) play(a Action) error {
	kind, _ := c.mode()
	owner := c.games.Owner(a.Type, c.Settings.Mode)
	switch numbered := !slices.Contains(owner.Unnumbered, a.Type); {
	case numbered && a.Round == nil:
		return refusal.Malformed.Because("%s needs a round", a.Type)
	case c.actor == "":
		return refusal.NotSeated
	case numbered && c.Game != nil && *a.Round != c.RoundNumber():
		return refusal.TooLate
	case c.Game == nil || owner != kind:
		return refusal.NotNow
	}
	if err := c.checkInGame(a.Type); err != nil {
		return err
	}
	if held, err := c.holdClue(a); held || err != nil {
		return err
	}
	return c.Game.Apply(a.Type, c.actor, a.Message, c.gameEnv(c.env))
}

// checkInGame adds the room's own limits to the game's.
func (c call) checkInGame(move game.Move) error {
	switch err := c.Game.Check(move, c.actor, c.seats); {
	case err != nil:
		return err
	case move == game.Next:
		return hostIfSafe(c)
	case c.awaitsApproval(move):
		return refusal.AwaitingHost
	}
	return nil
}

// LiveDial returns the game's shared dial, or nil.
func (s *State) LiveDial() game.LiveDial {
	live, _ := s.Game.(game.LiveDial)
	return live
}

// Dragger returns the player behind a token if they may move the shared dial now, and otherwise "".
func (s *State) Dragger(token TokenHash) string {
	if actor := s.Actor(token); actor != "" && s.LiveDial() != nil && s.Game.Check(game.Drag, actor, s.table()) == nil {
		return actor
	}
	return ""
}

func (s *State) silenced(player string) bool {
	g, ok := s.Game.(game.Silencer)
	return ok && g.Silenced(player)
}
