package wire

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// serverTransport sends each request to a server, with a key.
type serverTransport struct {
	*http.Transport

	base *url.URL
	key  string
}

// ServerTransport returns the transport to a team's server. It follows
// no redirect, so the key goes nowhere else.
func ServerTransport(serverURL, key string) (http.RoundTripper, error) {
	// Neither is quoted in an error: they are easily swapped.
	base, err := url.Parse(strings.TrimSuffix(strings.TrimRight(strings.TrimSpace(serverURL), "/"), "/mcp"))
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Host == "" || base.User != nil || base.RawQuery != "" {
		return nil, errors.New(EnvURL + " must be an http or https URL with no password or query, such as https://longrein.example.com:7420")
	}
	key = strings.TrimSpace(key)
	if strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return nil, errors.New(EnvAPIKey + " holds a space, a line break or another character that no key has")
	}
	inner := http.DefaultTransport.(*http.Transport).Clone()
	// The server must not be the first to drop a connection: a POST cannot be sent twice.
	inner.MaxIdleConnsPerHost, inner.IdleConnTimeout = 64, 30*time.Second
	return &serverTransport{inner, base, key}, nil
}

func (t *serverTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	u := req.URL
	u.Scheme, u.Host, req.Host = t.base.Scheme, t.base.Host, ""
	u.Path, u.RawPath = t.base.Path+u.Path, t.base.EscapedPath()+u.EscapedPath()
	if t.key != "" {
		req.Header.Set("Authorization", "Bearer "+t.key)
	}
	resp, err := t.Transport.RoundTrip(req)
	if err != nil {
		err = fmt.Errorf("reach the server at %s: %w", t.base, err)
	}
	return resp, err
}
