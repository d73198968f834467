package web

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
)

const linkLife = 10 * time.Minute

// Loopback is the dashboard of "longrein ui". A link that works once is the way in.
type Loopback struct {
	site      *site
	addr      string
	transport http.RoundTripper
	links     sync.Map // from the SHA-256 of a link's token to the time it expires
	sessions  sync.Map // from the SHA-256 of a session's secret to its lifetime
}

// lifetime is a context that ends when its session does.
type lifetime struct {
	ctx context.Context
	end context.CancelFunc
}

// ForLoopback returns a dashboard that is served on addr. Its sessions end with it.
// The follow-ups that its pages start run in env.
func ForLoopback(addr string, transport http.RoundTripper, organization string, env map[string]string) *Loopback {
	l := &Loopback{addr: addr, transport: transport}
	var passKey [32]byte
	rand.Read(passKey[:])
	l.site = newSite(l, passKey)
	l.site.organization, l.site.env = organization, env
	l.site.route("GET /enter/{token}", l.enter)
	return l
}

func (l *Loopback) ServeHTTP(w http.ResponseWriter, r *http.Request) { l.site.mux.ServeHTTP(w, r) }

// NewLink returns a link that signs one browser in.
func (l *Loopback) NewLink() string {
	token := rand.Text()
	l.links.Store(sha256.Sum256([]byte(token)), time.Now().Add(linkLife))
	return "http://" + l.addr + "/enter/" + token
}

func (l *Loopback) enter(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodHead { // A look at a link does not use it up.
		return
	}
	secret := secretOf(r)
	_, signedIn := l.session(secret)
	expires, unused := l.links.LoadAndDelete(sha256.Sum256([]byte(r.PathValue("token"))))
	if !unused || !time.Now().Before(expires.(time.Time)) {
		how := l.signInHelp(r)
		if signedIn {
			how = el("p", "This browser is signed in already. ", link("/", "Go to the tasks"), ".")
		}
		standalonePage(w, http.StatusUnauthorized, "This link no longer works", "A link works once, within 10 minutes.", how)
		return
	}
	if !signedIn { // Otherwise it keeps its session, and its open pages go on.
		secret = l.begin()
		http.SetCookie(w, cookie(r, secret, sessionLife))
	}
	http.Redirect(w, r, place{pass: l.site.passOf(secret)}.link("/"), http.StatusSeeOther)
}

func (l *Loopback) begin() (secret string) {
	secret = rand.Text()
	id := sha256.Sum256([]byte(secret))
	ctx, end := context.WithTimeout(context.Background(), sessionLife)
	l.sessions.Store(id, lifetime{ctx, end})
	context.AfterFunc(ctx, func() { l.sessions.Delete(id) })
	return secret
}

func (l *Loopback) session(secret string) (life lifetime, open bool) {
	found, _ := l.sessions.Load(sha256.Sum256([]byte(secret)))
	life, known := found.(lifetime)
	return life, known && life.ctx.Err() == nil
}

func (l *Loopback) open(ctx context.Context, secret string) (context.Context, http.RoundTripper, error) {
	life, open := l.session(secret)
	if !open {
		return nil, nil, errSignedOut
	}
	both, cancel := context.WithCancel(life.ctx)
	context.AfterFunc(ctx, cancel)
	return both, l.transport, nil
}

func (l *Loopback) end(_ context.Context, secret string) *api.Error {
	if life, open := l.session(secret); open {
		life.end()
	}
	return nil
}

// checkSite takes any port, which a tunnel may have changed.
func (*Loopback) checkSite(r *http.Request) *api.Error {
	if !slices.Contains([]string{"127.0.0.1", "localhost", "::1"}, (&url.URL{Host: r.Host}).Hostname()) {
		return refuse.With(api.CodeForbidden, "this dashboard does not go by the name %.100q.", r.Host)
	}
	if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host {
		return refuse.With(api.CodeForbidden, "a page from %.100q may not use this dashboard.", origin)
	}
	return nil
}

func (*Loopback) signInHelp(*http.Request) g.Node {
	return g.Group{
		el("p", "To get in, open a new link. Press Enter in the terminal where the dashboard is running, or start another:"),
		el("pre.command", "longrein ui"),
	}
}
