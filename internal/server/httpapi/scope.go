package httpapi

import (
	"context"
	"io"
	"net/http"
	"sync"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/netx/connlimit"
	"github.com/longrein/longrein/internal/refuse"
)

// maxHeaderFields bounds what a request's headers take once they are parsed.
const maxHeaderFields = 200

// requestScope is one incoming request, with the calls that a front end makes to serve it.
// They share its permit and its memory, which go back when the last of them has ended.
type requestScope struct {
	memory *budget.Requests
	conn   *connlimit.Conn // nil on the socket

	mu            sync.Mutex
	users         int
	owner         budget.Owner
	usage         *budget.Request // nil until the caller is known
	releasePermit func()
}

type scopeKey struct{}

// joinScope returns the scope that a request is part of, or begins one. The caller
// must call [requestScope.done].
func (s *Server) joinScope(ctx context.Context) (context.Context, *requestScope) {
	scope, ok := ctx.Value(scopeKey{}).(*requestScope)
	if !ok {
		scope = &requestScope{memory: s.memory, conn: connlimit.Of(ctx)}
		ctx = context.WithValue(ctx, scopeKey{}, scope)
	}
	scope.mu.Lock()
	defer scope.mu.Unlock()
	scope.users++
	return ctx, scope
}

func (scope *requestScope) done() {
	scope.mu.Lock()
	defer scope.mu.Unlock()
	scope.users--
	if scope.users > 0 || scope.usage == nil {
		return
	}
	scope.usage.Close()
	scope.releasePermit()
	scope.usage, scope.conn = nil, nil // A call that comes later has no claim on the connection.
}

// admit gives the scope a permit and a count of its memory in the caller's name, unless it has them.
func (scope *requestScope) admit(c access.Caller, stop bool) (*budget.Request, error) {
	scope.mu.Lock()
	defer scope.mu.Unlock()
	if scope.usage != nil {
		return scope.usage, nil
	}
	permit := connlimit.Permit{Release: func() {}}
	if scope.conn != nil && c.Workspace != "" {
		var err error
		permit, err = scope.conn.Permit(c.Workspace, c.Account, stop)
		if err != nil {
			return nil, err
		}
	}
	scope.owner = budget.Owner{Workspace: c.Workspace, Account: c.Account}
	scope.usage, scope.releasePermit = scope.memory.Open(scope.owner, permit.OverShare), permit.Release
	return scope.usage, nil
}

// knownOwner is the zero owner until the scope has been admitted.
func (scope *requestScope) knownOwner() budget.Owner {
	scope.mu.Lock()
	defer scope.mu.Unlock()
	return scope.owner
}

// Limit puts all that a TCP listener serves, the dashboard included, under the server's
// limits. The [http.Server]'s ConnContext must be [connlimit.Context].
func (s *Server) Limit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn := connlimit.Of(r.Context()); conn != nil {
			defer conn.Serve()()
		}
		fields := 0
		for _, values := range r.Header {
			fields += len(values)
		}
		if fields > maxHeaderFields {
			w.Header().Set("Connection", "close") // Or net/http would keep them while it waits for the body.
			writeError(w, refuse.With(api.CodeTooLarge, "the request has %d headers, and may have %d. Send fewer.", fields, maxHeaderFields))
			return
		}
		ctx, scope := s.joinScope(r.Context())
		defer scope.done()
		r = r.WithContext(ctx)
		if r.Body != http.NoBody {
			form := &formBody{ReadCloser: r.Body, request: r, scope: scope}
			defer form.release()
			r.Body = form
		}
		next.ServeHTTP(w, r)
	})
}

// formBody is a body that the dashboard reads for itself. Beyond the length of a
// sign-in, it waits for room. Those whose caller is not known yet share one owner.
type formBody struct {
	io.ReadCloser

	request *http.Request
	scope   *requestScope
	read    int
	usage   *budget.Request
}

func (b *formBody) Read(p []byte) (int, error) {
	const signInBytes, formCopies = 20 << 10, 20
	if b.read >= signInBytes && b.usage == nil {
		size := b.request.ContentLength
		if size < 0 || size > maxBodyBytes {
			size = maxBodyBytes
		}
		b.usage = b.scope.memory.Open(b.scope.knownOwner(), nil)
		if err := b.usage.Reservation(false).Set(b.request.Context(), formCopies*size); err != nil {
			return 0, err
		}
	}
	n, err := b.ReadCloser.Read(p)
	b.read += n
	return n, err
}

func (b *formBody) release() {
	if b.usage != nil {
		b.usage.Close()
	}
}
