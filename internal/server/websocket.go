package server

import (
	"net/http"
	"strings"

	"wavelength/internal/refusal"
	"wavelength/internal/server/socket"
)

// openSocket upgrades even for a searching address and a wrong code, because the token comes only in the hello.
func (s *Server) openSocket(w http.ResponseWriter, r *http.Request) error {
	searching, unfit := s.searching(r), s.checkHandshake(r)
	if searching && unfit != nil {
		return refusal.TooManyCodes
	}
	code, answered, err := s.findRoom(w, r, searching)
	switch {
	case answered:
		return nil
	case searching:
		blurTiming()
		if err != nil {
			code = ""
		}
	case err != nil:
		return err
	case unfit != nil:
		return unfit
	}
	if err := s.sockets.Accept(w, r, func(conn *socket.Conn) socket.Receiver { return s.newSession(conn, r, code) }); err != nil {
		s.Hub.Log.Debug("a WebSocket handshake failed", "error", err)
	}
	return nil
}

func (s *Server) checkHandshake(r *http.Request) error {
	if !strings.EqualFold(r.Header.Get("Upgrade"), "websocket") || !strings.Contains(strings.ToLower(r.Header.Get("Connection")), "upgrade") {
		s.upgradeHint.Do(func() {
			s.Hub.Log.Warn("a WebSocket request came without its upgrade, so its page will use plain HTTP", "fix", refusal.NoUpgrade.Message)
		})
		return refusal.NoUpgrade
	}
	if r.Method != http.MethodGet || r.Header.Get("Sec-WebSocket-Key") == "" || r.Header.Get("Sec-WebSocket-Version") != "13" {
		return refusal.Malformed.Because("a WebSocket needs a GET with Sec-WebSocket-Key and Sec-WebSocket-Version: 13")
	}
	return nil
}

// checkSocket refuses whatever a socket would, the upgrade aside, because a
// browser does not tell a page why its socket failed. As a POST it carries the Origin.
func (s *Server) checkSocket(w http.ResponseWriter, r *http.Request, code string) error {
	if s.limits.watchers.spent(s.clientAddr(r)) && s.checkToken(code, r) != nil {
		return refusal.TooFast
	}
	return s.showDoor(w, r, code)
}
