package desk

import (
	"slices"

	"wavelength/internal/cards/deck"
	"wavelength/internal/game"
	"wavelength/internal/refusal"
)

// Desks is where players write in private, and the clues that wait to be played.
type Desks struct {
	Open    []openDesk `json:"open,omitempty"`
	Written []Clue     `json:"written,omitempty"`
	// LastID numbers the desks. It counts up for a room's whole life.
	LastID int `json:"lastId,omitempty"`
	// Share is how the step under way was dealt.
	Share Share `json:"share,omitzero"`
}

// openDesk is one clue being written. Each card gets a new ID, so a late move is never taken for the next one.
type openDesk struct {
	ID     int    `json:"id"`
	Writer string `json:"writer"`
	Hand
	// Left counts the writer's clues still to write, this one included.
	Left int      `json:"left"`
	Seen []string `json:"seen"`
}

// Clue is a written clue with its secret.
type Clue struct {
	Writer string    `json:"writer"`
	Name   string    `json:"name"`
	Card   deck.Card `json:"card"`
	Target int       `json:"target"`
	Text   string    `json:"text"`
	// Seen is as in Round.
	Seen []string `json:"seen"`
}

// Desk is what a writer sees: the options, and after picking one, the card and the target.
type Desk struct {
	ID      int         `json:"id"`
	Options []deck.Card `json:"options"`
	Card    *deck.Card  `json:"card,omitempty"`
	Target  *int        `json:"target,omitempty"`
	Left    int         `json:"left"`
}

// Clone returns a copy that moves can change without touching d.
func (d Desks) Clone() Desks {
	d.Open, d.Written = slices.Clone(d.Open), slices.Clone(d.Written)
	return d
}

// Give opens a desk at which a player writes count clues.
func (d *Desks) Give(writer string, count int, env game.Env) {
	d.LastID++
	d.Open = append(d.Open, openDesk{ID: d.LastID, Writer: writer, Hand: dealHand(env, d.inHands()), Left: count, Seen: []string{writer}})
}

func (d *Desks) inHands() (cards []deck.Card) {
	for _, desk := range d.Open {
		if desk.picked() {
			cards = append(cards, desk.Card)
		} else {
			cards = append(cards, desk.Options[:]...)
		}
	}
	for _, clue := range d.Written {
		cards = append(cards, clue.Card)
	}
	return cards
}

func (d *Desks) of(writer string) *openDesk {
	if i := slices.IndexFunc(d.Open, func(desk openDesk) bool { return desk.Writer == writer }); i >= 0 {
		return &d.Open[i]
	}
	return nil
}

// Has tells whether a player has a clue to write.
func (d *Desks) Has(writer string) bool { return d.of(writer) != nil }

// CloseWhere takes away the desks of some writers.
func (d *Desks) CloseWhere(gone func(writer string) bool) {
	d.Open = slices.DeleteFunc(d.Open, func(desk openDesk) bool { return gone(desk.Writer) })
}

// Check tells whether a player may make a PickCard, Redraw or Write at their desk.
func (d *Desks) Check(move game.Move, player string) error {
	switch desk := d.of(player); {
	case desk == nil:
		return refusal.NothingToWrite
	case move == Write && !desk.picked():
		return refusal.NotNow
	case move != Write && desk.picked():
		return refusal.TooLate
	case move == Redraw:
		return desk.checkRedraw()
	}
	return nil
}

// Apply makes a move that Check allowed.
func (d *Desks) Apply(move game.Move, player string, f Fields, env game.Env) error {
	desk := d.of(player)
	switch {
	case f.Desk == nil:
		return refusal.Malformed.Because("%s needs a desk", move)
	case *f.Desk != desk.ID:
		return refusal.TooLate
	case move == PickCard:
		return desk.pick(f.Option, env)
	case move == Redraw:
		desk.redraw(env, d.inHands())
		d.LastID++
		desk.ID = d.LastID
		return nil
	}
	return d.write(*desk, f.ClueFields, env)
}

func (d *Desks) write(desk openDesk, f game.ClueFields, env game.Env) error {
	// The clue is played later, so it cannot be said aloud now.
	f.Spoken = false
	text, err := f.Judged(desk.Card, env)
	if err != nil {
		return err
	}
	d.Written = append(d.Written, Clue{
		Writer: desk.Writer, Name: env.Seat(desk.Writer).Name, Card: desk.Card, Target: desk.Target, Text: text, Seen: desk.Seen,
	})
	d.CloseWhere(func(writer string) bool { return writer == desk.Writer })
	if desk.Left > 1 {
		d.Give(desk.Writer, desk.Left-1, env)
	}
	return nil
}

// Returned notes that now may have seen every target that was has.
func (d *Desks) Returned(was, now string, t game.Table) {
	for i, desk := range d.Open {
		d.Open[i].Seen = alsoSeenBy(desk.Seen, was, now, t)
	}
	for i, clue := range d.Written {
		d.Written[i].Seen = alsoSeenBy(clue.Seen, was, now, t)
	}
}

// View returns the viewer's own desk, or nil.
func (d *Desks) View(viewer string, t game.Table) *Desk {
	desk := d.of(viewer)
	if desk == nil {
		return nil
	}
	v := &Desk{ID: desk.ID, Options: desk.wordedOptions(t), Left: desk.Left}
	if desk.picked() {
		v.Card, v.Target = new(t.Worded(desk.Card)), new(desk.Target)
	}
	return v
}
