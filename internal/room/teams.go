package room

import (
	"slices"

	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

func (s *State) smallerTeam() game.Team {
	// Those who play count first; other seats only break a tie.
	weight := map[game.Team]int{}
	for _, p := range s.Players {
		weight[p.Team]++
		if p.Playing() {
			weight[p.Team] += game.MaxPlayers
		}
	}
	if weight[game.Teal] < weight[game.Coral] {
		return game.Teal
	}
	return game.Coral
}

func (c call) setTeam(player string) error {
	p := c.player(player)
	switch team := c.fields.Team; {
	case p == nil:
		return refusal.UnknownPlayer
	case team != game.Coral && team != game.Teal:
		return refusal.Malformed.Because(`team must be "coral" or "teal"`)
	}
	p.Team = c.fields.Team
	return nil
}

// shuffle deals again until somebody has new teammates. Two players can only swap colours.
func shuffle(c call) error {
	coral, teal := c.seats.Present(game.Coral), c.seats.Present(game.Teal)
	for playing := len(coral) + len(teal); ; {
		c.dealTeams()
		now := c.table().Present(game.Coral)
		if playing < 2 || !slices.Equal(now, coral) && (playing == 2 || !slices.Equal(now, teal)) {
			return nil
		}
	}
}

// dealTeams deals those who play first, so that both teams get enough of them.
func (c call) dealTeams() {
	var playing, others []int
	for _, i := range c.env.Rand.Perm(len(c.Players)) {
		if c.Players[i].Playing() {
			playing = append(playing, i)
		} else {
			others = append(others, i)
		}
	}
	team := game.Coral
	for _, i := range slices.Concat(playing, others) {
		c.Players[i].Team, team = team, team.Other()
	}
}

// shownSeats hides the teams in a mode that has none. Players keep theirs for later.
func (s *State) shownSeats(seats []game.Seat) []game.Seat {
	if _, mode := s.mode(); mode.Teams {
		return seats
	}
	seats = slices.Clone(seats)
	for i := range seats {
		seats[i].Team = game.Group
	}
	return seats
}
