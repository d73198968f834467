package fetch

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"net/url"

	"github.com/longrein/longrein/internal/netx/guard"
)

// connections returns those of one [Get]. The guard judges each as it is dialled or, since a proxy dials by itself, each request beforehand.
func (o Options) connections(ctx context.Context) *connections {
	allowed := guard.Guard(o.AllowHosts)
	if o.Proxy == nil {
		return newConnections(ctx, allowed.Control)
	}
	conns := newConnections(ctx, nil)
	conns.transport.Proxy = func(request *http.Request) (*url.URL, error) {
		port := cmp.Or(request.URL.Port(), map[string]string{"http": "80", "https": "443"}[request.URL.Scheme])
		return o.Proxy, allowed.CheckForProxy(ctx, net.JoinHostPort(request.URL.Hostname(), port))
	}
	conns.transport.OnProxyConnectResponse = func(_ context.Context, _ *url.URL, request *http.Request, response *http.Response) error {
		if response.StatusCode == http.StatusOK {
			return nil
		}
		return proxyRefusal(response.StatusCode, request.Host)
	}
	return conns
}

func proxyRefusal(status int, host string) error {
	failure := fail(CodeUnreachable, "The proxy did not connect to %s (HTTP %d). Check the address, and the setting context.proxy.", host, status)
	if isOutage(status) {
		return &Transient{Failure: failure}
	}
	return failure
}
