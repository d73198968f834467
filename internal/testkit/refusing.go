package testkit

import (
	"net"
	"testing"
)

// RefusingURL returns an address on loopback that refuses connections until the test ends.
// The port of a closed server may go to another, so this is that of a connection's own end.
func RefusingURL(tb testing.TB) string {
	tb.Helper()
	listener := Must(net.Listen("tcp", "127.0.0.1:0"))
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}}
	conn := Must(dialer.DialContext(tb.Context(), "tcp", listener.Addr().String()))
	tb.Cleanup(func() {
		_ = conn.Close()
		_ = listener.Close()
	})
	return "http://" + conn.LocalAddr().String()
}
