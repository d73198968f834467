package fetch

import (
	"context"
	"net"
	"net/http"
	"sync"

	"github.com/longrein/longrein/internal/install/version"
	"github.com/longrein/longrein/internal/netx/guard"
	"github.com/longrein/longrein/internal/netx/hangup"
)

const maxHeaderBytes = 256 << 10

// connections are those of one request.
//
// net/http lets a dial or a handshake outlive the request that began it, and
// closes a cancelled connection in its own time. A confirmed stop allows neither.
type connections struct {
	transport *http.Transport
	cancel    context.CancelFunc
	dialling  sync.WaitGroup

	mu    sync.Mutex
	open  []net.Conn
	ended bool
}

// newConnections dials under the control that controlFor gives for a host and port. A
// nil controlFor allows every address.
func newConnections(ctx context.Context, controlFor func(hostPort string) guard.Control) *connections {
	ctx, cancel := context.WithCancel(ctx)
	c := &connections{cancel: cancel}
	c.transport = &http.Transport{
		DisableKeepAlives:      true,
		ForceAttemptHTTP2:      true,
		MaxResponseHeaderBytes: maxHeaderBytes,
		DialContext: func(_ context.Context, network, hostPort string) (net.Conn, error) {
			var dialer net.Dialer
			if controlFor != nil {
				dialer.Control = controlFor(hostPort)
			}
			return c.dial(ctx, &dialer, network, hostPort)
		},
	}
	return c
}

func (c *connections) dial(ctx context.Context, dialer *net.Dialer, network, hostPort string) (net.Conn, error) {
	c.mu.Lock()
	if c.ended {
		c.mu.Unlock()
		return nil, net.ErrClosed
	}
	c.dialling.Add(1)
	c.mu.Unlock()
	defer c.dialling.Done()

	conn, err := dialer.DialContext(ctx, network, hostPort)
	if err != nil {
		return nil, err
	}
	conn = hangup.Wrap(conn)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.open = append(c.open, conn)
	return conn, nil
}

// closeAll returns when no connection is open and none can be made.
func (c *connections) closeAll() {
	c.mu.Lock()
	c.ended = true
	c.mu.Unlock()
	c.cancel()
	c.dialling.Wait()
	for _, conn := range c.open {
		_ = conn.Close()
	}
}

// userAgent has the form that MusicBrainz asks for.
func userAgent() string {
	return "longrein/" + version.String() + " ( https://github.com/longrein/longrein )"
}
