package guard

import (
	"net/netip"
	"testing"
)

// The guard is called as a function here. Nothing is dialled.
func TestGuardJudgesAddresses(t *testing.T) {
	check := Guard(nil).Control("example.com:8443")
	for public, addresses := range map[bool][]string{
		true: {"93.184.215.14", "172.32.0.1", "2606:2800:21f:cb07::1"},
		false: {
			"127.0.0.1", "127.9.9.9", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "224.0.0.1",
			"255.255.255.255", "::", "::1", "fe80::1", "fe80::1%eth0", "fd00::1", "::ffff:127.0.0.1", "64:ff9b::7f00:1", "2002:7f00:1::",
		},
	} {
		for _, text := range addresses {
			address, network := netip.MustParseAddr(text), "tcp6"
			if address.Is4() {
				network = "tcp4"
			}
			if err := check(network, netip.AddrPortFrom(address, 8443).String(), nil); (err == nil) != public {
				t.Errorf("%s: got %v; public is %v", text, err, public)
			}
		}
	}
}

func TestGuardAllowsOnlyTheHostsNamed(t *testing.T) {
	g := Guard{" Wiki.Internal ", "localhost:8080", "::1", "[fd00::2]:81", "bücher.internal", ""}
	for hostPort, want := range map[string]bool{
		"wiki.internal:443": true, "WIKI.internal.:81": true, "localhost:8080": true, "[::1]:80": true, "[fd00:0::2]:81": true,
		"xn--bcher-kva.internal:80": true,
		"localhost:8081":            false, "a.wiki.internal:443": false, "wiki.internal.example:443": false, "127.0.0.1:8080": false, ":80": false,
	} {
		if got := g.allows(hostPort); got != want {
			t.Errorf("allows(%q) = %v", hostPort, got)
		}
	}
}

// These are all written as addresses, so nothing is looked up.
func TestCheckAheadOfTime(t *testing.T) {
	for hostPort, passes := range map[string]bool{"93.184.215.14:443": true, "127.0.0.1:81": true, "127.0.0.1:80": false, "[::1]:80": false, "10.0.0.1:443": false} {
		if err := (Guard{"127.0.0.1:81"}).Check(t.Context(), hostPort); (err == nil) != passes {
			t.Errorf("%s: got %v", hostPort, err)
		}
	}
}
