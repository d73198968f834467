package notify

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/install/version"
	"github.com/longrein/longrein/internal/netx/guard"
	"github.com/longrein/longrein/internal/netx/retryafter"
)

const (
	maxHeaderBytes = 64 << 10
	// longestWait bounds what a target's Retry-After can hold up.
	longestWait = time.Hour
)

// post sends a notice to a URL. It follows no redirect, and reads nothing of the reply but its head.
func (f *Notify) post(ctx context.Context, t *target, id string, notice api.Notice) (*failure, error) {
	body, header, err := encode(t, id, notice, time.Now())
	if err != nil {
		return nil, err
	}
	transport, err := f.transport(t)
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, t.def.URL, bytes.NewReader(body))
	if err != nil {
		return &failure{why: "its URL cannot be used; add it again"}, nil // The error holds the URL.
	}
	request.Header = header
	request.Header.Set("User-Agent", "longrein/"+version.String())
	client := http.Client{Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	if err != nil {
		return &failure{why: f.explain(t, err)}, nil
	}
	defer response.Body.Close()
	return judge(response), nil
}

// transport holds a target that a key added to the guard. A proxy would dial past that.
func (f *Notify) transport(t *target) (*http.Transport, error) {
	transport := &http.Transport{DisableKeepAlives: true, MaxResponseHeaderBytes: maxHeaderBytes, TLSHandshakeTimeout: f.opts.Timeout}
	if t.def.Owner.Key == "" {
		transport.Proxy = http.ProxyFromEnvironment
		return transport, nil
	}
	allowed, err := f.opts.Guard()
	transport.DialContext = func(ctx context.Context, network, hostPort string) (net.Conn, error) {
		dialer := net.Dialer{Control: allowed.Control(hostPort), Timeout: f.opts.Timeout}
		return dialer.DialContext(ctx, network, hostPort)
	}
	return transport, err
}

func judge(response *http.Response) *failure {
	status := response.StatusCode
	why := fmt.Sprintf("it answered %d %s", status, http.StatusText(status))
	switch {
	case status/100 == 2:
		return nil
	case status/100 == 3:
		return &failure{why: why + ", and no redirect is followed; add the address that it leads to"}
	case status == http.StatusGone:
		return &failure{why: why + ", so it gets no more notices until a test arrives", gone: true}
	case status == http.StatusBadRequest:
		return &failure{why: why + "; check its format"}
	}
	wait := retryafter.Read(response.Header, time.Now())
	if wait > 0 {
		wait = min(max(wait, time.Second), longestWait)
	}
	return &failure{why: why, wait: wait}
}

// explain words an error afresh, since net/http's own words quote the URL and parts of the reply.
func (f *Notify) explain(t *target, err error) string {
	_, noName := errors.AsType[*net.DNSError](err)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	op, _ := errors.AsType[*net.OpError](err)
	switch {
	case errors.Is(err, guard.ErrNotPublic):
		return notPublic(t)
	case noName:
		return "its name could not be looked up"
	case untrusted:
		return "this machine does not trust its TLS certificate"
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Sprintf("it did not answer within %s", f.opts.Timeout)
	case op != nil && op.Op == "dial":
		return "it cannot be reached: " + op.Err.Error()
	}
	return "its reply broke off or could not be read"
}

func notPublic(t *target) string {
	return t.def.Where + " is a private, loopback or link-local address, to which a key may not send notices. The server's operator can add it to context.allow_hosts"
}
