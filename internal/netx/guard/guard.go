// Package guard keeps a connection to an address that a caller chose away from private networks.
package guard

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"unicode"

	"code.dny.dev/ssrf"
	"golang.org/x/net/idna"
)

// ErrNotPublic refuses a private, loopback or link-local address.
var ErrNotPublic = errors.New("the address is not public")

// Guard is the hosts that may have addresses that are not public. Each is a name or
// an address as a URL has it, with a port to allow only that one.
type Guard []string

// Control is a [net.Dialer.Control]. It has the last word on a connection, once a name has become an address.
type Control = func(network, address string, conn syscall.RawConn) error

// Control judges the very address that is about to be dialled, so a name that
// resolves differently the second time gains nothing. It is nil for a host that is allowed.
func (g Guard) Control(hostPort string) Control {
	if g.allows(hostPort) {
		return nil
	}
	public := ssrf.New(ssrf.WithAnyPort())
	return func(network, address string, conn syscall.RawConn) error {
		if public.Safe(network, address, conn) != nil {
			return ErrNotPublic
		}
		return nil
	}
}

// Check refuses ahead of time a host that has only addresses which [Guard.Control] would refuse.
// A name that cannot be looked up passes.
func (g Guard) Check(ctx context.Context, hostPort string) error {
	if public, private := g.lookUp(ctx, hostPort); private && !public {
		return ErrNotPublic
	}
	return nil
}

// CheckForProxy is for a connection that a proxy makes, to whichever address it likes. So one that is not public is enough to refuse.
// A name that cannot be looked up passes, since the proxy may know it.
func (g Guard) CheckForProxy(ctx context.Context, hostPort string) error {
	if host, _ := SplitHost(hostPort); isDisguised(host) && !g.allows(hostPort) {
		return ErrNotPublic
	}
	if _, private := g.lookUp(ctx, hostPort); private {
		return ErrNotPublic
	}
	return nil
}

// lookUp reports whether a host has an address that may be dialled, and whether it has one that may not.
func (g Guard) lookUp(ctx context.Context, hostPort string) (public, private bool) {
	control := g.Control(hostPort)
	if control == nil {
		return true, false
	}
	host, _ := SplitHost(hostPort)
	addresses, _ := net.DefaultResolver.LookupNetIP(ctx, "ip", host)
	for _, address := range addresses {
		network := "tcp6"
		if address.Unmap().Is4() {
			network = "tcp4"
		}
		refused := control(network, netip.AddrPortFrom(address.Unmap(), 1).String(), nil) != nil
		public, private = public || !refused, private || refused
	}
	return public, private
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

func (g Guard) allows(hostPort string) bool {
	host, port := SplitHost(hostPort)
	return slices.ContainsFunc(g, func(entry string) bool {
		allowedHost, allowedPort := SplitHost(entry)
		return allowedHost != "" && allowedHost == host && (allowedPort == "" || allowedPort == port)
	})
}

// SplitHost gives a host in one spelling, and its port if it has one.
func SplitHost(text string) (host, port string) {
	text = strings.TrimSpace(text)
	host, port, err := net.SplitHostPort(text)
	if err != nil {
		host = strings.Trim(text, "[]")
	}
	if address, err := netip.ParseAddr(host); err == nil {
		return address.String(), port
	}
	return strings.TrimSuffix(ASCIIHost(host), "."), port
}

// ASCIIHost spells a host as it is dialled.
func ASCIIHost(host string) string {
	if strings.ContainsFunc(host, func(r rune) bool { return r > unicode.MaxASCII }) {
		if ascii, err := idna.Lookup.ToASCII(host); err == nil && ascii != "" {
			return ascii
		}
	}
	return strings.ToLower(host)
}
