package socket

import (
	"fmt"
	"io"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gobwas/ws"

	"wavelength/test/testkit"
)

func TestAPeerIsPingedUnlessItPingsAndIsClosedWhenSilent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ours, peer := net.Pipe()
		defer ours.Close()
		c := &Conn{}
		c.transport.init(ours, false, c.flush)
		c.startHeartbeat()
		defer c.stopHeartbeat()

		began := time.Now()
		go func() {
			for range 5 {
				time.Sleep(3 * time.Second)
				c.transport.heardAt.Store(int64(time.Since(started)))
				c.SendPong([]byte("pong"))
			}
		}()
		seconds := map[ws.OpCode][]float64{}
		for seconds[ws.OpClose] == nil {
			frame, err := ws.ReadHeader(peer)
			testkit.Must(t, err)
			_, err = io.CopyN(io.Discard, peer, frame.Length)
			testkit.Must(t, err)
			seconds[frame.OpCode] = append(seconds[frame.OpCode], time.Since(began).Round(time.Second).Seconds())
		}
		testkit.Equal(t, "pongs, pings and the close", fmt.Sprint(seconds[ws.OpText], seconds[ws.OpPing], seconds[ws.OpClose]), "[3 6 9 12 15] [23 31] [35]")
	})
}
