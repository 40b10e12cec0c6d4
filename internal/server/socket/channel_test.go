package socket

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"wavelength/internal/server/intake"
	"wavelength/internal/wire"
	"wavelength/test/testkit"
)

// polled is a channel and what its receiver was told.
type polled struct {
	*Channel
	received  []string
	lastHeard chan time.Time
	fetches   int
}

func (*polled) Sender() intake.Sender { return intake.Sender{} }

func (p *polled) Receive(message []byte) {
	if string(message) == "crash" {
		panic("a bug")
	}
	p.received = append(p.received, string(message))
}

func (p *polled) Closed(lastHeard time.Time) { p.lastHeard <- lastHeard }

func (p *polled) next(ctx context.Context) string {
	p.fetches++
	batch := p.Fetch(ctx, p.fetches)
	return fmt.Sprintf("%s %d", batch.Messages, batch.Close)
}

func withChannel(t *testing.T, test func(*testing.T, *polled)) {
	synctest.Test(t, func(t *testing.T) {
		a, p := NewAcceptor(intake.NewBudget(), slog.New(slog.DiscardHandler), true), &polled{lastHeard: make(chan time.Time, 1)}
		p.Channel = a.OpenChannel(func(*Channel) Receiver { return p })
		testkit.Equal(t, "the channel by its id", a.Channel(p.ID), p.Channel)
		test(t, p)
		a.Close()
		time.Sleep(2 * farewellTime)
		testkit.Equal(t, "the channel after its end", a.Channel(p.ID), nil)
	})
}

func TestAChannelKeepsTheLatestStateAndPositionAndEveryAnswerAfterThem(t *testing.T) {
	withChannel(t, func(t *testing.T, p *polled) {
		p.SendState([]byte("state1"))
		p.SendAnswer([]byte("ack1"))
		p.SendDial([]byte("dial1"))
		p.SendState([]byte("state2"))
		p.SendAnswer([]byte("ack2"))
		testkit.Equal(t, "first", p.next(t.Context()), "[state2 ack1 ack2] 0")
		p.SendDial([]byte("dial2"))
		p.SendDial([]byte("dial3"))
		testkit.Equal(t, "second", p.next(t.Context()), "[dial3] 0")
		p.SendAnswer([]byte("why"))
		p.Close(wire.CloseStop)
		testkit.Equal(t, "last", p.next(t.Context()), "[why] 4000")
	})
}

func TestAQuietChannelLastsWhileItIsAskedAndASilentOneEnds(t *testing.T) {
	withChannel(t, func(t *testing.T, p *polled) {
		var asked time.Time
		for range 10 {
			asked = time.Now()
			testkit.Equal(t, "answer", p.next(t.Context()), "[] 0")
			testkit.Equal(t, "wait", time.Since(asked), pingEvery)
		}
		testkit.Equal(t, "last heard", <-p.lastHeard, asked)
		testkit.Equal(t, "silence", time.Since(asked), deadAfter)
	})
}

func TestWhatWouldBreakASocketClosesAChannel(t *testing.T) {
	const retry = "[] 1012"
	for name, c := range map[string]struct {
		fault func(*polled)
		want  string
	}{
		"a lost request":     {func(p *polled) { p.Deliver(3, strings.NewReader("c")) }, retry},
		"a repeated request": {func(p *polled) { p.Deliver(1, strings.NewReader("a")) }, retry},
		"a lost answer":      {func(p *polled) { p.fetches++ }, retry},
		"a panic":            {func(p *polled) { p.Deliver(2, strings.NewReader("crash\nc")) }, retry},
		"too many lines":     {func(p *polled) { p.Deliver(2, strings.NewReader(strings.Repeat("c\n", maxLines+1))) }, retry},
		"a large message":    {func(p *polled) { p.Deliver(2, strings.NewReader(strings.Repeat(" ", intake.SmallBytes))) }, "[] 1009"},
		"a peer that hangs up": {func(p *polled) {
			ctx, hangUp := context.WithCancel(context.Background())
			hangUp()
			p.next(ctx)
		}, retry},
	} {
		t.Run(name, func(t *testing.T) {
			withChannel(t, func(t *testing.T, p *polled) {
				p.Deliver(1, strings.NewReader("a\nb\n"))
				c.fault(p)
				testkit.Equal(t, "answer", p.next(t.Context()), c.want)
				testkit.Equal(t, "last heard", <-p.lastHeard, time.Now())
				testkit.Equal(t, "received", strings.Join(p.received, ""), "ab")
			})
		})
	}
}

func TestAChannelDropsReactionsAndThenEndsWhenAnswersPileUp(t *testing.T) {
	withChannel(t, func(t *testing.T, p *polled) {
		for range 2000 {
			p.SendFleeting([]byte(padding))
		}
		testkit.Equal(t, "reactions kept", len(p.answers), 1)
		for range 2000 {
			p.SendAnswer([]byte(padding))
		}
		testkit.Equal(t, "closed", p.isClosed(), true)
	})
}

func TestAChannelKeepsPatchesInOrderUntilAStateReplacesThem(t *testing.T) {
	withChannel(t, func(t *testing.T, p *polled) {
		p.SendState([]byte("state1"))
		p.SendDial([]byte("dial"))
		p.SendPatch([]byte("patch1"))
		p.SendPatch([]byte("patch2"))
		testkit.Equal(t, "first", p.next(t.Context()), "[state1 patch1 patch2] 0")
		for i := range maxPatches + 1 {
			testkit.Equal(t, "sent", p.SendPatch([]byte("patch")), i < maxPatches)
		}
		p.SendState([]byte("state2"))
		testkit.Equal(t, "second", p.next(t.Context()), "[state2] 0")
	})
}
