package socket

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"wavelength/internal/server/intake"
	"wavelength/internal/wire"
	"wavelength/test/testkit"
)

// pair is both ends of a real WebSocket. The peer reads only when told to.
type pair struct {
	*Conn
	t        *testing.T
	ctx      context.Context
	acceptor *Acceptor
	peer     *websocket.Conn
	count    atomic.Int64
	ended    atomic.Bool
}

func (*pair) Sender() intake.Sender { return intake.Sender{Seated: true} }

func (p *pair) Receive(message []byte) {
	if string(message) == "crash" {
		panic("a bug")
	}
	p.count.Add(1)
}

func (p *pair) Closed(time.Time) { p.ended.Store(true) }

func connect(t *testing.T) *pair {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), testkit.Patience)
	t.Cleanup(cancel)
	p := &pair{t: t, ctx: ctx, acceptor: NewAcceptor(intake.NewBudget(), slog.New(slog.DiscardHandler), true)}
	accepted := make(chan *Conn, 1)
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_ = p.acceptor.Accept(w, r, func(c *Conn) Receiver { accepted <- c; return p })
	}))
	t.Cleanup(front.Close)
	var err error
	p.peer, err = testkit.Server{URL: front.URL}.Socket(ctx, "ROOM")
	testkit.Must(t, err)
	t.Cleanup(func() { _ = p.peer.CloseNow(); p.acceptor.Close() })
	p.Conn = <-accepted
	return p
}

var padding = strings.Repeat(" ", 8<<10)

// stall sends far more than any kernel holds for a peer that does not read.
func (p *pair) stall() {
	for i := range 2000 {
		p.SendState(fmt.Appendf(nil, "state %d%s", i, padding))
	}
}

// readUntil lists the messages up to and including last.
func (p *pair) readUntil(last string) (all []string) {
	for len(all) == 0 || all[len(all)-1] != last {
		_, data, err := p.peer.Read(p.ctx)
		testkit.Must(p.t, err)
		all = append(all, strings.TrimSpace(string(data)))
	}
	return all
}

func (p *pair) wantClose(code websocket.StatusCode) {
	p.t.Helper()
	if _, _, err := p.peer.Read(p.ctx); websocket.CloseStatus(err) != code {
		p.t.Fatalf("got %v, want close code %d", err, code)
	}
}

func TestAStalledPeerHoldsLittleAndThenGetsTheLatestStateAndPosition(t *testing.T) {
	p := connect(t)
	p.stall()
	for pos := range 1000 {
		p.SendDial(fmt.Appendf(nil, "dial %d", pos))
		p.SendFleeting([]byte(padding))
	}
	p.transport.mu.Lock()
	held := len(p.transport.backlog)
	p.transport.mu.Unlock()
	if held > 2*len(padding) {
		t.Errorf("%d bytes are queued", held)
	}
	all := p.readUntil("dial 999")
	if len(all) > 1000 || !strings.Contains(strings.Join(all, ","), "state 1999,") {
		t.Errorf("got %d messages, ending in %q", len(all), all[len(all)-2:])
	}
}

func TestAnAckNeverOvertakesItsState(t *testing.T) {
	p := connect(t)
	p.stall()
	p.SendAnswer([]byte("ack"))
	if all := p.readUntil("ack"); all[len(all)-2] != "state 1999" {
		t.Errorf("the ack followed %q", all[len(all)-2])
	}
}

func TestAPositionNeverFollowsTheStateThatReplacedIt(t *testing.T) {
	p := connect(t)
	p.stall()
	p.SendDial([]byte("old position"))
	p.SendState([]byte("next round"))
	p.readUntil("next round")
	p.SendDial([]byte("new position"))
	if all := p.readUntil("new position"); len(all) != 1 {
		t.Errorf("got %q", all)
	}
}

func TestAPeerThatLetsAnswersPileUpIsCutOff(t *testing.T) {
	p := connect(t)
	for range 2000 {
		p.SendAnswer([]byte(padding))
	}
	testkit.Eventually(t, "the socket to close", p.ended.Load)
}

func TestQueuedMessagesArriveBeforeTheCloseEvenWithInputUnread(t *testing.T) {
	p := connect(t)
	p.SendAnswer([]byte("why"))
	p.Close(wire.CloseStop)
	testkit.Must(t, testkit.Send(p.ctx, p.peer, padding))
	p.readUntil("why")
	p.wantClose(wire.CloseStop)
}

func TestShuttingDownSaysRetry(t *testing.T) {
	p := connect(t)
	p.acceptor.Close()
	p.wantClose(wire.CloseRetry)
}

func TestAPanicClosesOneSocket(t *testing.T) {
	p := connect(t)
	testkit.Must(t, testkit.Send(p.ctx, p.peer, "crash"))
	p.wantClose(wire.CloseRetry)
	testkit.Eventually(t, "the receiver to be told", p.ended.Load)
}

func TestTheLargestMessageIsReadAndOneByteMoreIsNot(t *testing.T) {
	p := connect(t)
	largest := strings.Repeat(" ", wire.MaxMessageBytes)
	testkit.Must(t, testkit.Send(p.ctx, p.peer, largest))
	testkit.Eventually(t, "the message", func() bool { return p.count.Load() == 1 })
	go func() { _ = testkit.Send(p.ctx, p.peer, largest+" ") }()
	p.wantClose(websocket.StatusMessageTooBig)
}

func TestTinyFramesAreChargedMoreThanTheirBytes(t *testing.T) {
	p := connect(t)
	const frames = readBurstBytes/frameCost + 400
	began := time.Now()
	for range frames {
		testkit.Must(t, testkit.Send(p.ctx, p.peer, "x"))
	}
	testkit.Eventually(t, "the flood to be read", func() bool { return p.count.Load() == frames })
	// Only a lower bound, which a busy machine cannot break.
	if took := time.Since(began); took < time.Second {
		t.Errorf("the flood was read in %v", took)
	}
}

func TestAMessageInFragmentsIsReadWholeWithAPingBetweenThem(t *testing.T) {
	p := connect(t)
	p.peer.CloseRead(p.ctx)
	message, err := p.peer.Writer(p.ctx, websocket.MessageText)
	testkit.Must(t, err)
	for range 5 {
		_, err = message.Write([]byte(padding))
		testkit.Must(t, err)
		testkit.Must(t, p.peer.Ping(p.ctx))
	}
	testkit.Must(t, message.Close())
	// Close waits for the server's own close frame.
	testkit.Must(t, p.peer.Close(websocket.StatusNormalClosure, "bye"))
	testkit.Equal(t, "messages", p.count.Load(), 1)
}

func TestAPatchIsSentOnlyToAPeerThatHasEveryState(t *testing.T) {
	p := connect(t)
	testkit.Equal(t, "sent to a peer that keeps up", p.SendPatch([]byte("patch")), true)
	p.readUntil("patch")
	p.stall()
	testkit.Equal(t, "sent to a stalled peer", p.SendPatch([]byte("patch")), false)
}
