package cluster

import (
	"bufio"
	"maps"
	"net"
	"net/http"
)

// answerWriter passes on only the owner's final answer, so that the player
// sees nothing of a failed attempt.
type answerWriter struct {
	to      http.ResponseWriter
	header  http.Header
	tunnel  *tunnel
	tunnels *tunnelCount
}

func (w *answerWriter) Header() http.Header { return w.header }

func (w *answerWriter) WriteHeader(status int) {
	if status >= http.StatusOK {
		// Replace this node's headers. Adding to them would send each one twice.
		maps.Copy(w.to.Header(), w.header)
		w.to.WriteHeader(status)
	}
}

func (w *answerWriter) Write(p []byte) (int, error) { return w.to.Write(p) }

func (w *answerWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffered, err := http.NewResponseController(w.to).Hijack()
	if err != nil {
		return nil, nil, err
	}
	w.tunnel = newTunnel(conn)
	w.tunnels.add(1)
	return w.tunnel, buffered, nil
}

func (w *answerWriter) finish() {
	if w.tunnel != nil {
		w.tunnels.add(-1)
	}
}
