package daemon

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/longrein/longrein/internal/config"
	"github.com/longrein/longrein/internal/install/inherit"
	"github.com/longrein/longrein/internal/netx/connlimit"
)

const (
	// A client has sendTimeout to take each sendBytes of a reply.
	sendTimeout = 15 * time.Second
	sendBytes   = 64 << 10
)

// Network says how to serve TCP. A field that is empty is taken from the settings.
type Network struct {
	Listen, TLSCert, TLSKey string
}

// WithSettings fills in the empty fields.
func (n Network) WithSettings(settings *config.Config) (Network, error) {
	listen, listenErr := config.Listen.Get(settings)
	cert, certErr := config.TLSCert.Get(settings)
	key, keyErr := config.TLSKey.Get(settings)
	return Network{cmp.Or(n.Listen, listen), cmp.Or(n.TLSCert, cert), cmp.Or(n.TLSKey, key)}, cmp.Or(listenErr, certErr, keyErr)
}

// Flags returns the flags of "serve" that say the same from any directory.
func (n Network) Flags() (flags []string) {
	if n.Listen != "" {
		flags = append(flags, "--listen="+n.Listen)
	}
	for _, file := range [][2]string{{"--tls-cert=", n.TLSCert}, {"--tls-key=", n.TLSKey}} {
		if file[1] != "" {
			path, _ := filepath.Abs(file[1]) // Without a working directory, it could not have been read.
			flags = append(flags, file[0]+path)
		}
	}
	return flags
}

// network is the daemon's TCP listener.
type network struct {
	net.Listener

	url         string
	names       []string
	certificate *certificate // nil without TLS
}

// listen returns nil if the daemon serves only its socket.
func (d *daemon) listen() (*network, error) {
	n, err := d.opts.Network.WithSettings(d.config)
	switch {
	case err != nil || n.Listen == "":
		return nil, err
	case (n.TLSCert == "") != (n.TLSKey == ""):
		return nil, errors.New("TLS needs both a certificate and its key: give --tls-cert and --tls-key, or set tls.cert and tls.key")
	}
	served := new(network)
	if n.TLSCert != "" {
		served.certificate = &certificate{certFile: n.TLSCert, keyFile: n.TLSKey}
		if _, err := served.certificate.current(); err != nil {
			return nil, fmt.Errorf("read the TLS certificate and key, which must be PEM files: %w", err)
		}
	}
	share, err := config.WorkspaceConnections.Get(d.config)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", n.Listen)
	if err != nil {
		return nil, fmt.Errorf("%w. Choose another address, or end what has that one", err)
	}
	given, _, _ := net.SplitHostPort(n.Listen) // It has just been listened on.
	machine, _ := os.Hostname()
	served.names, served.url = []string{given, machine}, "http://"+listener.Addr().String()
	// Tasks and the database need descriptors too.
	served.Listener = connlimit.Listen(impatientListener{listener}, min(config.MaxConnections, inherit.OpenFiles()*3/4), share)
	if served.certificate != nil {
		served.url = "https://" + listener.Addr().String()
		served.Listener = tls.NewListener(served.Listener, &tls.Config{MinVersion: tls.VersionTLS12, GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) {
			pair, err := served.certificate.current()
			if err != nil {
				d.log.Warn("cannot read the new TLS certificate, and keeps the old one", "error", err)
			}
			return pair, nil
		}})
	} else if !listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
		d.log.Warn("serving without TLS, so keys cross the network in the clear; set tls.cert and tls.key, or put a TLS proxy in front")
	}
	return served, nil
}

// hosts returns the names that this server goes by.
func (n *network) hosts(settings *config.Config) []string {
	names, _ := config.ServerNames.Get(settings) // A setting that is wrong allows none.
	if n == nil {
		return names
	}
	if n.certificate != nil {
		pair, _ := n.certificate.current() // The last good one will do.
		names = append(names, pair.Leaf.DNSNames...)
	}
	return append(names, n.names...)
}

// certificate is read again when its files change, so a renewal needs no restart.
type certificate struct {
	certFile, keyFile string

	mu      sync.Mutex
	changed [2]time.Time
	pair    *tls.Certificate
}

// current returns the last pair that could be read, even with an error.
func (c *certificate) current() (*tls.Certificate, error) {
	var changed [2]time.Time
	for i, file := range []string{c.certFile, c.keyFile} {
		if info, err := os.Stat(file); err == nil {
			changed[i] = info.ModTime()
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pair != nil && changed == c.changed {
		return c.pair, nil
	}
	pair, err := tls.LoadX509KeyPair(c.certFile, c.keyFile)
	c.changed = changed
	if err == nil {
		c.pair = &pair
	}
	return c.pair, err
}

// impatientListener drops a client that stops reading. A timeout on the whole
// reply would also end waits and streams.
type impatientListener struct{ net.Listener }

func (l impatientListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	return impatientConn{conn}, err
}

type impatientConn struct{ net.Conn }

func (c impatientConn) Write(p []byte) (sent int, err error) {
	for piece := range slices.Chunk(p, sendBytes) {
		if err := c.SetWriteDeadline(time.Now().Add(sendTimeout)); err != nil {
			return sent, err
		}
		n, err := c.Conn.Write(piece)
		sent += n
		if err != nil {
			return sent, err
		}
	}
	return sent, nil
}
