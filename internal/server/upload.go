package server

import (
	"errors"
	"io"
	"net/http"
	"time"

	"wavelength/internal/cards/deck"
	"wavelength/internal/refusal"
	"wavelength/internal/room"
	"wavelength/internal/server/intake"
	"wavelength/internal/wire"
)

const (
	// An upload has uploadTime, and a second more for each slowestUpload bytes that arrive.
	uploadTime    = 30 * time.Second
	slowestUpload = 4 << 10
	// maxValues is many times what the largest deck has.
	maxValues = 20 * deck.MaxCards
)

// patiently lets a body take longer than the server's timeouts, while it keeps arriving.
func patiently(h handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		// A copy, because net/http looks at the type of the original's body.
		r = r.WithContext(r.Context())
		r.Body = &slowBody{ReadCloser: r.Body, control: http.NewResponseController(w), deadline: time.Now().Add(uploadTime)}
		return h(w, r)
	}
}

type slowBody struct {
	io.ReadCloser
	control  *http.ResponseController
	deadline time.Time
}

func (b *slowBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if err == nil {
		b.deadline = b.deadline.Add(time.Duration(n) * time.Second / slowestUpload)
		_ = b.control.SetReadDeadline(b.deadline)
		_ = b.control.SetWriteDeadline(b.deadline.Add(uploadTime))
	}
	return n, err
}

var errRepeated = errors.New("the action was applied before")

// uploadCards is the action addCards as a request of its own. On a slow line, a
// long list in the socket would hold up the pings, and show no progress.
func (s *Server) uploadCards(w http.ResponseWriter, r *http.Request, code string) error {
	addr := s.clientAddr(r)
	if err := s.checkToken(code, r); err != nil {
		return err
	}
	if !s.limits.uploads.take(addr) {
		return refusal.TooFast
	}
	var ack wire.Ack
	var refused error
	err := s.intake.Read(r.Body, intake.Sender{Network: network(addr), Seated: true}, func(data []byte) {
		ack, refused = s.addCards(code, room.HashToken(bearer(r)), data)
	})
	switch {
	case errors.Is(err, intake.ErrTooLarge):
		return refusal.TooLarge.At(wire.MaxMessageBytes >> 10)
	case err != nil:
		return refusal.Unavailable.Because("the upload was cut short")
	case refused != nil:
		return refused
	}
	return reply(w, http.StatusOK, ack)
}

func (s *Server) addCards(code string, token room.TokenHash, data []byte) (wire.Ack, error) {
	m, err := decodeMessage(data)
	if err != nil {
		return wire.Ack{}, err
	}
	if m.Type != room.AddCards {
		return wire.Ack{}, refusal.Malformed.Because("the type must be %s", room.AddCards)
	}
	ack := wire.Ack{Type: "ack", ID: m.ID}
	err = s.Hub.Change(code, func(state *room.State, env room.Env) error {
		if rev, repeated := state.Receipt(token, m.ID); repeated {
			ack.Rev = rev
			return errRepeated
		}
		ack.Rev = state.Rev
		return state.Apply(token, m.Action, env)
	})
	if errors.Is(err, errRepeated) {
		return ack, nil
	} else if err == nil {
		s.Hub.Metrics.Actions.Inc()
	}
	return ack, err
}

// decodeMessage refuses a list far beyond the limit before it is decoded: "{},"
// takes 3 bytes in a message, and ten times that in memory.
func decodeMessage(data []byte) (wire.Incoming, error) {
	m, err := wire.Decode(data)
	if err == nil && countCommas(data) > maxValues {
		err = refusal.TooManyCards.At(deck.MaxCards)
	}
	return m, err
}

// countCommas counts those outside the strings of valid JSON.
func countCommas(data []byte) (commas int) {
	inString := false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case c == ',' && !inString:
			commas++
		}
	}
	return commas
}
