package server

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strconv"

	"wavelength/internal/refusal"
)

const (
	// maxBodyBytes fits the names of a full room on one device.
	maxBodyBytes    = 16 << 10
	maxDiscardBytes = 16 << 20
)

// handler returns an error only if it has written nothing.
type handler func(http.ResponseWriter, *http.Request) error

var statuses = map[string]int{
	refusal.CodeBadRequest:     http.StatusBadRequest,
	refusal.CodeNotAllowed:     http.StatusForbidden,
	refusal.CodeTooLarge:       http.StatusRequestEntityTooLarge,
	refusal.CodeRateLimited:    http.StatusTooManyRequests,
	refusal.CodeUnavailable:    http.StatusServiceUnavailable,
	refusal.NotFound.Code:      http.StatusNotFound,
	refusal.RoomNotFound.Code:  http.StatusNotFound,
	refusal.RoomLocked.Code:    http.StatusForbidden,
	refusal.RoomFull.Code:      http.StatusConflict,
	refusal.RoomDamaged.Code:   http.StatusGone,
	refusal.BadToken.Code:      http.StatusForbidden,
	refusal.ForeignOrigin.Code: http.StatusForbidden,
	refusal.MoveFailed.Code:    http.StatusInternalServerError,
	refusal.NoUpgrade.Code:     http.StatusUpgradeRequired,
}

func (s *Server) answering(h handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		err := s.checkOrigin(r)
		if err == nil {
			err = h(w, r)
		}
		if err == nil {
			return
		}
		refused := refusal.From(err)
		s.count(refused)
		status, known := statuses[refused.Code]
		if !known {
			status = http.StatusBadRequest
		}
		if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
			w.Header().Set("Retry-After", "2")
		}
		if r.ContentLength < 0 || r.ContentLength > maxBodyBytes {
			defer discardBodyAfterReply(w, r)()
		}
		_ = reply(w, status, map[string]*refusal.Error{"error": refused})
	})
}

// discardBodyAfterReply prepares to send a refusal at once and then discard the rest of the
// body. Hanging up on an upload turns the refusal into a proxy's 502.
func discardBodyAfterReply(w http.ResponseWriter, r *http.Request) (afterReply func()) {
	control := http.NewResponseController(w)
	_ = control.EnableFullDuplex()
	w.Header().Set("Connection", "close")
	return func() {
		_ = control.Flush()
		_, _ = io.CopyN(io.Discard, r.Body, maxDiscardBytes)
	}
}

func (s *Server) count(refused *refusal.Error) {
	s.Hub.Metrics.Refusals.WithLabelValues(refused.Reason).Inc()
}

func reply(w http.ResponseWriter, status int, body any) error {
	data, err := json.Marshal(body)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Content-Length", strconv.Itoa(len(data)))
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(data)
	return nil
}

func readBody(w http.ResponseWriter, r *http.Request, limit int) ([]byte, error) {
	tooLarge := refusal.TooLarge.At(limit >> 10)
	if r.ContentLength > int64(limit) {
		return nil, tooLarge
	}
	data, err := io.ReadAll(http.MaxBytesReader(w, r.Body, int64(limit)))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	} else if err != nil {
		return nil, refusal.Malformed.Because("the body was cut short")
	}
	return data, nil
}

func readJSON(w http.ResponseWriter, r *http.Request, into any) error {
	data, err := readBody(w, r, maxBodyBytes)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, into); err != nil {
		return refusal.FromJSON(err)
	}
	return nil
}
