package intake

import (
	"errors"
	"io"
	"net/netip"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"wavelength/internal/wire"
	"wavelength/test/testkit"
)

var (
	crowd = Sender{netip.MustParsePrefix("192.0.2.1/32"), true}
	host  = Sender{netip.MustParsePrefix("192.0.2.2/32"), true}
)

func TestAMessageIsPassedWholeUpToItsSendersLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := NewBudget()
		for _, size := range []int{0, SmallBytes - 1, SmallBytes, SmallBytes + 1, wire.MaxMessageBytes, wire.MaxMessageBytes + 1} {
			sent := strings.Repeat("abcdefg", size/7+1)[:size]
			for from, limit := range map[Sender]int{{}: SmallBytes - 1, host: wire.MaxMessageBytes} {
				for _, r := range []io.Reader{strings.NewReader(sent), iotest.DataErrReader(strings.NewReader(sent))} {
					passed := false
					err := b.Read(r, from, func(got []byte) { passed = string(got) == sent })
					if passed != (size <= limit) || errors.Is(err, ErrTooLarge) == passed {
						t.Errorf("%d bytes from %v: passed %v, error %v", size, from, passed, err)
					}
				}
			}
		}
		testkit.Equal(t, "what is still held", b.total+len(b.held)+len(b.arriving), 0)
	})
}

func TestABrokenMessageIsNotPassed(t *testing.T) {
	for _, size := range []int{10, 3 * SmallBytes} {
		broken := io.MultiReader(strings.NewReader(strings.Repeat(" ", size)), iotest.ErrReader(io.ErrUnexpectedEOF))
		err := NewBudget().Read(broken, host, func([]byte) { t.Error("it was passed") })
		testkit.Equal(t, "error", err, io.ErrUnexpectedEOF)
	}
}

// begin sends all of a message but its end. finish sends that, and returns Read's error.
func begin(b *Budget, from Sender, size int) (finish func() error) {
	r, w := io.Pipe()
	result := make(chan error, 1)
	go func() {
		result <- b.Read(io.MultiReader(strings.NewReader(strings.Repeat(" ", size)), r), from, func([]byte) {})
	}()
	time.Sleep(time.Second)
	synctest.Wait()
	return func() error { _ = w.Close(); return <-result }
}

func TestUnfinishedMessagesHoldNoMoreThanTheirShareAndKeepNobodyOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := NewBudget()
		slowHost := begin(b, host, wire.MaxMessageBytes)
		var stalled []func() error
		for range 20 {
			stalled = append(stalled, begin(b, crowd, wire.MaxMessageBytes))
		}
		testkit.Equal(t, "bytes held", b.total, SharedBytes)
		testkit.Equal(t, "a new message from the crowd's own network", begin(b, crowd, 1<<20)(), nil)
		testkit.Equal(t, "the oldest message, from another network", slowHost(), nil)
		for i, finish := range stalled {
			testkit.Equal(t, "one of the crowd's oldest was dropped", errors.Is(finish(), ErrNoRoom), i < 10)
		}
		testkit.Equal(t, "what is still held", b.total+len(b.held)+len(b.arriving), 0)
	})
}
