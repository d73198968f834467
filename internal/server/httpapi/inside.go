package httpapi

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"strings"
	"sync"

	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/engine"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/wire"
)

// insideKey holds a function that says which task a connection comes from.
type insideKey struct{}

// SocketContext is the [http.Server.ConnContext] that goes with [Server.Socket].
// The system is asked about a connection once, at its first request.
func (s *Server) SocketContext(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, insideKey{}, sync.OnceValue(func() engine.Inside { return s.opts.Engine.Inside(conn) }))
}

// placeCaller notes the task that a request comes from. The system's word wins over the caller's,
// except that any caller may say that it is sealed, which only takes rights away.
func placeCaller(r *http.Request, c access.Caller) access.Caller {
	var known engine.Inside
	if ask, ok := r.Context().Value(insideKey{}).(func() engine.Inside); ok {
		known = ask()
	}
	c.InsideTask = cmp.Or(known.Sealed, r.Header.Get(wire.InsideHeader))
	c.InsideCommand = known.Command
	claimed := strings.ToLower(r.Header.Get(wire.CommandHeader))
	if known == (engine.Inside{}) && !c.Remote() && task.Ref(claimed).IsID() {
		c.InsideCommand = claimed
	}
	return c
}
