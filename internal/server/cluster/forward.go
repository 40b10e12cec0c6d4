// Package cluster takes a request to the node that owns its room, in one hop.
// The store decides which node that is.
package cluster

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/time/rate"

	"wavelength/internal/refusal"
	"wavelength/internal/store"
)

const (
	// retryTime is longer than a lease, so that a request for a dead node reaches the next owner.
	retryTime = 6 * time.Second
	// The pauses between attempts double. The first are short, because a planned handover is quick.
	firstPause, longestPause = 20 * time.Millisecond, time.Second
	dialTimeout              = time.Second
	// answerTimeout is longer than an owner waits for a slow database.
	answerTimeout = 12 * time.Second
	// ownerMemory spares the database a query for each of a channel's requests. A wrong memory costs one attempt.
	ownerMemory = time.Second
)

var errNotOwner = errors.New("that node does not hold the room")

// Forwarder sends requests to other nodes, and recognises requests from them.
type Forwarder struct {
	secret             []byte
	log                *slog.Logger
	transport          *http.Transport
	tunnels            tunnelCount
	unreachableWarning rate.Sometimes
	// owners has the latest *store.ElsewhereError by room code.
	owners sync.Map
}

// NewForwarder returns a Forwarder. All nodes must have the same secret.
// sockets counts the forwarded ones.
func NewForwarder(secret []byte, log *slog.Logger, sockets prometheus.Gauge) *Forwarder {
	return &Forwarder{
		secret: secret, log: log, tunnels: tunnelCount{gauge: sockets}, unreachableWarning: rate.Sometimes{Interval: time.Minute},
		transport: &http.Transport{
			DialContext:           (&net.Dialer{Timeout: dialTimeout}).DialContext,
			TLSHandshakeTimeout:   2 * dialTimeout,
			ResponseHeaderTimeout: answerTimeout,
			ExpectContinueTimeout: answerTimeout,
			IdleConnTimeout:       time.Minute,
			MaxIdleConnsPerHost:   64,
			DisableCompression:    true,
			// Small, because a socket uses them only for its handshake but keeps them until it closes.
			ReadBufferSize: 1 << 10, WriteBufferSize: 1 << 10,
		},
	}
}

// Route calls open, which loads a room. If another node owns the room, Route
// forwards r to it and reports answered. Otherwise it returns open's error, or a
// refusal if the owner could not be reached. A nil Forwarder only calls open.
func (f *Forwarder) Route(w http.ResponseWriter, r *http.Request, code string, player netip.Addr, open func() error) (answered bool, err error) {
	if f == nil {
		return false, open()
	}
	if _, forwarded := f.Player(r); forwarded {
		return acceptForwarded(w, open())
	}
	giveUp := time.Now().Add(retryTime)
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		owner, err := f.findOwner(code, open)
		if owner == nil {
			return false, err
		}
		body := &delayedBody{from: r.Body}
		if err = f.forward(w, r, body, player, owner); err == nil {
			return true, nil
		}
		f.owners.Delete(code)
		if withdrawn := body.withdraw(); errors.Is(err, refusal.TooManyCodes) {
			return false, err
		} else if !withdrawn {
			return false, refusal.Unavailable.Because("its node stopped answering")
		}
		if time.Now().After(giveUp) {
			f.unreachableWarning.Do(func() {
				f.log.Warn("a room's owner cannot be reached", "owner", owner.URL, "error", err, "fix", "check that node's --advertise")
			})
			return false, refusal.Unavailable.Because("its node does not answer")
		}
		select {
		case <-owner.Lease.Done():
		case <-time.After(pause/2 + rand.N(pause/2)):
		case <-r.Context().Done():
			return false, refusal.Unavailable
		}
	}
}

// findOwner returns the other node that owns a room, or else open's error.
func (f *Forwarder) findOwner(code string, open func() error) (*store.ElsewhereError, error) {
	if known, ok := f.owners.Load(code); ok && known.(*store.ElsewhereError).Lease.Err() == nil {
		return known.(*store.ElsewhereError), nil
	}
	err := open()
	owner, elsewhere := errors.AsType[*store.ElsewhereError](err)
	if !elsewhere {
		return nil, err
	}
	f.owners.Store(code, owner)
	time.AfterFunc(ownerMemory, func() { f.owners.CompareAndDelete(code, owner) })
	return owner, nil
}

// acceptForwarded keeps a request to one hop: a node that has lost the room or
// is stopping tells the first node to look again.
func acceptForwarded(w http.ResponseWriter, opened error) (answered bool, err error) {
	_, elsewhere := errors.AsType[*store.ElsewhereError](opened)
	// Only the plain Unavailable is worth another node. One with a cause goes to the player.
	if refused, _ := errors.AsType[*refusal.Error](opened); elsewhere || refused == refusal.Unavailable {
		w.WriteHeader(http.StatusMisdirectedRequest)
		return true, nil
	}
	return false, opened
}

// forward returns an error only if it has written nothing. It closes a socket
// when the owner's lease ends, because a frozen owner would never close it.
func (f *Forwarder) forward(w http.ResponseWriter, r *http.Request, body *delayedBody, player netip.Addr, owner *store.ElsewhereError) (failure error) {
	node, err := url.Parse(owner.URL)
	if err != nil {
		return err
	}
	// RequestURI still has the sub-path that the router removed from r.URL.
	target, err := url.ParseRequestURI(r.RequestURI)
	if err != nil {
		return err
	}
	target.Scheme, target.Host, target.User = node.Scheme, node.Host, nil

	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	defer context.AfterFunc(owner.Lease, cancel)()
	answer := &answerWriter{to: w, header: http.Header{}, tunnels: &f.tunnels}
	defer answer.finish()
	proxy := httputil.ReverseProxy{
		Transport: f.transport,
		ErrorLog:  slog.NewLogLogger(f.log.Handler(), slog.LevelDebug),
		Rewrite: func(p *httputil.ProxyRequest) {
			p.Out.URL = target
			// The owner checks origins and writes invitations by these, and Rewrite drops them.
			for _, name := range []string{"X-Forwarded-Host", "X-Forwarded-Proto"} {
				p.Out.Header[name] = p.In.Header[name]
			}
			p.Out.Header.Set(HopHeader, f.sign(player.String(), r.Method, target.RequestURI()))
			if p.Out.Body != nil {
				p.Out.Body = body
				p.Out.Header.Set("Expect", "100-continue")
			}
		},
		ModifyResponse: func(response *http.Response) error {
			if response.StatusCode == http.StatusMisdirectedRequest {
				return errNotOwner
			}
			if response.StatusCode == http.StatusTooManyRequests && r.Header.Get(SearchingHeader) != "" {
				return refusal.TooManyCodes
			}
			return nil
		},
		ErrorHandler: func(_ http.ResponseWriter, _ *http.Request, err error) {
			if answer.tunnel == nil {
				failure = err
			}
		},
	}
	proxy.ServeHTTP(answer, r.WithContext(ctx))
	return failure
}

// Wait gives forwarded sockets time to send their close frames. Call it after this node's lease has ended.
func (f *Forwarder) Wait() {
	for giveUp := time.Now().Add(2 * lingerTime); f.tunnels.open.Load() > 0 && time.Now().Before(giveUp); {
		time.Sleep(5 * time.Millisecond)
	}
	f.transport.CloseIdleConnections()
}
