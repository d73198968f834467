// Package hangup makes the closing of a connection something that a stop can rely on.
package hangup

import (
	"net"
	"sync"
	"sync/atomic"
)

// Conn is a connection whose far end has been told by the time that Close returns.
type Conn struct {
	net.Conn
	close   func() error
	closing atomic.Bool
	closed  chan struct{}
}

// Wrap takes over a connection that has just been dialled.
func Wrap(conn net.Conn) *Conn {
	c := &Conn{Conn: conn, closed: make(chan struct{})}
	c.close = sync.OnceValue(func() error {
		defer close(c.closed)
		c.closing.Store(true)
		if tcp, ok := conn.(*net.TCPConn); ok { // Neither can fail unless it has ended already.
			_ = tcp.SetLinger(0) // What has not left yet never does.
			_ = tcp.CloseWrite() // A child that is being started has a copy of the descriptor until its exec.
		}
		return conn.Close()
	})
	return c
}

// Read gives nothing that arrives once Close has begun. The far end may answer the hang-up by
// ending its reply in good order, and a reply that was cut short must not pass for whole.
func (c *Conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if c.closing.Load() {
		return 0, net.ErrClosed
	}
	return n, err
}

// Close implements [net.Conn].
func (c *Conn) Close() error { return c.close() }

// Closed is closed once the connection is.
func (c *Conn) Closed() <-chan struct{} { return c.closed }
