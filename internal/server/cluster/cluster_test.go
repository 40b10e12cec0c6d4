package cluster

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"

	"github.com/prometheus/client_golang/prometheus"

	"wavelength/internal/refusal"
	"wavelength/internal/store"
)

var player = netip.MustParseAddr("2001:db8::7")

func newForwarder(secret string) *Forwarder {
	return NewForwarder([]byte(secret), slog.New(slog.DiscardHandler), prometheus.NewGauge(prometheus.GaugeOpts{Name: "sockets"}))
}

func TestOnlyANodeOfThisClusterCanNameAPlayer(t *testing.T) {
	const target = "/api/v1/rooms/BBBB"
	f := newForwarder("ours")
	genuine := f.sign(player.String(), "GET", target)
	believes := func(f *Forwarder, header string) bool {
		r := httptest.NewRequest(http.MethodGet, target, nil)
		r.Header.Set(HopHeader, header)
		addr, forwarded := f.Player(r)
		if forwarded && addr != player {
			t.Errorf("%q names %v", header, addr)
		}
		return forwarded
	}
	if !believes(f, genuine) || believes(nil, genuine) {
		t.Error("a signed hop is for nodes to believe, and not a server on its own")
	}
	for name, header := range map[string]string{
		"no signature":    player.String(),
		"another cluster": newForwarder("theirs").sign(player.String(), "GET", target),
		"another address": strings.Replace(genuine, "::7", "::8", 1),
		"another method":  f.sign(player.String(), "POST", target),
		"another room":    f.sign(player.String(), "GET", "/api/v1/rooms/CCCC"),
	} {
		if believes(f, header) {
			t.Errorf("%s was believed", name)
		}
	}
}

// route posts a join whose room is with each of the owners in turn.
func route(t *testing.T, owners ...http.HandlerFunc) (*httptest.ResponseRecorder, error) {
	t.Helper()
	w := httptest.NewRecorder()
	r := httptest.NewRequest(http.MethodPost, "/api/v1/rooms/BBBB/players", strings.NewReader("the join"))
	attempts := 0
	_, err := newForwarder("ours").Route(w, r, "BBBB", player, func() error {
		owner := httptest.NewServer(owners[min(attempts, len(owners)-1)])
		t.Cleanup(owner.Close)
		attempts++
		return &store.ElsewhereError{URL: owner.URL, Lease: context.Background()}
	})
	return w, err
}

func echo(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	w.WriteHeader(http.StatusCreated)
	_, _ = w.Write(body)
}

func TestARequestThatNoOwnerHasReadGoesToTheNext(t *testing.T) {
	dies := func(w http.ResponseWriter, _ *http.Request) {
		conn, _, _ := http.NewResponseController(w).Hijack()
		_ = conn.Close()
	}
	sendsBack := func(w http.ResponseWriter, _ *http.Request) { _, _ = acceptForwarded(w, refusal.Unavailable) }
	if w, err := route(t, dies, sendsBack, echo); err != nil || w.Code != http.StatusCreated || w.Body.String() != "the join" {
		t.Fatalf("got %d %q, %v", w.Code, w.Body, err)
	}
}

func TestARequestThatAnOwnerHasReadIsNeverSentAgain(t *testing.T) {
	var reads atomic.Int64
	_, err := route(t, func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.ReadAll(r.Body)
		reads.Add(1)
		panic(http.ErrAbortHandler)
	})
	if !errors.Is(err, refusal.Unavailable) || reads.Load() != 1 {
		t.Fatalf("the join was read %d times, and the error is %v", reads.Load(), err)
	}
}

func TestACloseFrameIsAddedOnlyBetweenFrames(t *testing.T) {
	var stream []byte
	between := []int{0}
	for _, frame := range []struct {
		header  string
		payload int
	}{{"\x89\x00", 0}, {"\x81\x7d", 125}, {"\x81\x7e\x01\x00", 256}, {"\x81\x7f\x00\x00\x00\x00\x00\x01\x00\x00", 1 << 16}} {
		// The payload looks like close frames.
		stream = slices.Concat(stream, []byte(frame.header), bytes.Repeat([]byte{0x88}, frame.payload))
		between = append(between, len(stream))
	}
	stream = append(stream, retryFrame...)

	for end := range len(stream) + 1 {
		if end > 1000 && end < len(stream)-1000 {
			continue // deep inside the long payload, where every cut is alike
		}
		atOnce := skipFrames(bufio.NewReader(bytes.NewReader(stream[:end])))
		if want := slices.Contains(between, end); atOnce != want {
			t.Fatalf("after %d bytes: got %v, want %v", end, atOnce, want)
		}
	}
	for _, end := range between {
		if !skipFrames(bufio.NewReader(iotest.OneByteReader(bytes.NewReader(stream[:end])))) {
			t.Errorf("read byte by byte, the stream may not close after %d bytes", end)
		}
	}
}

func TestOwnURL(t *testing.T) {
	const lan = "http://192.168.1.5:8080"
	for _, c := range []struct{ listening, towardsDatabase, lan, want string }{
		{"127.0.0.1:8080", "10.0.0.5", "", "http://127.0.0.1:8080"},
		{"[::ffff:10.0.0.9]:81", "10.0.0.5", lan, "http://10.0.0.9:81"},
		{"[::]:8080", "10.0.0.5", lan, "http://10.0.0.5:8080"},
		{"[::]:8080", "fd00::5", lan, "http://[fd00::5]:8080"},
		{"0.0.0.0:8080", "127.0.0.1", lan, lan},
		{"[::]:8080", "a Unix socket", "", "http://127.0.0.1:8080"},
	} {
		towardsDatabase, _ := netip.ParseAddr(c.towardsDatabase)
		if got := OwnURL(netip.MustParseAddrPort(c.listening), towardsDatabase, c.lan); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
