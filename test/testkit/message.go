package testkit

// Fields is a JSON object to send.
type Fields map[string]any

// Refusal is the server's no.
type Refusal struct {
	Code, Reason, Message string
	Limit                 int
}

// Message is anything that a socket receives. Code is a state's room or an error's code.
type Message struct {
	Raw            string `json:"-"`
	Type, ID, Code string
	Rev            int64

	Reason, Message string
	Limit           int

	Pos       int
	By, Emoji string

	You, Host, Phase, Winner, Claiming string
	Settings                           struct {
		Mode string
		Goal int
	}
	Players               []Player
	Can, Waiting          []string
	Scores                map[string]int
	Round                 Round
	Played, Watchers      int
	CardsLeft             *int
	Claims                []struct{ ID, Player string }
	Chat                  []struct{ Player, Text string }
	Desk                  *Desk
	Results               []struct{ Number int }
	Clues, Pending, Games int
	Crowd                 *struct{ Count int }
	Guess                 *struct {
		Pos    int
		Points *int
	}
}

// Player is a seat in a state.
type Player struct {
	ID, Name, Team string
	Present        bool
}

// Desk is a clue to write.
type Desk struct {
	ID   int
	Card *Card
}

// Card is a spectrum.
type Card struct{ Left, Right string }

// Round has the fields of a dial round, then those of Numbers.
type Round struct {
	Number, Dial             int
	Team, Psychic, Clue, Bet string
	Options                  []Card
	Card                     Card
	Target, Points, BetPoint *int
	Needles                  map[string]struct{ Pos int }
	Confirmed                []string
	Timer                    *struct{ Seconds, LeftMs int }

	Guesser     string
	Secret, Max int
	Askable     []string
	Trail       []struct{ Pick int }
}

// Player finds a seat, or returns the zero Player.
func (m Message) Player(id string) Player {
	for _, p := range m.Players {
		if p.ID == id {
			return p
		}
	}
	return Player{}
}

// Leaks tells whether a state shows a secret that its viewer must not have.
func (m Message) Leaks() bool {
	if m.Phase == "reveal" || m.Phase == "over" {
		return false
	}
	r := m.Round
	return r.Needles != nil || m.Desk != nil && m.You == "" || (r.Target != nil || r.Options != nil) && m.You != r.Psychic || r.Secret != 0 && (m.You == "" || m.You == r.Guesser)
}
