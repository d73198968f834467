package web

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/wire"
)

// Server is what the dashboard needs of a team's server.
type Server interface {
	// CheckSite refuses a Host or an Origin that is not the server's.
	CheckSite(r *http.Request) *api.Error
	// SignIn takes a key, and returns the secret of a session that stands for it on every node.
	SignIn(ctx context.Context, key string, expires time.Time) (secret string, refusal *api.Error)
	// SignOut ends a session on every node, with its waits and streams.
	SignOut(ctx context.Context, secret string) *api.Error
	// WithSession returns a transport whose every request is made in a session.
	WithSession(secret string) http.RoundTripper
}

type team struct {
	server Server
	site   *site
}

// ForTeam returns a dashboard that is entered with a key. Every node has the same
// passKey. Requests that are not the dashboard's go to rest.
func ForTeam(server Server, passKey [32]byte, rest http.Handler) http.Handler {
	t := &team{server: server}
	t.site = newSite(t, passKey)
	t.site.route("POST /sign-in", t.signIn)
	t.site.route("GET /sign-in", func(w http.ResponseWriter, r *http.Request) {
		standalonePage(w, http.StatusOK, "Sign in", "", t.signInHelp(r))
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, pattern := t.site.mux.Handler(r)
		if pattern == "/" && !wantsPage(r) {
			rest.ServeHTTP(w, r)
		} else {
			t.site.mux.ServeHTTP(w, r)
		}
	})
}

// wantsPage reports whether a browser asks for an address that is not one of those for programs.
func wantsPage(r *http.Request) bool {
	first, _, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	forPrograms := slices.Contains([]string{"api", "mcp", "healthz", "metrics", "openapi.json", ".well-known"}, first)
	return r.Method == http.MethodGet && !forPrograms && strings.Contains(r.Header.Get("Accept"), "text/html")
}

// signIn ends the session whose cookie it replaces, since nobody could sign out of that afterwards.
func (t *team) signIn(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, 16<<10)
	secret, refusal := t.server.SignIn(r.Context(), strings.TrimSpace(r.PostFormValue("key")), time.Now().Add(sessionLife))
	if refusal == nil {
		refusal = t.server.SignOut(r.Context(), secretOf(r))
	}
	if refusal != nil {
		standalonePage(w, refuse.HTTPStatus(refusal.Code), "Sign in", refusal.Message, t.signInHelp(r))
		return
	}
	http.SetCookie(w, cookie(r, secret, sessionLife))
	to := destination(r)
	if t.closed(r.Context(), secret, to) { // as when the page was the last account's
		to = "/"
	}
	http.Redirect(w, r, place{pass: t.site.passOf(secret)}.link(to), http.StatusSeeOther)
}

// closed reports whether an address names a workspace that a session may not enter.
func (t *team) closed(ctx context.Context, secret, address string) bool {
	rest, named := strings.CutPrefix(address, workspacePrefix)
	if !named {
		return false
	}
	escaped, _, _ := strings.Cut(rest, "/")
	workspace, _ := url.PathUnescape(escaped) // The address has been parsed.
	c, err := client.New(client.Options{Transport: t.server.WithSession(secret), Organization: workspace})
	if err == nil {
		_, err = c.Me(ctx)
	}
	return api.CodeOf(err) == api.CodeForbidden
}

// destination is the page that was asked for before signing in, less any pass. It is never another site's.
func destination(r *http.Request) string {
	to := r.URL.RequestURI()
	if r.Method == http.MethodPost {
		to = r.PostFormValue("next")
	}
	u, err := url.Parse(to)
	if err != nil || strings.Contains(to, `\`) {
		return "/"
	}
	query := u.Query()
	query.Del(passParam)
	u.RawQuery = query.Encode()
	for _, section := range []string{workspacePrefix, "/?", "/tasks/", "/schedule", "/routines", "/context"} {
		if strings.HasPrefix(to, section) {
			return u.String()
		}
	}
	return "/"
}

func (t *team) checkSite(r *http.Request) *api.Error { return t.server.CheckSite(r) }

func (t *team) open(ctx context.Context, secret string) (context.Context, http.RoundTripper, error) {
	return ctx, t.server.WithSession(secret), nil
}

func (t *team) end(ctx context.Context, secret string) *api.Error {
	return t.server.SignOut(ctx, secret)
}

// signInHelp offers no form without a request, which is when the address cannot be trusted with a key.
func (*team) signInHelp(r *http.Request) g.Node {
	if r == nil {
		return el("p", "To get in, type the server’s own address into the browser, and sign in there with your key.")
	}
	return g.Group{
		el("form#sign-in.stack", attr("method", "post", "action", "/sign-in"), hidden("next", destination(r)),
			el("label", attr("for", "key"), "Your key"),
			el("input#key", attr("type", "password", "name", "key", "placeholder", wire.KeyPrefix+"…", "autocomplete", "current-password", "required", "", "autofocus", "")),
			el("button.primary", "Sign in")),
		el("p.muted", "Whoever runs this server makes one with ", el("code", "longrein key create ACCOUNT"), "."),
	}
}
