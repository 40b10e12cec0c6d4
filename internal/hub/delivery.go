package hub

import (
	"time"

	"wavelength/internal/wire"
	"wavelength/internal/wire/patch"
)

const (
	// pausePerWatcher spaces the rounds of delivery: a lone TV gets every move,
	// and a full audience ten a second.
	pausePerWatcher = 100 * time.Microsecond
	// leadPerWatcher lets the players' messages get out before a burst of writes takes the processor.
	leadPerWatcher = 5 * time.Microsecond
	// shortestPause keeps a flood of guesses from costing a state each.
	shortestPause       = 5 * time.Millisecond
	maxPendingReactions = 4
)

// news is what the audience has yet to be sent. A goroutine of its own delivers
// it outside the room's lock, so that watchers cost the players no time.
type news struct {
	delivering, hasNews      bool
	allBehind, screensBehind bool
	dial                     []byte
	reactions                [][]byte
}

func (n *news) addReaction(message []byte) {
	if len(n.reactions) < maxPendingReactions {
		n.reactions = append(n.reactions, message)
	}
}

func (r *liveRoom) tellAudience(note func(*audience)) {
	a := &r.audience
	if len(a.members) == 0 {
		return
	}
	note(a)
	a.hasNews = true
	if !a.delivering {
		a.delivering = true
		time.AfterFunc(time.Duration(len(a.members))*leadPerWatcher, r.deliver)
	}
}

// delivery is what one watcher is sent. It has no state if theirs is up to date.
type delivery struct {
	to *feed
	shown
}

func (r *liveRoom) deliver() {
	var batch []delivery
	for {
		var dial []byte
		var reactions [][]byte
		batch = batch[:0]
		_ = r.locked(func() error {
			a := &r.audience
			if a.hasNews {
				batch = r.gatherNews(batch)
			}
			dial, reactions = a.dial, a.reactions
			a.news = news{delivering: len(batch) > 0}
			return nil
		})
		if len(batch) == 0 {
			return
		}
		known := patch.Differ{}
		for _, d := range batch {
			if d.hasState() {
				d.to.send(d.shown, known)
			}
			if dial != nil {
				d.to.socket.SendDial(dial)
			}
			for _, reaction := range reactions {
				d.to.socket.SendFleeting(reaction)
			}
		}
		time.Sleep(max(shortestPause, time.Duration(len(batch))*pausePerWatcher))
	}
}

func (r *liveRoom) gatherNews(batch []delivery) []delivery {
	a := &r.audience
	shared := map[lens]wire.EncodedState{}
	for m := range a.members {
		d := delivery{to: &m.feed}
		if a.allBehind || a.screensBehind && m.screen || m.behind {
			if _, encoded := shared[m.lens]; !encoded {
				shared[m.lens] = r.watchersState(m)
			}
			d.state, d.own, m.behind = shared[m.lens], r.ownState(m.watcher), false
		}
		batch = append(batch, d)
	}
	return batch
}
