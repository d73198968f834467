//go:build linux

package chaos

import (
	"bytes"
	"math/rand/v2"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/longrein/longrein/internal/testkit"
)

// link is the network between one node and PostgreSQL: a proxy on loopback.
type link struct {
	w *world
	// Each counts the faults of its sort that are under way.
	severed, silenced, lossy atomic.Int64
	open                     sync.Map // of net.Conn, on the node's side
}

// newLink also returns the URL by which the node reaches the database.
func newLink(w *world, databaseURL string) (*link, string) {
	l, config := &link{w: w}, testkit.Must(pgconn.ParseConfig(databaseURL))
	listener := testkit.Must(net.Listen("tcp", "127.0.0.1:0"))
	w.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			go l.serve(near, config)
		}
	}()
	through := url.URL{Scheme: "postgres", User: url.User(config.User), Host: listener.Addr().String(), Path: config.Database, RawQuery: "sslmode=disable"}
	return l, through.String()
}

func (l *link) serve(near net.Conn, config *pgconn.Config) {
	defer near.Close()
	l.open.Store(near, true)
	defer l.open.Delete(near)
	l.awaitPassage()
	if l.severed.Load() > 0 {
		return
	}
	network, address := pgconn.NetworkAddress(config.Host, config.Port)
	far, err := net.Dial(network, address)
	if err != nil {
		return
	}
	go l.carry(far, near, func([]byte) bool { return false })
	l.carry(near, far, l.loses)
}

// carry passes bytes on, and then their end. A silent partition holds up both.
func (l *link) carry(to, from net.Conn, loses func([]byte) bool) {
	defer to.Close()
	for buffer := make([]byte, 32<<10); ; {
		n, err := from.Read(buffer)
		l.awaitPassage()
		if err != nil || loses(buffer[:n]) {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}

func (l *link) awaitPassage() {
	for l.silenced.Load() > 0 {
		time.Sleep(10 * time.Millisecond)
	}
}

// loses picks the replies that say that a transaction was committed.
func (l *link) loses(reply []byte) bool {
	lose := l.lossy.Load() > 0 && bytes.Contains(reply, []byte("COMMIT\x00")) && rand.IntN(3) == 0
	if lose {
		l.w.count("commits whose reply was lost")
	}
	return lose
}

// cut breaks every connection, and each new one.
func (l *link) cut() (mend func()) {
	mend = during(&l.severed)
	for near := range l.open.Range {
		_ = near.(net.Conn).Close()
	}
	return mend
}

// silence passes no byte, and tells neither side. What was sent meanwhile arrives afterwards, as TCP would have it.
func (l *link) silence() (mend func()) { return during(&l.silenced) }

// loseReplies breaks connections just after the database has committed, so that the node cannot know that it has.
func (l *link) loseReplies() (mend func()) { return during(&l.lossy) }

func during(faults *atomic.Int64) (mend func()) {
	faults.Add(1)
	return func() { faults.Add(-1) }
}
