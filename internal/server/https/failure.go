package https

import (
	"cmp"
	"context"
	"crypto/x509"
	"errors"
	"log/slog"
	"net/url"

	"github.com/mholt/acmez/v3/acme"
	"go.uber.org/zap/zapcore"
)

// failureLog turns certmagic's log into one line for each failed attempt.
type failureLog struct{ log *slog.Logger }

func (failureLog) Enabled(level zapcore.Level) bool    { return level >= zapcore.ErrorLevel }
func (f failureLog) With([]zapcore.Field) zapcore.Core { return f }
func (failureLog) Sync() error                         { return nil }

func (f failureLog) Check(entry zapcore.Entry, checked *zapcore.CheckedEntry) *zapcore.CheckedEntry {
	// certmagic ends each failed attempt with one of these. Its other errors repeat them.
	if entry.Message == "will retry" || entry.Message == "job failed" {
		return checked.AddCore(entry, f)
	}
	return checked
}

func (f failureLog) Write(_ zapcore.Entry, fields []zapcore.Field) error {
	for _, field := range fields {
		if err, ok := field.Interface.(error); ok && !errors.Is(err, context.Canceled) {
			f.log.Error("could not get a certificate", "cause", likelyCause(err), "error", err)
		}
	}
	return nil
}

// Authorities differ in which of four types they give when nobody answers, or another server does.
const notReached = "the authority did not reach this server: point the domain's A and AAAA records at this machine, " +
	"and open ports 80 and 443 in the firewall and the router, with no proxy in between"

var causes = map[string]string{
	acme.ProblemTypeConnection:         notReached,
	acme.ProblemTypeUnauthorized:       notReached,
	acme.ProblemTypeIncorrectResponse:  notReached,
	acme.ProblemTypeTLS:                notReached,
	acme.ProblemTypeDNS:                "the domain has no address: give it an A record with this machine's public address",
	acme.ProblemTypeCAA:                "the domain's CAA record forbids this authority",
	acme.ProblemTypeRateLimited:        "the authority has been asked too often: wait, and keep the data folder between starts",
	acme.ProblemTypeRejectedIdentifier: "the authority does not certify this name: check --domain",
}

func likelyCause(err error) string {
	if problem, ok := errors.AsType[acme.Problem](err); ok {
		return cmp.Or(causes[problem.Type], "the authority refused: "+problem.Detail)
	}
	if _, ok := errors.AsType[x509.UnknownAuthorityError](err); ok {
		return "this machine does not trust the authority: install its root certificate"
	}
	if _, ok := errors.AsType[*url.Error](err); ok {
		return "this machine cannot reach the authority: check its network, and any --acme-url"
	}
	return "the data folder cannot be written, or --acme-url is not an ACME directory"
}
