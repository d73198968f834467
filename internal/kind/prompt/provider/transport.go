package provider

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"net/http/httptrace"
	"sync"
	"time"

	"github.com/longrein/longrein/internal/netx/hangup"
)

const (
	maxIdleConns = 256
	// closeWait is far longer than net/http takes to close a connection.
	closeWait = 5 * time.Second
)

var transport = sync.OnceValue(newTransport)

// newTransport speaks only HTTP/1.1, where a call has a connection to itself. On
// HTTP/2, nothing tells when the reset of a cancelled stream has been sent.
func newTransport() *http.Transport {
	// Probes find a connection that died in silence, as when the machine slept.
	dialer := net.Dialer{Timeout: 30 * time.Second, KeepAliveConfig: net.KeepAliveConfig{Enable: true, Count: 3}}
	return &http.Transport{
		Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: maxIdleConns, IdleConnTimeout: 90 * time.Second, TLSHandshakeTimeout: 10 * time.Second,
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			conn, err := dialer.DialContext(ctx, network, address)
			if err != nil {
				return nil, err
			}
			return hangup.Wrap(conn), nil
		},
	}
}

// untilClosed makes requests, one after another, and returns only when none is open:
// net/http closes the connection of one that was cut short in its own time.
// connected reports whether any had a connection.
func untilClosed(ctx context.Context, requests func(context.Context) error) (connected bool, err error) {
	type use struct {
		conn   *hangup.Conn
		pooled chan struct{}
	}
	var mu sync.Mutex
	var uses []use
	ctx, cancel := context.WithCancel(ctx)
	err = requests(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		GotConn: func(got httptrace.GotConnInfo) {
			mu.Lock()
			defer mu.Unlock()
			uses = append(uses, use{beneathTLS(got.Conn), make(chan struct{}, 1)})
		},
		PutIdleConn: func(err error) {
			mu.Lock()
			defer mu.Unlock()
			if last := uses[len(uses)-1]; err == nil && len(last.pooled) == 0 {
				last.pooled <- struct{}{}
			}
		},
	}))
	cancel()
	mu.Lock()
	all := uses
	mu.Unlock()
	for _, u := range all {
		select {
		case <-u.conn.Closed():
		case <-u.pooled:
		case <-time.After(closeWait):
		}
	}
	return len(all) > 0, err
}

// beneathTLS finds what was dialled. A proxy can add a second layer.
func beneathTLS(conn net.Conn) *hangup.Conn {
	if secured, ok := conn.(*tls.Conn); ok {
		return beneathTLS(secured.NetConn())
	}
	return conn.(*hangup.Conn)
}
