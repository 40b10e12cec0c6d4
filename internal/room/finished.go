package room

import (
	"cmp"
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
)

// recordGame adds a game to the standings in the change that ends it.
func (s *State) recordGame(env Env) {
	over := s.Phase() == game.Over
	if over && !s.recorded {
		t := s.table()
		s.Standings, s.justFinished = s.Standings.after(s.Settings.Mode, s.Game.Outcome(t), t, env.Now), true
	}
	s.recorded = over
}

// EncodeFinished returns the game that this change ended and its number, or
// nil. It is saved as a room that holds only the game and its people.
func (s *State) EncodeFinished() (number int, data []byte, err error) {
	if !s.justFinished {
		return 0, nil, nil
	}
	past := State{Code: s.Code, Settings: s.Settings, OneDevice: s.OneDevice, Game: s.Game, PastRounds: s.PastRounds, Tally: s.Tally, games: s.games}
	past.SavedCards = deck.New(deck.OwnID, nil)
	past.Own = past.SavedCards
	for _, p := range s.Players {
		past.Players = append(past.Players, Player{Seat: p.Seat})
	}
	for _, d := range s.Departed {
		d.Device = ""
		past.Departed = append(past.Departed, d)
	}
	data, err = past.Encode()
	return s.Standings.lastGame(), data, err
}

// PastGame finds a finished game in the room's list.
func (s *State) PastGame(number int) (past PastGame, found bool) {
	if i := slices.IndexFunc(s.Standings.Games, func(g PastGame) bool { return g.Number == number }); i >= 0 {
		return s.Standings.Games[i], true
	}
	return past, false
}

// TakeNamesFrom gives the people of a finished game the names and faces that they have now.
func (s *State) TakeNamesFrom(current *State) {
	now := current.table()
	for i, p := range s.Players {
		s.Players[i].Name, s.Players[i].Face = now.NameOr(p.ID, p.Name), cmp.Or(now.Person(p.ID).Face, p.Face)
	}
	for i, d := range s.Departed {
		s.Departed[i].Name = now.NameOr(d.ID, d.Name)
	}
}
