package testkit

import (
	"encoding/json"
	"fmt"
	"testing"
)

// Channel is a connection over plain HTTP. Its requests take turns among its Servers.
type Channel struct {
	Servers []Server
	// Closed is the close code, once there is one.
	Closed int

	t              testing.TB
	path, id       string
	sent, received int
	unread         []json.RawMessage
}

// OpenChannel says hello over plain HTTP.
func (s Server) OpenChannel(t testing.TB, seat Seat) *Channel {
	t.Helper()
	c := &Channel{Servers: []Server{s}, t: t, path: "/api/v1/rooms/" + seat.Code + "/channel", id: seat.Token, sent: 1}
	var opened struct{ Channel string }
	c.post("", seat.Hello(), &opened)
	c.id = opened.Channel
	return c
}

func (c *Channel) post(route string, body, into any) {
	c.t.Helper()
	s := c.Servers[(c.sent+c.received)%len(c.Servers)]
	answer := s.With("Authorization", "Bearer "+c.id).Do(c.t, "POST", c.path+route, body)
	if answer.Status >= 300 {
		c.t.Fatalf("POST %s: %d %s", c.path+route, answer.Status, answer.Body)
	}
	Must(c.t, json.Unmarshal(answer.Body, into))
}

// Send sends one message.
func (c *Channel) Send(message any) {
	c.t.Helper()
	c.sent++
	c.post(fmt.Sprint("/send?n=", c.sent), message, new(struct{}))
}

// Await skips to the next message of a type.
func (c *Channel) Await(kind string) Message {
	c.t.Helper()
	for range 5 {
		for len(c.unread) > 0 {
			m := Message{Raw: string(c.unread[0])}
			Must(c.t, json.Unmarshal(c.unread[0], &m))
			if c.unread = c.unread[1:]; m.Type == kind {
				return m
			}
		}
		var batch struct {
			Messages []json.RawMessage
			Close    int
		}
		c.received++
		c.post(fmt.Sprint("/receive?n=", c.received), nil, &batch)
		c.unread, c.Closed = batch.Messages, batch.Close
	}
	c.t.Fatalf("the channel got no %s (close code %d)", kind, c.Closed)
	return Message{}
}
