package httpapi

import (
	"context"
	"io"
	"net/http"
	"sync"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/access"
	"github.com/longrein/longrein/internal/budget"
	"github.com/longrein/longrein/internal/netx/crowd"
	"github.com/longrein/longrein/internal/refuse"
)

// maxHeaderFields bounds what a request's headers take once they are parsed.
const maxHeaderFields = 200

// visit is one request from outside, with the calls that a face makes to serve it.
// They share its seat and its memory, which go back when the last of them has ended.
type visit struct {
	memory *budget.Requests
	conn   *crowd.Conn // nil on the socket

	mu    sync.Mutex
	users int
	owner budget.Owner
	tab   *budget.Request // nil until the caller is known
	leave func()
}

type visitKey struct{}

// joinVisit returns the visit that a request is part of, or begins one. The caller
// must call [visit.done].
func (d *Door) joinVisit(ctx context.Context) (context.Context, *visit) {
	v, ok := ctx.Value(visitKey{}).(*visit)
	if !ok {
		v = &visit{memory: d.memory, conn: crowd.Of(ctx)}
		ctx = context.WithValue(ctx, visitKey{}, v)
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	v.users++
	return ctx, v
}

func (v *visit) done() {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.users--
	if v.users > 0 || v.tab == nil {
		return
	}
	v.tab.Close()
	v.leave()
	v.tab, v.conn = nil, nil // A call that comes later has no claim on the connection.
}

// admit gives the visit a seat and a tab in the caller's name, unless it has them.
func (v *visit) admit(c access.Caller, stop bool) (*budget.Request, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.tab != nil {
		return v.tab, nil
	}
	seat := crowd.Seat{Leave: func() {}}
	if v.conn != nil && c.Workspace != "" {
		var err error
		seat, err = v.conn.Seat(c.Workspace, c.Account, stop)
		if err != nil {
			return nil, err
		}
	}
	v.owner = budget.Owner{Workspace: c.Workspace, Account: c.Account}
	v.tab, v.leave = v.memory.Open(v.owner, seat.Crowded), seat.Leave
	return v.tab, nil
}

// knownOwner is the zero owner until the visit has been admitted.
func (v *visit) knownOwner() budget.Owner {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.owner
}

// Guard puts all that a TCP listener serves, the dashboard included, under the door's
// limits. The server's ConnContext must be [crowd.Context].
func (d *Door) Guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn := crowd.Of(r.Context()); conn != nil {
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
		ctx, v := d.joinVisit(r.Context())
		defer v.done()
		r = r.WithContext(ctx)
		if r.Body != http.NoBody {
			form := &formBody{ReadCloser: r.Body, request: r, visit: v}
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
	visit   *visit
	read    int
	tab     *budget.Request
}

func (b *formBody) Read(p []byte) (int, error) {
	const signInBytes, formCopies = 20 << 10, 20
	if b.read >= signInBytes && b.tab == nil {
		size := b.request.ContentLength
		if size < 0 || size > maxBodyBytes {
			size = maxBodyBytes
		}
		b.tab = b.visit.memory.Open(b.visit.knownOwner(), nil)
		if err := b.tab.Reservation(false).Set(b.request.Context(), formCopies*size); err != nil {
			return 0, err
		}
	}
	n, err := b.ReadCloser.Read(p)
	b.read += n
	return n, err
}

func (b *formBody) release() {
	if b.tab != nil {
		b.tab.Close()
	}
}
