package connlimit

import (
	"errors"
	"io"
	"net"
	"testing"
)

// connect returns both ends of a new connection.
func connect(t *testing.T, l *Listener) (far net.Conn, near *Conn) {
	t.Helper()
	far, err := net.Dial("tcp", l.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	accepted, err := l.Accept()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = far.Close(), accepted.Close() })
	return far, accepted.(*Conn)
}

func listen(t *testing.T, limit, share int) *Listener {
	t.Helper()
	inner, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = inner.Close() })
	return Listen(inner, limit, share)
}

func closed(c *Conn) bool {
	_, err := c.Write([]byte("x"))
	return errors.Is(err, net.ErrClosed)
}

func TestTheQuietestConnectionOfTheBusiestHostMakesWay(t *testing.T) {
	l := listen(t, 8, 8)
	var conns []*Conn
	for range 8 {
		_, c := connect(t, l)
		conns = append(conns, c)
	}
	if _, err := conns[0].Permit("w", "a", false); err != nil {
		t.Fatal(err)
	}
	conns[1].host = "another"
	conns[2].Serve()()
	connect(t, l)
	for i, c := range conns {
		if closed(c) != (i == 3) {
			t.Errorf("connection %d: closed is %v", i, closed(c))
		}
	}
}

func TestPermitsRunOutForWaitsThenForBriefRequestsThenForStops(t *testing.T) {
	_, c := connect(t, listen(t, 4096, 1024))
	fill := func(name string, stop bool) (lasting, brief int) {
		for {
			permit, err := c.Permit(name, name, stop)
			switch {
			case err != nil:
				return lasting, brief
			case permit.OverShare == nil:
				lasting++
			default:
				brief++
			}
		}
	}
	if lasting, brief := fill("a", false); lasting != 1024 || brief != headroom {
		t.Errorf("got %d and %d permits", lasting, brief)
	}
	if _, stops := fill("a", true); stops != headroom {
		t.Errorf("got %d permits for stops", stops)
	}
	for _, name := range []string{"b", "c", "d", "e"} {
		if lasting, _ := fill(name, false); lasting == 0 {
			t.Errorf("%s was kept out", name)
		}
	}
}

func TestEndlessHeadsShareOneLimit(t *testing.T) {
	l := listen(t, 8, 8)
	send := func(bytes int64, serving bool) *Conn {
		far, near := connect(t, l)
		if serving {
			near.Serve()
		}
		go func() { _, _ = far.Write(make([]byte, bytes)) }()
		_, _ = io.CopyN(io.Discard, near, bytes)
		return near
	}
	body, long := send(2*maxHeadBytes, true), send(maxHeadBytes, false)
	short := send(100, false)
	if closed(body) || !closed(long) || closed(short) {
		t.Errorf("closed: a body %v, a long head %v, a short head %v", closed(body), closed(long), closed(short))
	}
}
