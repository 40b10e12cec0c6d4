package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"
)

// listeners are the open ports. All but players may be nil.
type listeners struct{ players, redirect, metrics net.Listener }

// openListeners returns what it has opened even after an error.
func openListeners(o options, log *slog.Logger) (l listeners, err error) {
	if l.players, err = listen("--addr", o.addr); err != nil {
		return l, err
	}
	if o.metricsAddr != "" {
		if l.metrics, err = listen("--metrics-addr", o.metricsAddr); err != nil {
			return l, err
		}
	}
	if o.httpAddr != "" {
		// HTTPS and its certificate work without this port.
		if l.redirect, err = listen("--http-addr", o.httpAddr); err != nil {
			log.Warn("http:// links will not lead to https://", "error", err)
		}
	}
	return l, nil
}

func (l listeners) close() {
	for _, open := range []net.Listener{l.players, l.redirect, l.metrics} {
		if open != nil {
			_ = open.Close()
		}
	}
}

func listen(flag, addr string) (net.Listener, error) {
	const windowsAddrInUse = syscall.Errno(10048)
	listener, err := net.Listen("tcp", addr)
	switch {
	case errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse):
		return nil, fmt.Errorf("the port of %s is already in use; stop the other program or choose another with %[2]s, such as %[2]s :8081", addr, flag)
	case errors.Is(err, fs.ErrPermission):
		return nil, fmt.Errorf("cannot use %s %s: %w; on Linux, allow ports below 1024 with: sudo setcap cap_net_bind_service=+ep PROGRAM", flag, addr, err)
	case err != nil:
		return nil, fmt.Errorf("cannot use %s %s: %w", flag, addr, err)
	}
	return listener, nil
}

// serveUntilDone serves until ctx ends or any listener fails.
func serveUntilDone(ctx context.Context, handlers map[net.Listener]http.Handler, logger *slog.Logger) error {
	all, ctx := errgroup.WithContext(ctx)
	for listener, handler := range handlers {
		front := &http.Server{
			Handler:           handler,
			ReadHeaderTimeout: 10 * time.Second,
			ReadTimeout:       30 * time.Second,
			WriteTimeout:      60 * time.Second,
			IdleTimeout:       75 * time.Second,
			MaxHeaderBytes:    32 << 10,
			ErrorLog:          log.New(httpLog{logger}, "", 0),
		}
		all.Go(func() error {
			if err := front.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
				return err
			}
			return nil
		})
		all.Go(func() error {
			<-ctx.Done()
			// The wait is short, because Shutdown also waits for unused connections that browsers open in advance.
			timeout, cancel := context.WithTimeout(context.Background(), 250*time.Millisecond)
			defer cancel()
			_ = front.Shutdown(timeout)
			return nil
		})
	}
	return all.Wait()
}

// httpLog leaves out failed handshakes. Scanners cause them all day, and each holds a visitor's address.
type httpLog struct{ log *slog.Logger }

func (h httpLog) Write(line []byte) (int, error) {
	if text := strings.TrimSpace(string(line)); !strings.HasPrefix(text, "http: TLS handshake error") {
		h.log.Warn(text)
	}
	return len(line), nil
}
