// Tcprelay is the cheapest possible server to compare with: it copies each line to the rest of its
// room, unparsed. A connection's first line names its room, and is echoed.
package main

import (
	"bufio"
	"log"
	"net"
	"os"
	"slices"
	"sync"
)

const maxLineBytes = 512

type room struct {
	mu    sync.Mutex
	conns []net.Conn
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: tcprelay HOST:PORT")
	}
	listener, err := net.Listen("tcp", os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	var rooms sync.Map
	for {
		conn, err := listener.Accept()
		if err != nil {
			log.Fatal(err)
		}
		go serve(conn, &rooms)
	}
}

func serve(conn net.Conn, rooms *sync.Map) {
	defer conn.Close()
	lines := bufio.NewReaderSize(conn, maxLineBytes)
	name, err := lines.ReadSlice('\n')
	if err != nil {
		return
	}
	found, _ := rooms.LoadOrStore(string(name), &room{})
	r := found.(*room)
	r.join(conn)
	defer r.leave(conn)
	_, _ = conn.Write(name)
	for {
		line, err := lines.ReadSlice('\n')
		if err != nil {
			return
		}
		r.relay(conn, line)
	}
}

func (r *room) join(conn net.Conn) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.conns = append(r.conns, conn)
}

func (r *room) leave(conn net.Conn) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.conns = slices.DeleteFunc(r.conns, func(c net.Conn) bool { return c == conn })
}

func (r *room) relay(from net.Conn, line []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, conn := range r.conns {
		if conn != from {
			_, _ = conn.Write(line) // its own reader notices a failure
		}
	}
}
