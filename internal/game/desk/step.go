package desk

import (
	"slices"

	"wavelength/internal/game"
)

// maxWritten bounds the clues of a step that people keep joining and leaving.
const maxWritten = game.MaxPlayers * mostCluesEach

// Share says how many clues are written in a step: so many Each, or a Stack shared out among all.
type Share struct {
	Each  int `json:"each,omitempty"`
	Stack int `json:"stack,omitempty"`
}

// Begin starts the step in which everyone writes. Those first in the queue get a Stack's odd cards.
func (d *Desks) Begin(share Share, queue Queue, env game.Env) {
	d.Open, d.Share = nil, share
	writers := queue.Order(env.Present(game.Group))
	for i, writer := range writers {
		// One of the two terms is zero.
		if count := share.Each + (share.Stack+len(writers)-1-i)/len(writers); count > 0 {
			d.Give(writer, count, env)
		}
	}
}

// FollowSeats drops the desks of those who left or sit out, and the clues of those who were removed.
func (d *Desks) FollowSeats(t game.Table) {
	d.CloseWhere(func(writer string) bool { return !t.TakesPart(writer) })
	d.Written = slices.DeleteFunc(d.Written, func(c Clue) bool { return t.Removed(c.Writer) })
}

// Finish deals to newcomers, and ends the step once everyone present is done or
// the time is up. If no clue was written, it starts the step again instead.
func (d *Desks) Finish(timer *game.Timer, queue Queue, env game.Env) (finished bool) {
	d.dealToNewcomers(env)
	if env.Short(game.Group) != nil || len(d.Waiting(env.Table)) > 0 && !timer.Up(env.Now) {
		return false
	}
	*timer = game.Timer{}
	if len(d.Written) == 0 {
		d.Begin(d.Share, queue, env)
		return false
	}
	d.Open, d.Share = nil, Share{}
	return true
}

func (d *Desks) dealToNewcomers(env game.Env) {
	for _, player := range env.Present(game.Group) {
		switch written := d.writtenBy(player); {
		case d.Has(player) || len(d.Written) >= maxWritten:
		case written < d.Share.Each:
			d.Give(player, d.Share.Each-written, env)
		case written == 0 && d.takeFromStack():
			d.Give(player, 1, env)
		}
	}
}

// takeFromStack finds a card for a newcomer: one that nobody has, or one that its holder has not started on.
func (d *Desks) takeFromStack() bool {
	if d.toWrite()+len(d.Written) < d.Share.Stack {
		return true
	}
	if most := d.mostLeft(); most > 1 {
		d.Open[slices.IndexFunc(d.Open, func(desk openDesk) bool { return desk.Left == most })].Left--
		return true
	}
	return false
}

func (d *Desks) toWrite() (clues int) {
	for _, desk := range d.Open {
		clues += desk.Left
	}
	return clues
}

func (d *Desks) mostLeft() (most int) {
	for _, desk := range d.Open {
		most = max(most, desk.Left)
	}
	return most
}

func (d *Desks) writtenBy(writer string) (clues int) {
	for _, clue := range d.Written {
		if clue.Writer == writer {
			clues++
		}
	}
	return clues
}

// Waiting lists the present players who still write, in the order of their seats.
func (d *Desks) Waiting(t game.Table) []string {
	return slices.DeleteFunc(t.Present(game.Group), func(id string) bool { return !d.Has(id) })
}

// BriskSeconds is the length of the step. Round one device, people write one after another.
func (d *Desks) BriskSeconds(t game.Table) int {
	if t.OneDevice {
		return game.SecondsToWrite * d.toWrite()
	}
	return game.SecondsToWrite * d.mostLeft()
}

// Keep drops all but limit clues. It prefers the writers who have had the fewest
// played, counting those that it has kept, and reports whether any were dropped.
func (d *Desks) Keep(limit int, played map[string]int, env game.Env) (dropped bool) {
	if len(d.Written) <= limit {
		return false
	}
	rest, kept := d.Written, map[string]int{}
	env.Rand.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	d.Written = nil
	for range limit {
		turns := func(c Clue) int { return played[c.Writer] + kept[c.Writer] }
		fewest := turns(slices.MinFunc(rest, func(a, b Clue) int { return turns(a) - turns(b) }))
		i := slices.IndexFunc(rest, func(c Clue) bool { return turns(c) == fewest })
		kept[rest[i].Writer]++
		d.Written, rest = append(d.Written, rest[i]), slices.Delete(rest, i, i+1)
	}
	return true
}

// Draw takes the next clue to play. Its writer is the last psychic only when that cannot be avoided.
func (d *Desks) Draw(lastPsychic string, env game.Env) Clue {
	counts, most := map[string]int{}, ""
	for _, clue := range d.Written {
		if counts[clue.Writer]++; counts[clue.Writer] > counts[most] {
			most = clue.Writer
		}
	}
	// Someone with more than half of the clues must take every other round from now on.
	urgent := most != lastPsychic && 2*counts[most] > len(d.Written)
	order := env.Rand.Perm(len(d.Written))
	i := order[max(0, slices.IndexFunc(order, func(i int) bool {
		writer := d.Written[i].Writer
		return writer != lastPsychic && (!urgent || writer == most)
	}))]
	clue := d.Written[i]
	d.Written = slices.Delete(d.Written, i, i+1)
	return clue
}
