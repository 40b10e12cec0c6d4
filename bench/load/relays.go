//go:build linux

package load

import (
	"fmt"
	"sync/atomic"
)

var relayRooms atomic.Int64

// SeatTCP fills a room of the raw TCP relay.
func SeatTCP(addr string, tally *Tally) (*Room, error) {
	r, from, name := newRoom(tally), newDialer(), relayRooms.Add(1)
	var joined atomic.Int64
	for range Seats {
		c, err := dialTCP(from, addr)
		if err != nil {
			return r, err
		}
		r.listen(r.addPhone(), c, dialPrefix, func([]byte) { joined.Add(1) })
		tally.Fault(c.send(fmt.Append(nil, name)))
	}
	r.dragger, r.dialFormat = r.phones[0], dialFormat(1)
	return r, r.await("the relay's welcome", func() bool { return joined.Load() == Seats })
}

// SeatSocketIO fills a room of the Socket.IO relay, over WebSocket from the start.
func SeatSocketIO(addr string, tally *Tally) (*Room, error) {
	const open, ping, pong, connect, dial = "0", "2", "3", "40", `42["dial",`
	r, from, name := newRoom(tally), newDialer(), relayRooms.Add(1)
	var joined atomic.Int64
	for seat := range Seats {
		c, err := dialWebSocket(from, addr, "/socket.io/?EIO=4&transport=websocket", timeout)
		if err != nil {
			return r, err
		}
		r.listen(r.addPhone(), c, dial, func(message []byte) {
			switch {
			case hasPrefix(message, open):
				tally.Fault(c.send(fmt.Appendf(nil, connect+`{"room":"%d","by":"p%d"}`, name, seat+1)))
			case hasPrefix(message, connect):
				joined.Add(1)
			case hasPrefix(message, ping):
				_ = c.send([]byte(pong)) // the reader reports a lost socket
			}
		})
	}
	r.dragger, r.dialFormat = r.phones[0], dial+`{"round":1,"pos":%d}]`
	return r, r.await("the relay's welcome", func() bool { return joined.Load() == Seats })
}
