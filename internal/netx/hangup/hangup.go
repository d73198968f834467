// Package hangup makes the closing of a connection something that a stop can rely on.
package hangup

import (
	"net"
	"sync"
	"time"
)

// Conn is a connection whose far end has been told by the time that Close returns.
type Conn struct {
	net.Conn
	close  func() error
	closed chan struct{}
}

// Wrap takes over a connection that has just been dialled.
func Wrap(conn net.Conn) *Conn {
	c := &Conn{Conn: conn, closed: make(chan struct{})}
	c.close = sync.OnceValue(func() error {
		defer close(c.closed)
		if tcp, ok := conn.(*net.TCPConn); ok { // None can fail unless it has ended already.
			_ = tcp.SetDeadline(time.Unix(1, 0)) // A reply that the far end now cuts short must not pass for whole.
			_ = tcp.SetLinger(0)                 // What has not left yet never does.
			_ = tcp.CloseWrite()                 // A child that is being started has a copy of the descriptor until its exec.
		}
		return conn.Close()
	})
	return c
}

// Close implements [net.Conn].
func (c *Conn) Close() error { return c.close() }

// Closed is closed once the connection is.
func (c *Conn) Closed() <-chan struct{} { return c.closed }
