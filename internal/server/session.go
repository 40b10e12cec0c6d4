package server

import (
	"net/http"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"wavelength/internal/game"
	"wavelength/internal/hub"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/server/socket"
	"wavelength/internal/wire"
)

const helloTimeout = 10 * time.Second

func (s *Server) openSocket(w http.ResponseWriter, r *http.Request, code string) error {
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") || !strings.Contains(strings.ToLower(r.Header.Get("Connection")), "upgrade") {
		s.upgradeHint.Do(func() {
			s.Hub.Log.Warn("a WebSocket request came without its upgrade", "fix", refusal.NoUpgrade.Message)
		})
		return refusal.NoUpgrade
	}
	if r.Method != http.MethodGet || r.Header.Get("Sec-WebSocket-Key") == "" || r.Header.Get("Sec-WebSocket-Version") != "13" {
		return refusal.Malformed.Because("a WebSocket needs a GET with Sec-WebSocket-Key and Sec-WebSocket-Version: 13")
	}
	if !s.limits.sockets.take(s.clientAddr(r)) {
		return refusal.TooFast
	}
	if err := s.sockets.Accept(w, r, func(conn *socket.Conn) socket.Receiver { return s.newSession(conn, code) }); err != nil {
		s.Hub.Log.Debug("a WebSocket handshake failed", "error", err)
	}
	return nil
}

// checkSocket refuses whatever openSocket would, the upgrade aside, because a
// browser does not tell a page why its socket failed. As a POST it carries the Origin.
func (s *Server) checkSocket(w http.ResponseWriter, r *http.Request, code string) error {
	if s.limits.sockets.spent(s.clientAddr(r)) {
		return refusal.TooFast
	}
	return s.showDoor(w, r, code)
}

// session turns one socket's messages into calls on its room.
type session struct {
	server *Server
	conn   *socket.Conn
	code   string
	member *hub.Member
	// helloTimer closes a socket that never says hello. It is nil after the first message.
	helloTimer *time.Timer
	// The limiters are nil when rates are lifted.
	actions, dials, fleeting *rate.Limiter
}

func (s *Server) newSession(conn *socket.Conn, code string) *session {
	s.Hub.Metrics.Sockets.Inc()
	c := &session{server: s, conn: conn, code: code}
	c.helloTimer = time.AfterFunc(helloTimeout, func() { conn.Close(wire.CloseRetry) })
	if !s.NoRateLimits {
		c.actions, c.dials, c.fleeting = actionRate.limiter(), dialRate.limiter(), fleetingRate.limiter()
	}
	return c
}

func allowed(l *rate.Limiter) bool { return l == nil || l.Allow() }

func (c *session) Receive(data []byte) {
	switch round, pos, isDial := wire.PlainDial(data); {
	case c.member != nil && isDial:
		c.drag(round, pos)
	case c.member != nil && wire.IsPlainPing(data):
		c.conn.SendAnswer(c.server.pong)
	default:
		onOwnStack(func() { c.decode(data) })
	}
}

func (c *session) decode(data []byte) {
	m, err := wire.Decode(data)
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
		c.member, err = c.server.Hub.Attach(c.code, m.Greeting, c.conn)
	}
	if err == nil {
		return
	}
	c.refuse(m.ID, err)
	if refusal.From(err).Code == refusal.CodeUnavailable {
		c.conn.Close(wire.CloseRetry)
	} else {
		c.conn.Close(wire.CloseStop)
	}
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
		c.conn.SendAnswer(c.server.pong)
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
