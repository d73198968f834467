package fetch

import (
	"context"
	"net"
	"net/http"
	"sync"
	"syscall"

	"github.com/longrein/longrein/internal/install/version"
	"github.com/longrein/longrein/internal/netx/hangup"
)

const maxHeaderBytes = 256 << 10

// control has the last word on a connection, once a name has become an address.
type control = func(network, address string, conn syscall.RawConn) error

// line is the connections of one request.
//
// net/http lets a dial or a handshake outlive the request that began it, and
// closes a cancelled connection in its own time. A confirmed stop allows neither.
type line struct {
	transport *http.Transport
	cancel    context.CancelFunc
	dialling  sync.WaitGroup

	mu    sync.Mutex
	conns []net.Conn
	ended bool
}

// newLine dials under the control that controlFor gives for a host and port. A
// nil controlFor allows every address.
func newLine(ctx context.Context, controlFor func(hostPort string) control) *line {
	ctx, cancel := context.WithCancel(ctx)
	l := &line{cancel: cancel}
	l.transport = &http.Transport{
		DisableKeepAlives:      true,
		ForceAttemptHTTP2:      true,
		MaxResponseHeaderBytes: maxHeaderBytes,
		DialContext: func(_ context.Context, network, hostPort string) (net.Conn, error) {
			var dialer net.Dialer
			if controlFor != nil {
				dialer.Control = controlFor(hostPort)
			}
			return l.dial(ctx, &dialer, network, hostPort)
		},
	}
	return l
}

func (l *line) dial(ctx context.Context, dialer *net.Dialer, network, hostPort string) (net.Conn, error) {
	l.mu.Lock()
	if l.ended {
		l.mu.Unlock()
		return nil, net.ErrClosed
	}
	l.dialling.Add(1)
	l.mu.Unlock()
	defer l.dialling.Done()

	conn, err := dialer.DialContext(ctx, network, hostPort)
	if err != nil {
		return nil, err
	}
	conn = hangup.Wrap(conn)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.conns = append(l.conns, conn)
	return conn, nil
}

// hangUp returns when no connection is open and none can be made.
func (l *line) hangUp() {
	l.mu.Lock()
	l.ended = true
	l.mu.Unlock()
	l.cancel()
	l.dialling.Wait()
	for _, conn := range l.conns {
		_ = conn.Close()
	}
}

// userAgent has the form that MusicBrainz asks for.
func userAgent() string {
	return "longrein/" + version.String() + " ( https://github.com/longrein/longrein )"
}
