//go:build linux

package main

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	_ "modernc.org/sqlite"

	"wavelength/bench/load"
)

// The figures of the trials.
const (
	slowestAck  = "another room's slowest ack, ms"
	deckTime    = "a host's 2,000 cards by socket, ms"
	importTime  = "another host's slowest import or refusal, ms"
	playersBack = "29 players back, ms"
	watchersIn  = "all watchers in, ms"
	miscounted  = "miscounted"
	took        = "time, ms"
	roomGrowth  = "growth of the saved room, KB"
)

type fields = load.Fields

var (
	lean, leanAndQuick = []figure{{peakMemory, 150}}, []figure{{peakMemory, 150}, {slowestAck, 100}}

	trials = []trial{
		{"100 × 2 MB before hello", false, flood(100, false, 0), leanAndQuick},
		{"100 × 2 MB after hello", false, flood(100, true, 0), leanAndQuick},
		{"490 × 2 MB on PostgreSQL", true, flood(490, true, 0), leanAndQuick},
		{"490 unfinished messages", false, flood(490, true, 1), lean},
		{"30 deck files", false, deckFiles(1), []figure{{peakMemory, 200}, {importTime, 2000}}},
		{"300 deck files from ten addresses", false, deckFiles(10), []figure{{peakMemory, 200}, {importTime, 2000}}},
		{"120 wrong codes, then 2 a second", false, wrongCodes, []figure{{playersBack, 2000}}},
		{"1,000 watchers on the players' address", false, watchersBeside, []figure{{playersBack, 2000}}},
		{"600 watchers drop and return", false, watchersReturn, []figure{{miscounted, 0}}},
		{"2,000 cards at 250 kbit/s", false, slowUpload, nil},
		{"98 guests add a card to 1,900", false, guestCards, []figure{{took, 1000}}},
		{"1,000 joins and leaves in a round", false, joinsAndLeaves, []figure{{roomGrowth, 20}}},
	}
)

// longCards have labels near the limit of 80 characters.
func longCards(from, count int) (cards []fields) {
	for i := from; i < from+count; i++ {
		cards = append(cards, fields{"left": fmt.Sprint(strings.Repeat("cold ", 15), i), "right": fmt.Sprint(strings.Repeat("warm ", 15), i)})
	}
	return cards
}

// seats opens a room and returns that many tickets, the host's first.
func seats(from *load.Network, count int) (tickets []load.Reply, err error) {
	for code := ""; len(tickets) < count && err == nil; code = tickets[0].Code {
		var ticket load.Reply
		ticket, err = from.Seat(code, fields{"name": fmt.Sprint("Player ", len(tickets))})
		tickets = append(tickets, ticket)
	}
	return tickets, err
}

// table is seats, each with a socket.
func table(from *load.Network, count int) (tickets []load.Reply, peers []load.Peer, err error) {
	tickets, err = seats(from, count)
	for i := 0; i < count && err == nil; i++ {
		var p load.Peer
		p, _, err = from.Connect(tickets[i].Code, fields{"token": tickets[i].Token})
		peers = append(peers, p)
	}
	return tickets, peers, err
}

// meanwhile repeats probe while f runs, and notes its slowest time.
func (s *strain) meanwhile(name string, gap time.Duration, probe, f func() error) error {
	ctx, done := context.WithCancel(s.ctx)
	result := make(chan error)
	go func() { defer close(result); err := f(); done(); result <- err }()
	var slowest time.Duration
	var err error
	for more := true; more; more = err == nil && ctx.Err() == nil {
		pause(ctx, gap)
		began := time.Now()
		err = probe()
		slowest = max(slowest, time.Since(began))
	}
	err = errors.Join(err, <-result)
	s.note(name, in(slowest, time.Millisecond))
	return err
}

// flood sends 2 MB of empty cards on each socket, less the bytes withheld. Then a host on the same address adds a deck.
func flood(sockets int, greet bool, withheld int) func(*strain) error {
	const socketsPerRoom, seatsPerRoom = 14, 2
	return func(s *strain) error {
		frame := load.Frame(`{"type":"addCards","id":"a","cards":[` + strings.Repeat("{},", 2<<20/3-20) + `{}]}`)
		_, host, err := table(s.crowd, 1)
		_, bystander, other := table(s.network(), 1)
		err = errors.Join(err, other)
		peers := make([]load.Peer, s.scaled(sockets))
		var tickets []load.Reply
		for i := 0; i < len(peers) && err == nil; i++ {
			if i%socketsPerRoom == 0 {
				if tickets, err = seats(s.crowd, seatsPerRoom); err != nil {
					break
				}
			}
			if ticket := tickets[i%seatsPerRoom]; greet {
				peers[i], _, err = s.crowd.Connect(ticket.Code, fields{"token": ticket.Token})
			} else {
				peers[i], err = s.crowd.Dial(ticket.Code)
			}
		}
		if err != nil {
			return err
		}
		chat := func() error { return bystander[0].Act("chat", fields{"text": "Still here"}) }
		err = s.meanwhile(slowestAck, 50*time.Millisecond, chat, func() error {
			return atOnce(len(peers), func(i int) error {
				// A write fails if the server has closed the socket.
				if _, err := peers[i].Write(frame[:len(frame)-withheld]); err == nil && withheld == 0 {
					peers[i].AwaitRefusal()
				} else {
					pause(s.ctx, time.Duration(s.scaled(5000))*time.Millisecond)
				}
				return nil
			})
		})
		return errors.Join(err, s.timed(deckTime, func() error { return host[0].Act("addCards", fields{"cards": longCards(0, 2000)}) }))
	}
}

func deckFiles(addresses int) func(*strain) error {
	return func(s *strain) error {
		file := strings.Repeat("a,b\n", 2<<20/4)
		read := func(from *load.Network, file string) error {
			if _, err := from.Post("decks/read", "", strings.NewReader(file)); !errors.Is(err, load.ErrRefused) {
				return err
			}
			return nil
		}
		return s.meanwhile(importTime, 300*time.Millisecond, func() error { return read(s.network(), "Cold - Hot") }, func() error {
			return atOnce(addresses, func(int) error {
				from := s.network()
				return atOnce(s.scaled(30), func(int) error { return read(from, file) })
			})
		})
	}
}

func (s *strain) playersReturn(tickets []load.Reply) error {
	return s.timed(playersBack, func() error {
		return atOnce(len(tickets), func(i int) error { _, err := s.crowd.Return(tickets[i].Code, tickets[i].Token, ""); return err })
	})
}

func (s *strain) watchersArrive(code string, count int) error {
	return atOnce(count, func(i int) error {
		_, err := s.crowd.Return(code, "", fmt.Sprint("the key of watcher ", i))
		return err
	})
}

func wrongCodes(s *strain) error {
	tickets, err := seats(s.crowd, 29)
	if err != nil {
		return err
	}
	guess := func() { _, _ = s.crowd.Post("rooms/BBBBBBB/check", "", nil) }
	for range 120 {
		guess()
	}
	go func() {
		for ; s.ctx.Err() == nil; pause(s.ctx, time.Second/2) {
			guess()
		}
	}()
	return s.playersReturn(tickets)
}

// watchersBeside has the players come back in the middle of the audience, as when the Wi-Fi returns.
func watchersBeside(s *strain) error {
	tickets, err := seats(s.crowd, 29)
	if err != nil {
		return err
	}
	began, watchers := time.Now(), make(chan error, 1)
	go func() { watchers <- s.watchersArrive(tickets[0].Code, s.scaled(1000)) }()
	pause(s.ctx, 100*time.Millisecond)
	err = errors.Join(s.playersReturn(tickets), <-watchers)
	s.note(watchersIn, in(time.Since(began), time.Millisecond))
	return err
}

// watchersReturn leaves the old sockets open and unread, as the server sees those of phones that have gone.
func watchersReturn(s *strain) error {
	tickets, err := seats(s.crowd, 1)
	if err != nil {
		return err
	}
	code, count := tickets[0].Code, s.scaled(600)
	if err := errors.Join(s.watchersArrive(code, count), s.timed(watchersIn, func() error { return s.watchersArrive(code, count) })); err != nil {
		return err
	}
	pause(s.ctx, 1500*time.Millisecond) // the count is up to a second late
	state, err := s.crowd.Return(code, tickets[0].Token, "")
	s.note(miscounted, float64(max(state.Watchers-count, count-state.Watchers)))
	return err
}

// slowLine passes 250 kbit a second.
type slowLine struct{ io.Reader }

func (l slowLine) Read(p []byte) (int, error) {
	time.Sleep(100 * time.Millisecond)
	return l.Reader.Read(p[:min(len(p), 250_000/8/10)])
}

func slowUpload(s *strain) error {
	tickets, host, err := table(s.crowd, 1)
	if err != nil {
		return err
	}
	body := slowLine{bytes.NewReader(load.JSON(fields{"type": "addCards", "id": "a", "cards": longCards(0, s.scaled(2000))}))}
	return s.timed(took, func() error {
		return s.meanwhile("the host's slowest ack, ms", time.Second, func() error { return host[0].Act("chat", fields{"text": "Soon"}) }, func() error {
			_, err := s.crowd.Post("rooms/"+tickets[0].Code+"/cards", tickets[0].Token, body)
			return err
		})
	})
}

func guestCards(s *strain) error {
	const kept = 1900
	_, peers, err := table(s.crowd, 1+s.scaled(98))
	if err == nil {
		err = peers[0].Act("settings", fields{"settings": fields{"guestCards": true, "cards": longCards(0, kept)}})
	}
	if err != nil {
		return err
	}
	before := s.server.written()
	err = s.timed(took, func() error {
		return atOnce(len(peers)-1, func(i int) error { return peers[i+1].Act("addCards", fields{"cards": longCards(kept+i, 1)}) })
	})
	s.note("written to disk, MB", (s.server.written()-before)/megabyte)
	return err
}

// joinsAndLeaves has the psychic's browser leave and join again and again. Each join
// comes from a new address, because one address would need three minutes for them.
func joinsAndLeaves(s *strain) error {
	var code string
	var joiners []fields
	var peers []load.Peer
	join := func(joiner fields) (p load.Peer, err error) {
		from := s.network()
		ticket, err := from.Seat(code, joiner)
		if code = ticket.Code; err == nil {
			p, _, err = from.Connect(code, fields{"token": ticket.Token})
		}
		return p, err
	}
	for _, name := range []string{"Ana", "Bo", "Cy"} {
		joiner := fields{"name": name, "key": "the key of the browser of " + name}
		p, err := join(joiner)
		if err != nil {
			return err
		}
		joiners, peers = append(joiners, joiner), append(peers, p)
	}
	err := errors.Join(peers[0].Act("settings", fields{"settings": fields{"mode": "coop"}}), peers[0].Act("start", nil))
	psychic := slices.IndexFunc(peers, func(p load.Peer) bool { return p.Act("choose", fields{"round": 1, "option": 0}) == nil })
	if psychic < 0 {
		return errors.Join(err, errors.New("nobody could choose a card"))
	}
	p := peers[psychic]
	err = p.Act("clue", fields{"round": 1, "spoken": true})
	before, unread := s.savedBytes()
	for i := 0; i < s.scaled(1000) && err == nil; i++ {
		if err = errors.Join(p.Act("leave", nil), p.Close()); err == nil {
			p, err = join(joiners[psychic])
		}
	}
	after, unreadAfter := s.savedBytes()
	s.note(roomGrowth, (after-before)/1e3)
	return errors.Join(err, unread, unreadAfter)
}

// savedBytes is the size of the only room in the server's database.
func (s *strain) savedBytes() (size float64, err error) {
	folder := s.server.command[slices.Index(s.server.command, "--data")+1]
	db, err := sql.Open("sqlite", "file:"+filepath.Join(folder, "wavelength.db")+"?mode=ro")
	if err != nil {
		return 0, err
	}
	defer db.Close()
	return size, db.QueryRowContext(s.ctx, "SELECT length(state) FROM rooms").Scan(&size)
}
