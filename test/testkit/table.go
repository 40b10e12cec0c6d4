package testkit

import "testing"

// Equal ends the test unless got is want.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

// Table is a room whose players a test moves by hand. The first opened it.
type Table []*Client

// Table opens a room and connects that many players.
func (s Server) Table(t testing.TB, players int) Table {
	t.Helper()
	var table Table
	for _, seat := range s.Room(t, players) {
		table = append(table, s.Connect(t, seat))
	}
	return table
}

// Reconnect opens a new socket for each seat.
func (table Table) Reconnect(s Server) (again Table) {
	for _, c := range table {
		c.t.Helper()
		again = append(again, s.Connect(c.t, c.Seat))
	}
	return again
}

// Act makes a move and waits until everyone has seen it.
func (table Table) Act(c *Client, kind string, fields Fields) Message {
	c.t.Helper()
	ack := c.Act(kind, fields)
	for _, other := range table {
		other.AwaitRev(ack.Rev)
	}
	return ack
}

// AwaitRev waits for a state at least that new.
func (c *Client) AwaitRev(rev int64) Message {
	c.t.Helper()
	return c.AwaitState(func(m Message) bool { return m.Rev >= rev })
}

// AwaitDial waits for a dial message.
func (c *Client) AwaitDial(pos int) Message {
	c.t.Helper()
	return c.Await(func(m Message) bool { return m.Type == "dial" && m.Pos == pos })
}

// Drag sends a position for the current round.
func (c *Client) Drag(pos int) {
	c.t.Helper()
	c.Send(Fields{"type": "dial", "round": c.State().Round.Number, "pos": pos})
}

// Roles splits the players for the current round. Only Teams has opponents.
func (table Table) Roles() (psychic *Client, guessers, opponents []*Client) {
	view := table[0].State()
	for _, c := range table {
		switch {
		case c.PlayerID == view.Round.Psychic:
			psychic = c
		case view.Player(c.PlayerID).Team == view.Round.Team:
			guessers = append(guessers, c)
		default:
			opponents = append(opponents, c)
		}
	}
	return psychic, guessers, opponents
}

// ToGuess starts a game and plays it up to the first guess.
func (table Table) ToGuess(mode string) (psychic *Client, guessers, opponents []*Client) {
	table[0].t.Helper()
	table.Act(table[0], "settings", Fields{"settings": Fields{"mode": mode}})
	table.Act(table[0], "start", nil)
	psychic, guessers, opponents = table.Roles()
	table.Act(psychic, "choose", Fields{"option": 0})
	table.Act(psychic, "clue", Fields{"spoken": true})
	return psychic, guessers, opponents
}
