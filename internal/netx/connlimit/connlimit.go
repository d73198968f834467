// Package connlimit shares out a server's connections.
//
// A connection has a permit while it serves a request of a known caller, and each
// workspace has a share of the permits. Any other connection, idle or yet to show a
// key, is closed when its place is needed. A new one is therefore always accepted.
package connlimit

import (
	"context"
	"crypto/tls"
	"net"
	"sync"
)

// maxHeadBytes bounds what all connections have sent of requests that are not
// served yet. Headers can take twenty times their size once they are parsed.
const maxHeadBytes = 6 << 20

// Listener keeps the connections that it accepts within a limit.
type Listener struct {
	net.Listener

	limit, share int

	mu         sync.Mutex
	conns      map[*Conn]bool
	clock      int64 // orders the moments at which connections were last active
	headBytes  int
	permits    int
	workspaces map[string]int // permits, by id
	accounts   map[string]int // permits, by name
}

// Listen keeps at most limit connections open, and gives each workspace a share of them.
func Listen(inner net.Listener, limit, share int) *Listener {
	return &Listener{Listener: inner, limit: limit, share: share, conns: map[*Conn]bool{}, workspaces: map[string]int{}, accounts: map[string]int{}}
}

// Accept implements [net.Listener].
func (l *Listener) Accept() (net.Conn, error) {
	inner, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	host, _, _ := net.SplitHostPort(inner.RemoteAddr().String()) // Those without one count as one host.
	c := &Conn{Conn: inner, listener: l, host: host}
	l.mu.Lock()
	var evicted *Conn
	if len(l.conns) >= l.limit {
		evicted = l.nextToEvict()
	}
	l.conns[c] = true
	c.touch()
	l.mu.Unlock()
	if evicted != nil {
		_ = evicted.Close() // Its own goroutine reports on it.
	}
	return c, nil
}

// nextToEvict picks, from the host that has most connections without a permit, the
// one that has been quiet for longest.
func (l *Listener) nextToEvict() *Conn {
	counts, oldest := map[string]int{}, map[string]*Conn{}
	var busiest string
	for c := range l.conns {
		if c.permits > 0 {
			continue
		}
		counts[c.host]++
		if counts[c.host] > counts[busiest] {
			busiest = c.host
		}
		if other := oldest[c.host]; other == nil || c.active < other.active {
			oldest[c.host] = c
		}
	}
	return oldest[busiest]
}

// longestHead picks the connection that has sent most of a request that is not served yet.
func (l *Listener) longestHead() (longest *Conn) {
	for c := range l.conns {
		if longest == nil || c.headBytes > longest.headBytes {
			longest = c
		}
	}
	return longest
}

// Conn is a connection of a [Listener]. It must carry one request at a time.
type Conn struct {
	net.Conn

	listener *Listener
	host     string

	// These are under listener.mu.
	active    int64
	headBytes int
	permits   int
	serving   bool
}

type connKey struct{}

// Context is the ConnContext of an HTTP server, which lets [Of] find a request's connection.
func Context(ctx context.Context, conn net.Conn) context.Context {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	return context.WithValue(ctx, connKey{}, conn)
}

// Of returns the connection of a request, or nil if that is not a [Listener]'s.
func Of(ctx context.Context) *Conn {
	c, _ := ctx.Value(connKey{}).(*Conn)
	return c
}

func (c *Conn) touch() {
	c.listener.clock++
	c.active = c.listener.clock
}

func (c *Conn) forgetHead() {
	c.listener.headBytes -= c.headBytes
	c.headBytes = 0
}

func (c *Conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	l := c.listener
	l.mu.Lock()
	if !c.serving && l.conns[c] {
		c.headBytes += n
		l.headBytes += n
	}
	var evicted *Conn
	if l.headBytes > maxHeadBytes {
		evicted = l.longestHead()
		l.remove(evicted)
	}
	l.mu.Unlock()
	if evicted != nil {
		_ = evicted.Close() // Its own goroutine reports on it.
	}
	return n, err
}

func (l *Listener) remove(c *Conn) {
	c.forgetHead()
	delete(l.conns, c)
}

// Close implements [net.Conn].
func (c *Conn) Close() error {
	c.listener.mu.Lock()
	c.listener.remove(c)
	c.listener.mu.Unlock()
	return c.Conn.Close()
}

// Serve says that a request's head has been read. done says that the request has ended.
func (c *Conn) Serve() (done func()) {
	set := func(serving bool) {
		c.listener.mu.Lock()
		defer c.listener.mu.Unlock()
		c.serving = serving
		c.forgetHead()
		c.touch()
	}
	set(true)
	return func() { set(false) }
}
