package fetch

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
)

// connections returns those of one [Get]. The guard judges each as it is dialled or, since a proxy dials by itself, each request beforehand.
func (o Options) connections(ctx context.Context) *connections {
	allowed := guard(o.AllowHosts)
	if o.Proxy == nil {
		return newConnections(ctx, allowed.control)
	}
	conns := newConnections(ctx, nil)
	conns.transport.Proxy = func(request *http.Request) (*url.URL, error) {
		return o.Proxy, checkAhead(ctx, allowed, request.URL)
	}
	conns.transport.OnProxyConnectResponse = func(_ context.Context, _ *url.URL, request *http.Request, response *http.Response) error {
		if response.StatusCode == http.StatusOK {
			return nil
		}
		return proxyRefusal(response.StatusCode, request.Host)
	}
	return conns
}

// checkAhead refuses a host with any address that is not public. A name that cannot be looked up here passes: the proxy may know it.
func checkAhead(ctx context.Context, allowed guard, target *url.URL) error {
	port := cmp.Or(target.Port(), map[string]string{"http": "80", "https": "443"}[target.Scheme])
	hostPort := net.JoinHostPort(target.Hostname(), port)
	control := allowed.control(hostPort)
	if control == nil {
		return nil
	}
	host, _ := splitHost(hostPort)
	if isDisguised(host) {
		return errNotPublic
	}
	addresses, _ := net.DefaultResolver.LookupNetIP(ctx, "ip", host)
	for _, address := range addresses {
		network := "tcp6"
		if address.Unmap().Is4() {
			network = "tcp4"
		}
		if err := control(network, netip.AddrPortFrom(address.Unmap(), 1).String(), nil); err != nil {
			return err
		}
	}
	return nil
}

// isDisguised reports whether a proxy may take a host for an address, though a lookup here does not: 127.1, 0x7f000001 or app.localhost.
func isDisguised(host string) bool {
	if _, err := netip.ParseAddr(host); err == nil {
		return false
	}
	last := host[strings.LastIndexByte(host, '.')+1:]
	_, err := strconv.ParseUint(last, 0, 64)
	return err == nil || last == "localhost"
}

func proxyRefusal(status int, host string) error {
	failure := fail(CodeUnreachable, "The proxy did not connect to %s (HTTP %d). Check the address, and the setting context.proxy.", host, status)
	if isOutage(status) {
		return &Transient{Failure: failure}
	}
	return failure
}
