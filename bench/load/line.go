package load

import (
	"bufio"
	"net"
	"sync/atomic"
	"time"

	"github.com/lxzan/gws"
)

var addresses atomic.Uint32

// newDialer calls from a loopback address of its own, as one home's router
// would, so that the server can run with its rate limits on.
func newDialer() *net.Dialer {
	n := addresses.Add(1)
	from := net.IPv4(127, 1+byte(n>>16)%250, byte(n>>8), byte(n))
	return &net.Dialer{LocalAddr: &net.TCPAddr{IP: from}, Timeout: patience, KeepAlive: -1}
}

// line is a connection that carries whole messages.
type line struct {
	conn net.Conn
	send func(message []byte) error
	// listen calls receive, which must not keep its message, until the connection ends.
	listen func(receive func(message []byte))
}

func dialTCP(from *net.Dialer, addr string) (*line, error) {
	conn, err := from.Dial("tcp", addr)
	if err != nil {
		return nil, err
	}
	return &line{
		conn: conn,
		send: func(message []byte) error {
			_, err := conn.Write(append(message, '\n'))
			return err
		},
		listen: func(receive func([]byte)) {
			for lines := bufio.NewScanner(conn); lines.Scan(); {
				receive(lines.Bytes())
			}
		},
	}, nil
}

func dialWebSocket(from *net.Dialer, addr, path string, limit time.Duration) (*line, error) {
	conn, err := from.Dial("tcp", addr)
	if err != nil {
		return nil, err
	}
	events := &socketEvents{}
	ws, _, err := gws.NewClientFromConn(events, &gws.ClientOption{Addr: "ws://" + addr + path, HandshakeTimeout: limit}, conn) //nolint:bodyclose // an upgrade has no body
	if err != nil {
		return nil, err
	}
	return &line{
		conn: conn,
		send: func(message []byte) error { return ws.WriteMessage(gws.OpcodeText, message) },
		listen: func(receive func([]byte)) {
			events.receive = receive
			ws.ReadLoop()
		},
	}, nil
}

type socketEvents struct {
	gws.BuiltinEventHandler
	receive func([]byte)
}

func (*socketEvents) OnPing(ws *gws.Conn, payload []byte) { _ = ws.WritePong(payload) }

func (e *socketEvents) OnMessage(_ *gws.Conn, message *gws.Message) {
	defer message.Close()
	e.receive(message.Bytes())
}
