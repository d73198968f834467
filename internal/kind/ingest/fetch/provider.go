package fetch

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/longrein/longrein/internal/netx/retryafter"
)

// The codes with which a call to a provider fails, besides [CodeUnsupportedInput].
const (
	CodeRecordingUnavailable = "recording_unavailable"     // 404 or 410
	CodeProviderOutage       = "provider_outage"           // 408, 429, 5xx, a timeout or no connection
	CodeProviderRejected     = "provider_rejected"         // any other status, or settings that cannot work
	CodeProviderInvalid      = "provider_response_invalid" // a reply of the wrong shape
)

const (
	providerTimeout = 20 * time.Second
	maxReplyBytes   = 4 << 20
)

// Provider is an API at an address from the settings. That address is trusted,
// so it may be private, and the proxy variables apply.
type Provider struct {
	Name    string
	Setting string // the one that holds the address
	// Before, if set, runs before each request. Its error is returned as it is,
	// and the request is not sent.
	Before  func(context.Context) error
	Timeout time.Duration // for one request, not counting Before; 0 for 20 seconds
}

// Request is a GET, or a POST if it has a form.
type Request struct {
	URL, Authorization, Form string
}

// Reply is a provider's answer, of any status.
type Reply struct {
	Status int
	Header http.Header
	Body   []byte
}

// Call sends exactly one request. It follows no redirect, which would carry the
// credentials away.
func (p Provider) Call(parent context.Context, r Request) (Reply, error) {
	request, err := p.prepare(r)
	if err != nil {
		return Reply{}, err
	}
	if p.Before != nil {
		if err := p.Before(parent); err != nil {
			return Reply{}, err
		}
	}
	ctx, cancel := context.WithTimeout(parent, cmp.Or(p.Timeout, providerTimeout))
	defer cancel()
	conns := newConnections(ctx, nil)
	defer conns.closeAll()
	conns.transport.Proxy = http.ProxyFromEnvironment

	response, err := conns.transport.RoundTrip(request.WithContext(ctx))
	if err == nil {
		defer response.Body.Close()
		reply := Reply{Status: response.StatusCode, Header: response.Header}
		reply.Body, err = readBody(response, io.Discard, maxReplyBytes)
		if err == nil {
			return reply, nil
		}
	}
	switch why, lasting := whyUnreachable(err); {
	case parent.Err() != nil:
		return Reply{}, context.Cause(parent)
	case ctx.Err() != nil:
		return Reply{}, &Transient{Failure: fail(CodeProviderOutage, "%s did not answer in time. Try again later.", p.Name)}
	case errors.Is(err, errTooLarge):
		return Reply{}, p.Invalid("it is far too large")
	case why == "":
		return Reply{}, &Transient{Failure: fail(CodeProviderOutage, "The reply from %s broke off. Try again later.", p.Name)}
	case lasting:
		return Reply{}, fail(CodeProviderOutage, "%s cannot be reached: %s. Check the network and the setting %s.", p.Name, why, p.Setting)
	default:
		return Reply{}, &Transient{Failure: fail(CodeProviderOutage, "%s cannot be reached: %s. Check the network and the setting %s.", p.Name, why, p.Setting)}
	}
}

func (p Provider) prepare(r Request) (*http.Request, error) {
	method := http.MethodGet
	if r.Form != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequest(method, r.URL, strings.NewReader(r.Form))
	if err != nil || !isWeb(request.URL) {
		return nil, fail(CodeProviderRejected, "The setting %s is not an http or https address. Mend it with \"longrein config set\".", p.Setting)
	}
	request.Header.Set("Accept", "application/json")
	request.Header.Set("User-Agent", userAgent())
	if r.Authorization != "" {
		request.Header.Set("Authorization", r.Authorization)
	}
	if r.Form != "" {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	return request, nil
}

// Gone reports whether the provider has nothing at the address.
func (r Reply) Gone() bool { return isGone(r.Status) }

// Refusal is the failure for a status that the caller has no better words for.
func (p Provider) Refusal(r Reply) error {
	if isOutage(r.Status) {
		return &Transient{fail(CodeProviderOutage, "%s is busy or out of order (HTTP %d). Try again later.", p.Name, r.Status), retryafter.Read(r.Header, time.Now())}
	}
	return fail(CodeProviderRejected, "%s refused the request (HTTP %d). Check the setting %s.", p.Name, r.Status, p.Setting)
}

// Invalid is the failure for a reply that cannot be used.
func (p Provider) Invalid(why string) error {
	return fail(CodeProviderInvalid, "The reply from %s cannot be used: %s. If other requests fail too, check the setting %s.", p.Name, why, p.Setting)
}

// Decode reads a reply's JSON. It refuses bytes that are not UTF-8, so that the
// reply can be stored as text.
func Decode(body []byte, into any) error {
	if !utf8.Valid(body) {
		return errors.New("the reply is not UTF-8")
	}
	return json.Unmarshal(body, into)
}
