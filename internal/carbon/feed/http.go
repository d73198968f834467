package feed

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"

	"github.com/longrein/longrein/internal/install/version"
)

// maxReplyBytes is many times the largest real reply, ENTSO-E's at about 1 MiB.
const maxReplyBytes = 16 << 20

// A feed's errors are worded to follow its title.
var (
	errSlow      = errors.New("did not answer in time")
	errEmpty     = errors.New("has no data for this region")
	errMalformed = errors.New("sent a reply that cannot be read")
)

// statusError is a reply that is not a success.
type statusError int

func (s statusError) Error() string {
	switch code := int(s); code {
	case http.StatusUnauthorized, http.StatusForbidden:
		return fmt.Sprintf("refused the credentials, or does not allow them this region (HTTP %d)", code)
	case http.StatusTooManyRequests:
		return "is limiting requests (HTTP 429)"
	default:
		return fmt.Sprintf("answered with HTTP %d", code)
	}
}

func newHTTPClient() *http.Client {
	return &http.Client{
		// Fetches are minutes apart, so no connection is worth keeping.
		Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true},
		// A redirect would carry the credentials to wherever it points.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// get returns the body of a successful reply.
func (c call) get(ctx context.Context, address string, query url.Values, header map[string]string) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, errors.New("has a base_url that cannot be used")
	}
	req.URL.RawQuery = query.Encode()
	req.Header.Set("User-Agent", "longrein/"+version.String())
	for name, value := range header {
		req.Header.Set(name, value)
	}
	resp, err := c.client.Do(req)
	if err != nil {
		return nil, unreachable(ctx, err)
	}
	defer resp.Body.Close()
	if resp.StatusCode >= http.StatusMultipleChoices {
		return nil, statusError(resp.StatusCode)
	}
	body, err := io.ReadAll(io.LimitReader(resp.Body, maxReplyBytes+1))
	switch {
	case err != nil:
		return nil, unreachable(ctx, err)
	case len(body) > maxReplyBytes:
		return nil, fmt.Errorf("sent a reply of over %d MiB", maxReplyBytes>>20)
	case len(body) == 0:
		return nil, errEmpty
	}
	return body, nil
}

// unreachable keeps only the causes that are known to quote neither the request
// nor the reply.
func unreachable(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return errSlow
	}
	if cause, ok := errors.AsType[*net.OpError](err); ok {
		return fmt.Errorf("cannot be reached (%w)", cause.Err)
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return errors.New("has a TLS certificate that this machine does not trust")
	}
	return errors.New("did not send a whole HTTP reply")
}
