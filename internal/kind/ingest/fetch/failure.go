package fetch

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/netx/guard"
	"github.com/longrein/longrein/internal/netx/retryafter"
)

// The codes with which [Get] fails.
const (
	CodeUnsupportedInput = "unsupported_input"  // not an address that can be fetched
	CodeAddressRefused   = "address_refused"    // a private, loopback or link-local address
	CodeUnreachable      = "source_unreachable" // no such host, no connection, or a certificate that is not trusted
	CodeNotFound         = "source_not_found"   // 404 or 410
	CodeUnavailable      = "source_unavailable" // 408, 429 or 5xx
	CodeRejected         = "source_rejected"    // any other status
	CodeRedirectLoop     = "redirect_loop"
	CodeBadRedirect      = "bad_redirect"   // to another scheme, or with a password
	CodeTimeout          = "source_timeout" // the server fell silent
	CodeEndless          = "endless_reply"  // the server kept sending, too slowly to finish
	CodeBrokenReply      = "broken_reply"   // cut short, or not HTTP
	CodeTooLarge         = "source_too_large"
	CodeUnpacksTooLarge  = "unpacks_too_large"
)

const sendTheFile = "If a browser can open it, save it and send the file."

// Transient is a failure that another try may not meet.
type Transient struct {
	Failure    *api.Failure
	RetryAfter time.Duration // 0 unless the server asked for a wait; at most a day
}

func (t *Transient) Error() string { return t.Failure.Message }

// Unwrap returns the failure.
func (t *Transient) Unwrap() error { return t.Failure }

func fail(code, format string, args ...any) *api.Failure {
	return &api.Failure{Code: code, Message: fmt.Sprintf(format, args...)}
}

// refusal explains a status that is not a success.
func refusal(response *http.Response, host string) error {
	switch status := response.StatusCode; {
	case isGone(status):
		return fail(CodeNotFound, "%s has nothing at that address (HTTP %d). Check the address.", host, status)
	case isOutage(status):
		return &Transient{fail(CodeUnavailable, "%s is busy or out of order (HTTP %d). Try again later.", host, status), retryafter.Read(response.Header, time.Now())}
	default:
		return fail(CodeRejected, "%s would not give the document (HTTP %d). %s", host, status, sendTheFile)
	}
}

func isGone(status int) bool { return status == http.StatusNotFound || status == http.StatusGone }

func isOutage(status int) bool {
	return status == http.StatusRequestTimeout || status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
}

// explain words an error afresh, since net/http's own words quote the address
// and parts of the reply.
func explain(err error, host string) error {
	if transient, ok := errors.AsType[*Transient](err); ok {
		return transient
	}
	if failure, ok := errors.AsType[*api.Failure](err); ok {
		return failure
	}
	op, _ := errors.AsType[*net.OpError](err)
	switch {
	case op != nil && (op.Op == "proxyconnect" || op.Op == "socks connect"):
		return &Transient{Failure: fail(CodeUnreachable, "The proxy cannot be reached, or did not connect to %s. Check the setting context.proxy.", host)}
	case errors.Is(err, guard.ErrNotPublic):
		name, _ := guard.SplitHost(host)
		return fail(CodeAddressRefused, "%s is a private, loopback or link-local address, which longrein does not fetch. To allow it, add %s to the setting context.allow_hosts.", host, name)
	case errors.Is(err, errStalled):
		return &Transient{Failure: fail(CodeTimeout, "%s did not answer in time. Try again later.", host)}
	case errors.Is(err, errEndless):
		return fail(CodeEndless, "The reply from %s does not end, or comes too slowly to finish. If it is a document and not a stream, save it and send the file.", host)
	}
	why, lasting := whyUnreachable(err)
	switch {
	case why == "":
		return &Transient{Failure: fail(CodeBrokenReply, "The reply from %s broke off or could not be read. Try again later.", host)}
	case lasting:
		return fail(CodeUnreachable, "%s cannot be reached: %s. Check the address.", host, why)
	default:
		return &Transient{Failure: fail(CodeUnreachable, "%s cannot be reached: %s. Check the address and the network.", host, why)}
	}
}

// whyUnreachable says why no request was sent, or "" if one may have been.
func whyUnreachable(err error) (why string, lasting bool) {
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		if lookup.IsNotFound {
			return "no host has that name", true
		}
		return "its name could not be looked up", false
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return "this machine does not trust its TLS certificate", true
	}
	if _, ok := errors.AsType[tls.RecordHeaderError](err); ok || errors.Is(err, http.ErrSchemeMismatch) {
		return "it does not speak https on that port", true
	}
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "dial" {
		return op.Err.Error(), false
	}
	return "", false
}
