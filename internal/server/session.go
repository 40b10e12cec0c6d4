package server

import (
	"net/http"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"wavelength/internal/game"
	"wavelength/internal/hub"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/server/cluster"
	"wavelength/internal/server/intake"
	"wavelength/internal/wire"
)

const helloTimeout = 10 * time.Second

// connection is a WebSocket or a channel.
type connection interface {
	hub.Socket
	SendPong([]byte)
}

// session turns one connection's messages into calls on its room.
type session struct {
	server *Server
	conn   connection
	addr   netip.Addr
	// code is empty if a searching address gave a wrong one.
	code              string
	searching, seated bool
	member            *hub.Member
	// helloTimer closes a socket that never says hello. It is nil after the first message.
	helloTimer *time.Timer
	// The limiters are nil when rates are lifted.
	actions, dials, fleeting *rate.Limiter
}

func (s *Server) newSession(conn connection, r *http.Request, code string) *session {
	s.Hub.Metrics.Sockets.Inc()
	c := &session{server: s, conn: conn, addr: s.clientAddr(r), code: code, searching: r.Header.Get(cluster.SearchingHeader) != ""}
	c.helloTimer = time.AfterFunc(helloTimeout, func() { conn.Close(wire.CloseRetry) })
	if !s.NoRateLimits {
		c.actions, c.dials, c.fleeting = actionRate.limiter(), dialRate.limiter(), fleetingRate.limiter()
	}
	return c
}

func (c *session) Sender() intake.Sender {
	return intake.Sender{Network: network(c.addr), Seated: c.seated}
}

func allowed(l *rate.Limiter) bool { return l == nil || l.Allow() }

func (c *session) Receive(data []byte) {
	switch round, pos, isDial := wire.PlainDial(data); {
	case c.member != nil && isDial:
		c.drag(round, pos)
	case c.member != nil && wire.IsPlainPing(data):
		c.conn.SendPong(c.server.pong)
	default:
		c.decode(data)
	}
}

func (c *session) decode(data []byte) {
	m, err := decodeMessage(data)
	switch {
	case c.helloTimer != nil:
		c.helloTimer.Stop()
		c.helloTimer = nil
		c.greet(m, err)
	case c.member == nil: // the hello was refused, and the socket is closing
	case err != nil && m.Type != game.Drag:
		c.refuse(m.ID, err)
	case err == nil:
		c.dispatch(m)
	}
}

func (c *session) greet(m wire.Incoming, err error) {
	if err == nil && m.Type != wire.Hello {
		err = refusal.Malformed.Because("the first message must be a hello")
	}
	if err == nil {
		err = c.attach(m.Greeting)
	}
	if err == nil {
		return
	}
	c.refuse(m.ID, err)
	if code := refusal.From(err).Code; code == refusal.CodeUnavailable || code == refusal.CodeRateLimited {
		c.conn.Close(wire.CloseRetry)
	} else {
		c.conn.Close(wire.CloseStop)
	}
}

// attach holds no valid token to a rate, so a crowd on the players' network cannot keep them out.
func (c *session) attach(hello wire.Greeting) (err error) {
	watching := hello.Token == ""
	switch {
	case c.searching && (watching || c.code == ""):
		err = refusal.TooManyCodes
	case watching && !c.server.limits.watchers.take(c.addr):
		err = refusal.TooFast
	default:
		c.member, err = c.server.Hub.Attach(c.code, hello, c.conn)
	}
	if err != nil && c.searching {
		blurTiming()
		return refusal.TooManyCodes
	}
	c.seated = err == nil && !watching
	return err
}

func (c *session) dispatch(m wire.Incoming) {
	placed := m.Round != nil && m.Pos != nil
	switch m.Type {
	case game.Drag:
		if placed {
			c.drag(*m.Round, *m.Pos)
		}
	case wire.Guess:
		if placed {
			c.member.Guess(*m.Round, *m.Pos)
		}
	case room.React:
		if allowed(c.fleeting) {
			c.member.React(m.Emoji)
		}
	case wire.Ping:
		c.conn.SendPong(c.server.pong)
	default:
		var err error = refusal.TooFast
		if allowed(c.actions) {
			err = c.member.Act(m.Action)
		}
		if err != nil {
			c.refuse(m.ID, err)
		}
	}
}

func (c *session) drag(round, pos int) { c.member.Drag(round, pos, !allowed(c.dials)) }

func (c *session) refuse(id string, err error) {
	c.server.count(refusal.From(err))
	c.conn.SendAnswer(wire.EncodeRefusal(id, err))
}

func (c *session) Closed(lastHeard time.Time) {
	c.server.Hub.Metrics.Sockets.Dec()
	if c.helloTimer != nil {
		c.helloTimer.Stop()
	}
	if c.member != nil {
		c.member.Detach(lastHeard)
	}
}
