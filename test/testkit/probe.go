package testkit

import (
	"bufio"
	"fmt"
	"net"
	"regexp"
	"strings"
	"testing"
	"time"
)

var varying = regexp.MustCompile(`Date: .*`)

// Probe returns all that someone who tries a code can see, by every way into a room, headers byte for byte.
func (s Server) Probe(t testing.TB, seat Seat) string {
	t.Helper()
	const upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
	var seen strings.Builder
	for _, way := range [][3]string{
		{"GET", "", ""}, {"POST", "/check", ""}, {"POST", "/channel", ""}, {"POST", "/channel/receive?n=1", ""}, {"GET", "/socket", ""}, {"GET", "/socket", upgrade},
	} {
		conn, err := net.Dial("tcp", strings.TrimPrefix(s.URL, "http://"))
		Must(t, err)
		Must(t, conn.SetDeadline(time.Now().Add(Patience)))
		fmt.Fprintf(conn, "%s /api/v1/rooms/%s%s HTTP/1.1\r\nHost: example.com\r\n%s", way[0], seat.Code, way[1], way[2])
		if seat.Token != "" {
			fmt.Fprintf(conn, "Authorization: Bearer %s\r\n", seat.Token)
		}
		Must(t, s.Header.Write(conn))
		fmt.Fprint(conn, "\r\n")
		for lines := bufio.NewScanner(conn); lines.Scan() && lines.Text() != ""; {
			seen.WriteString(varying.ReplaceAllString(lines.Text(), "Date") + "\n")
		}
		Must(t, conn.Close())
	}
	c := s.Open(t, seat)
	return fmt.Sprint(seen.String(), c.Ask(seat.Hello()).Raw, c.AwaitClose())
}
