package server

import (
	"net/http"
	"strconv"

	"wavelength/internal/refusal"
	"wavelength/internal/server/socket"
)

// openChannel starts a session over plain HTTP. The body has its first messages.
func (s *Server) openChannel(w http.ResponseWriter, r *http.Request, code string) error {
	channel := s.sockets.OpenChannel(func(c *socket.Channel) socket.Receiver { return s.newSession(c, r, code) })
	channel.Deliver(1, r.Body)
	return reply(w, http.StatusCreated, map[string]string{"channel": channel.ID})
}

// channelHandler gets a channel of this node, and the number of the request.
type channelHandler func(w http.ResponseWriter, r *http.Request, channel *socket.Channel, n int) error

// onChannel finds a request's channel here, or else sends the request to its room's node.
func (s *Server) onChannel(h channelHandler) handler {
	elsewhere := s.inRoom(func(http.ResponseWriter, *http.Request, string) error {
		return refusal.NotFound.Because("the channel has ended")
	})
	return func(w http.ResponseWriter, r *http.Request) error {
		n, err := strconv.Atoi(r.URL.Query().Get("n"))
		if err != nil {
			return refusal.Malformed.Because("n must be the number of the request")
		}
		if channel := s.sockets.Channel(bearer(r)); channel != nil {
			return h(w, r, channel, n)
		}
		return elsewhere(w, r)
	}
}

func deliver(w http.ResponseWriter, r *http.Request, channel *socket.Channel, n int) error {
	channel.Deliver(n, r.Body)
	return reply(w, http.StatusOK, struct{}{})
}

func fetch(w http.ResponseWriter, r *http.Request, channel *socket.Channel, n int) error {
	return reply(w, http.StatusOK, channel.Fetch(r.Context(), n))
}
