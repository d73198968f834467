package httpapi

import (
	"context"
	"io"
	"net/http"
	"runtime/debug"
	"sync"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/refuse"
)

// outerKey holds the context of the request that a mounted front end is serving.
type outerKey struct{}

// InProcess returns the transport of a mounted front end. A request made with the context
// of one that the front end is serving has the same caller, and ends with it.
func (s *Server) InProcess() http.RoundTripper {
	return s.transport(s.handler(func(r *http.Request) (access.Caller, error) {
		c, ok := r.Context().Value(callerKey{}).(access.Caller)
		if !ok {
			return c, refuse.With(api.CodeUnauthenticated, "the request has no caller")
		}
		return c, nil
	}))
}

// transport calls a handler in this process, and streams its reply.
func (s *Server) transport(handler http.Handler) http.RoundTripper {
	return roundTripper(func(r *http.Request) (*http.Response, error) {
		ctx, end := context.WithCancel(r.Context())
		unlink := func() bool { return false }
		// A front end may keep a context's values and drop its end, as MCP's older revisions make it.
		if outer, ok := ctx.Value(outerKey{}).(context.Context); ok {
			unlink = context.AfterFunc(outer, end)
		}
		from, to := io.Pipe()
		reply := &pipedReply{Writer: to, header: http.Header{}, begun: make(chan struct{})}
		context.AfterFunc(ctx, func() { to.CloseWithError(ctx.Err()) })
		go func() {
			defer end()
			defer unlink()
			defer to.Close()
			defer reply.WriteHeader(http.StatusInternalServerError) // unless it has begun
			defer func() {
				fault := recover()
				if fault != nil {
					to.CloseWithError(io.ErrUnexpectedEOF) // A clean end would pass for the whole reply.
				}
				if fault != nil && fault != http.ErrAbortHandler { //nolint:errorlint // A handler panics with that very value.
					s.opts.Log.Error("a request panicked", "path", r.URL.Path, "panic", fault, "stack", string(debug.Stack()))
				}
			}()
			r = r.WithContext(ctx)
			if r.Body == nil {
				r.Body = http.NoBody
			}
			handler.ServeHTTP(reply, r)
		}()
		<-reply.begun
		return &http.Response{StatusCode: reply.status, Status: http.StatusText(reply.status), Header: reply.sent, Body: &pipedBody{from, end}}, nil
	})
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// isInProcess reports whether a request is a front end's own call.
func isInProcess(w http.ResponseWriter) bool {
	_, piped := w.(*pipedReply)
	return piped
}

type pipedReply struct {
	io.Writer

	header, sent http.Header
	status       int
	once         sync.Once
	begun        chan struct{}
}

func (p *pipedReply) Header() http.Header { return p.header }
func (p *pipedReply) Flush()              { p.WriteHeader(http.StatusOK) }

func (p *pipedReply) WriteHeader(status int) {
	p.once.Do(func() {
		p.status, p.sent = status, p.header.Clone()
		close(p.begun)
	})
}

func (p *pipedReply) Write(data []byte) (int, error) {
	p.Flush()
	return p.Writer.Write(data)
}

// pipedBody ends its request when it is closed.
type pipedBody struct {
	io.Reader

	end context.CancelFunc
}

func (b *pipedBody) Close() error {
	b.end()
	return nil
}
