package testkit

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/coder/websocket"
)

const (
	reconnectGap = 50 * time.Millisecond
	// silence is how long a bot waits for any answer before it tries another socket.
	silence = 5 * time.Second
)

// bot plays one seat. It has one action in flight at most, and sends it again,
// on any socket, until it is answered.
type bot struct {
	*Bots
	seat    Seat
	view    Message
	pending Fields
}

func (b *bot) run(ctx context.Context) {
	for ctx.Err() == nil {
		b.visit(ctx, b.servers[rand.IntN(len(b.servers))])
		select {
		case <-ctx.Done():
		case <-time.After(reconnectGap):
		}
	}
}

// visit plays for as long as one socket lasts.
func (b *bot) visit(ctx context.Context, server Server) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	watchdog := time.AfterFunc(silence, hangUp)
	defer watchdog.Stop()
	conn, err := server.Socket(ctx, b.seat.Code)
	if err != nil {
		return
	}
	defer func() { _ = conn.CloseNow() }()
	b.play(ctx, conn, watchdog)
}

func (b *bot) play(ctx context.Context, conn *websocket.Conn, watchdog *time.Timer) {
	ask := func(message Fields, answer func(Message) bool) (Message, bool) {
		if Send(ctx, conn, message) != nil {
			return Message{}, false
		}
		for {
			m, err := Receive(ctx, conn)
			if err != nil {
				return m, false
			}
			watchdog.Reset(silence)
			if b.note(m); answer(m) {
				return m, true
			}
		}
	}
	if first, ok := ask(b.seat.Hello(), func(Message) bool { return true }); !ok || first.Type != "state" {
		return
	}
	for auditing := true; ctx.Err() == nil; time.Sleep(b.pace) {
		unchecked := b.Ledger.unchecked(b.seat)
		if auditing || len(unchecked) >= auditEvery {
			for _, entry := range unchecked {
				answer, ok := ask(entry.probe(), isAnswer)
				if !ok || !b.Ledger.judge(entry, answer) {
					return
				}
			}
			auditing = false
		}
		// The pong comes after every state that was sent before it.
		if _, ok := ask(Fields{"type": "ping"}, func(m Message) bool { return m.Type == "pong" }); !ok {
			return
		}
		if b.pending == nil {
			var drag Fields
			if drag, b.pending = Decide(b.view); drag != nil && Send(ctx, conn, drag) != nil {
				return
			}
		}
		if b.pending != nil {
			answer, ok := ask(b.pending, isAnswer)
			if !ok {
				return
			}
			b.settle(answer)
		}
	}
}

func isAnswer(m Message) bool { return m.Type == "ack" || m.Type == "error" }

func temporary(m Message) bool {
	return m.Type == "error" && (m.Code == "unavailable" || m.Code == "rate_limited")
}

func (b *bot) note(m Message) {
	switch {
	case m.Type == "error" && m.ID == "" && !temporary(m):
		b.Ledger.fault(b.seat, "was turned away: %s", m.Raw)
	case m.Type != "state":
		return
	case m.Rev < b.view.Rev:
		b.Ledger.fault(b.seat, "saw rev go from %d to %d", b.view.Rev, m.Rev)
	case m.Leaks():
		b.Ledger.fault(b.seat, "was sent a secret: %s", m.Raw)
	default:
		b.view = m
		b.Ledger.saw(m)
	}
}

func (b *bot) settle(answer Message) {
	switch {
	case temporary(answer):
		return
	case answer.Type == "ack":
		b.Ledger.add(b.seat, b.pending, answer.Rev)
	case answer.Code != "stale" && answer.Code != "not_allowed":
		b.Ledger.fault(b.seat, "sent %v and got %s", b.pending, answer.Raw)
	}
	b.pending = nil
}
