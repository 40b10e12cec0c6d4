package server

import (
	"net/http"

	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/server/invite"
)

// SeatLink seats a player's other device, once. The secret follows a # in URL,
// which browsers do not send, so it reaches no log.
type SeatLink struct {
	Secret  string `json:"secret"`
	URL     string `json:"url"`
	Seconds int    `json:"seconds"`
	// QR is URL as an SVG image.
	QR string `json:"qr"`
}

func (s *Server) linkSeat(w http.ResponseWriter, r *http.Request, code string) error {
	if !s.limits.joins.take(s.clientAddr(r)) {
		return refusal.TooFast
	}
	link := SeatLink{Seconds: int(room.SeatLinkLife.Seconds())}
	err := s.Hub.Change(code, func(state *room.State, env room.Env) (err error) {
		link.Secret, err = state.LinkSeat(bearer(r), env)
		return err
	})
	if err != nil {
		return err
	}
	link.URL = s.site(r) + code + "#seat=" + link.Secret
	svg, err := invite.SVG(link.URL)
	if err != nil {
		return err
	}
	link.QR = string(svg)
	return reply(w, http.StatusCreated, link)
}

func (s *Server) useSeatLink(w http.ResponseWriter, r *http.Request, code string) error {
	var body struct{ Secret, Key string }
	return s.issueTicket(w, r, code, &body, func(state *room.State, env room.Env) (room.Ticket, error) {
		return state.UseSeatLink(body.Secret, body.Key, env)
	})
}
