// Package client is the Go client of a longrein daemon.
//
// A call that the daemon refuses returns an [*api.Error]. Cancelling a call's
// context ends only the call: it never stops a task.
package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/install/home"
	"github.com/longrein/longrein/internal/wire"
)

// ErrNoDaemon is in the chain of an error when no daemon runs in the home.
var ErrNoDaemon = errors.New("no daemon is running")

const maxRefusalBytes = 1 << 20

// Options configures a [Client]. The zero value reaches the daemon that the
// longrein command would.
type Options struct {
	// Home is the daemon's directory: $LONGREIN_HOME or ~/.longrein by default.
	Home string
	// URL names a team's server to use instead, and APIKey is the key for it. Unless
	// Home or Transport is set, they default to $LONGREIN_URL and $LONGREIN_API_KEY.
	URL, APIKey string
	// Organization is the name or id of one to work in, with $LONGREIN_ORG as its default in the same way.
	Organization string
	// Transport, if set, carries the requests in place of the socket or the server.
	Transport http.RoundTripper
	// AsModel says that a model chooses the calls, which gives them fewer rights.
	AsModel bool
}

// Client calls one daemon. It is safe for concurrent use.
type Client struct {
	transport     http.RoundTripper
	asModel       bool
	conversation  string
	organization  string
	insideTask    string
	insideCommand string
}

// New returns a client. It does not connect, and never starts a daemon.
func New(opts Options) (c *Client, err error) {
	if opts.Home == "" && opts.Transport == nil {
		opts.URL, opts.APIKey = cmp.Or(opts.URL, os.Getenv(wire.EnvURL)), cmp.Or(opts.APIKey, os.Getenv(wire.EnvAPIKey))
		opts.Organization = cmp.Or(opts.Organization, os.Getenv(wire.EnvOrganization))
	}
	if opts.Transport == nil && opts.URL != "" {
		opts.Transport, err = wire.ServerTransport(opts.URL, opts.APIKey)
		if err != nil {
			return nil, err
		}
	}
	if opts.Transport == nil {
		dir := home.Dir(opts.Home)
		if dir == "" {
			dir, err = home.Find()
			if err != nil {
				return nil, err
			}
		}
		opts.Transport = &http.Transport{
			MaxIdleConnsPerHost: 64,
			DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
				conn, err := dir.Dial(ctx)
				if home.Vacant(err) {
					err = fmt.Errorf("%w in %s", ErrNoDaemon, dir)
				}
				return conn, err
			},
		}
	}
	return &Client{
		transport: opts.Transport, asModel: opts.AsModel, organization: opts.Organization,
		insideTask: os.Getenv(wire.EnvInsideTask), insideCommand: strings.TrimSpace(os.Getenv(wire.EnvTaskID)),
	}, nil
}

// In returns a client that works in the organization with this name or id.
func (c *Client) In(organization string) *Client {
	scoped := *c
	scoped.organization = organization
	return &scoped
}

// For returns a client whose replies a host conversation will see. When one of
// its waits or stops returns a task of that conversation, the task's result
// counts as delivered.
func (c *Client) For(conversation string) *Client {
	scoped := *c
	scoped.conversation = conversation
	return &scoped
}

// Close lets go of the client's idle connections.
func (c *Client) Close() {
	(&http.Client{Transport: c.transport}).CloseIdleConnections()
}

// call sends in, unless it is nil, and decodes the reply into an Out.
func call[Out any](ctx context.Context, c *Client, method, path string, in any) (Out, error) {
	out, _, err := callForStatus[Out](ctx, c, method, path, in)
	return out, err
}

func callForStatus[Out any](ctx context.Context, c *Client, method, path string, in any) (out Out, status int, err error) {
	req, err := c.newRequest(ctx, method, path, in)
	if err != nil {
		return out, 0, err
	}
	resp, err := c.send(req)
	if err != nil {
		return out, 0, err
	}
	defer resp.Body.Close()
	data, err := io.ReadAll(resp.Body)
	if err == nil {
		err = json.Unmarshal(data, &out)
	}
	if err != nil {
		return out, 0, fmt.Errorf("read the daemon's reply: %w", err)
	}
	return out, resp.StatusCode, nil
}

func (c *Client) newRequest(ctx context.Context, method, path string, in any) (*http.Request, error) {
	var body io.Reader
	if in != nil {
		data, err := json.Marshal(in)
		if err != nil {
			return nil, fmt.Errorf("encode the request: %w", err)
		}
		body = bytes.NewReader(data)
	}
	req, err := http.NewRequestWithContext(ctx, method, "http://longrein"+path, body)
	if err != nil {
		return nil, err
	}
	req.Header.Set("Content-Type", "application/json")
	if c.organization != "" {
		values := req.URL.Query()
		values.Set(wire.OrganizationParam, c.organization)
		req.URL.RawQuery = values.Encode()
	}
	if c.asModel {
		req.Header.Set(wire.CallerHeader, wire.CallerModel)
	}
	if c.conversation != "" {
		req.Header.Set(wire.ConversationHeader, url.QueryEscape(c.conversation))
	}
	if c.insideTask != "" {
		req.Header.Set(wire.InsideHeader, url.QueryEscape(c.insideTask))
	}
	if c.insideCommand != "" {
		req.Header.Set(wire.CommandHeader, url.QueryEscape(c.insideCommand))
	}
	return req, nil
}

// send returns only a reply that is a success.
func (c *Client) send(req *http.Request) (*http.Response, error) {
	resp, err := c.transport.RoundTrip(req)
	if err != nil || resp.StatusCode < http.StatusMultipleChoices {
		return resp, err
	}
	defer resp.Body.Close()
	refusal := new(api.Error)
	body, _ := io.ReadAll(io.LimitReader(resp.Body, maxRefusalBytes)) // The status says enough without it.
	switch {
	case json.Unmarshal(body, refusal) == nil && refusal.Code != "":
		return nil, refusal
	case resp.StatusCode == http.StatusBadRequest && bytes.Contains(body, []byte("HTTPS")): // as Go's server and nginx say it
		return nil, errors.New("the server speaks TLS on that port; begin " + wire.EnvURL + " with https://")
	}
	return nil, fmt.Errorf("the reply to %s %s was %s, which longrein does not send", req.Method, req.URL.Path, resp.Status)
}

func taskPath(id, action string) string { return "/api/tasks/" + segment(id) + action }

// segment keeps whatever was given as an id inside one segment of a path.
func segment(id string) string {
	if id == "" || id == "." || id == ".." {
		id = " " + id
	}
	return url.PathEscape(id)
}

// query encodes pairs of names and values, less those with a zero value.
func query(pairs ...any) string {
	values := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		switch value := pairs[i+1]; value {
		case "", 0, int64(0), 0.0, false:
		default:
			values.Set(fmt.Sprint(pairs[i]), fmt.Sprint(value))
		}
	}
	return "?" + values.Encode()
}
