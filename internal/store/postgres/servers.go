package postgres

import (
	"context"
	"errors"
	"net"
	"sync"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// servers are those that the URL lists. A node uses one at a time, and moves to the next
// when it cannot connect. pgx would begin with the first each time, and a silent
// first server would use up the time of every attempt.
type servers struct {
	all []*pgx.ConnConfig

	mu      sync.Mutex
	current int
	// inUse ends when the node moves on.
	inUse context.Context
	leave context.CancelFunc
}

func newServers(config *pgx.ConnConfig) *servers {
	s := &servers{}
	s.inUse, s.leave = context.WithCancel(context.Background())
	var last *pgx.ConnConfig
	first := &pgconn.FallbackConfig{Host: config.Host, Port: config.Port, TLSConfig: config.TLSConfig}
	for _, way := range append([]*pgconn.FallbackConfig{first}, config.Fallbacks...) {
		// A server is listed twice if it may be tried with TLS and without.
		if last != nil && last.Host == way.Host && last.Port == way.Port {
			last.Fallbacks = append(last.Fallbacks, way)
			continue
		}
		last = config.Copy()
		last.Host, last.Port, last.TLSConfig, last.Fallbacks = way.Host, way.Port, way.TLSConfig, nil
		s.all = append(s.all, last)
	}
	if len(s.all) > 1 {
		// A node that settled on a standby would never move on.
		for _, server := range s.all {
			server.ValidateConnect = pgconn.ValidateConnectTargetSessionAttrsReadWrite
		}
	}
	return s
}

// connect tries each server once, from the current one, for as long as ctx lasts. Only one call may run at a time.
func (s *servers) connect(ctx context.Context) (*pgx.Conn, error) {
	var failures error
	for range s.all {
		conn, err := pgx.ConnectConfig(ctx, s.config())
		if err == nil {
			return conn, nil
		}
		failures = errors.Join(failures, err)
		s.moveOn()
		if ctx.Err() != nil {
			break
		}
	}
	return nil, failures
}

func (s *servers) moveOn() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.leave()
	s.current = (s.current + 1) % len(s.all)
	s.inUse, s.leave = context.WithCancel(context.Background())
}

// config connects to the current server. Its connections are cut when the node moves on:
// pgx takes 15 seconds to close a silent one, and meanwhile it keeps its place in the pool.
func (s *servers) config() *pgx.ConnConfig {
	s.mu.Lock()
	defer s.mu.Unlock()
	config, inUse := s.all[s.current].Copy(), s.inUse
	dial := config.DialFunc
	config.DialFunc = func(ctx context.Context, network, addr string) (net.Conn, error) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(inUse, cancel)()
		conn, err := dial(ctx, network, addr)
		if err != nil {
			return nil, err
		}
		return watchedConn{conn, context.AfterFunc(inUse, func() { _ = conn.Close() })}, nil
	}
	return config
}

type watchedConn struct {
	net.Conn
	stopWatching func() bool
}

func (c watchedConn) Close() error {
	c.stopWatching()
	return c.Conn.Close()
}
