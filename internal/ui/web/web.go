// Package web is the dashboard: pages drawn on the server, from what the client
// says. Its scripts only keep a page current, and send its forms.
package web

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/client"
	"github.com/longrein/longrein/internal/refuse"
)

//go:embed assets
var assets embed.FS

const (
	policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
		"form-action 'self'; base-uri 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types page"
	// maxFormBytes holds the longest steer, with each byte escaped.
	maxFormBytes = 4 << 20
	formTimeout  = 30 * time.Second
)

// authenticator is what differs between the dashboard on loopback and on a team's server.
type authenticator interface {
	// checkSite refuses a Host or an Origin that is not the dashboard's.
	checkSite(r *http.Request) *api.Error
	// open returns what carries a session's calls. They fail once the session has ended,
	// as do those under way that have the returned context.
	open(ctx context.Context, secret string) (context.Context, http.RoundTripper, error)
	// end ends a session, if it has not ended.
	end(ctx context.Context, secret string) *api.Error
	// signInHelp is shown to a browser that has no session.
	signInHelp(r *http.Request) g.Node
}

// site is the dashboard behind either authenticator.
type site struct {
	authenticator

	mux     *http.ServeMux
	passKey [32]byte
	// organization is where an address that names no workspace leads; "" for the account's own.
	organization string
	// env is the environment of the follow-ups and merges that pages ask for; nil for the daemon's.
	env map[string]string

	streams streams
	days    days
}

func newSite(auth authenticator, passKey [32]byte) *site {
	s := &site{authenticator: auth, mux: http.NewServeMux(), passKey: passKey}
	const inWorkspace = workspacePrefix + "{workspace}"
	get := func(path string, serve http.HandlerFunc) {
		s.route("GET "+inWorkspace+path, serve)
		s.route("GET "+path, serve)
	}
	for pattern, draw := range map[string]func(*request) (page, error){
		"/{$}": tasksPage, "/tasks/{id}": taskPage, "/tasks/{id}/diff": diffPage, "/schedule": schedulePage,
		"/context": contextPage, "/context/sources/{id}": sourcePage, "/context/versions/{id}": versionPage,
		"/context/briefs/{id}": savedBriefPage, "/context/brief": questionPage,
		"/routines": routinesPage, "/routines/{id}": routinePage,
	} {
		get(pattern, s.page(draw))
	}
	for pattern, act := range map[string]func(*request) (string, error){
		"/cancel": cancelChosen, "/cancel-all": cancelAll, "/tasks/{id}/cancel": stopTask((*client.Client).Cancel),
		"/tasks/{id}/interrupt": stopTask((*client.Client).Interrupt), "/tasks/{id}/steer": steer, "/tasks/{id}/retry": retry,
		"/tasks/{id}/expedite": expedite, "/tasks/{id}/reschedule": reschedule, "/tasks/{id}/answer": answer,
		"/tasks/{id}/follow-up": followUp, "/tasks/{id}/merge": merge, "/tasks/{id}/discard": discard,
		"/routines/{id}/pause": controlRoutine((*client.Client).PauseRoutine), "/routines/{id}/resume": controlRoutine((*client.Client).ResumeRoutine),
		"/routines/{id}/run": controlRoutine((*client.Client).RunRoutine), "/routines/{id}/remove": controlRoutine((*client.Client).RemoveRoutine),
	} {
		s.route("POST "+inWorkspace+pattern, s.action(act))
	}
	for name, open := range map[string]func(*request) (io.WriterTo, error){
		"output.txt": saveOutput, "changes.diff": saveDiff, "receipt.json": saveReceipt,
		"results.csv": saveResults(api.FormatCSV), "results.jsonl": saveResults(api.FormatJSONL),
	} {
		get("/tasks/{id}/"+name, s.download(name, open))
	}
	get("/tasks/{id}/output", s.streamOutput)
	get("/live", s.live)
	s.route(inWorkspace+"/", s.page(noSuchPage))
	s.route("/", s.page(noSuchPage))
	s.route("POST /sign-out", s.signOut)
	s.mux.HandleFunc("GET /assets/{name}", func(w http.ResponseWriter, r *http.Request) { // Refusals need them too.
		protect(w.Header())
		http.ServeFileFS(w, r, assets, "assets/"+r.PathValue("name"))
	})
	return s
}

func noSuchPage(req *request) (page, error) {
	path := strings.TrimPrefix(req.URL.Path, workspacePrefix+req.place.workspace)
	if bare := strings.TrimRight(path, "/"); bare != path && bare != "" {
		return page{movedTo: (&url.URL{Path: bare, RawQuery: req.URL.RawQuery}).String()}, nil
	}
	return page{}, refuse.With(api.CodeNotFound, "there is no such page.")
}

func protect(h http.Header) {
	h.Set("Content-Security-Policy", policy)
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", "private, no-store")
}

// route serves a pattern to requests that came from the dashboard's own address.
func (s *site) route(pattern string, serve http.HandlerFunc) {
	s.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
		protect(w.Header())
		refusal := s.checkSite(r)
		if refusal == nil && new(http.CrossOriginProtection).Check(r) != nil {
			refusal = refuse.With(api.CodeForbidden, "another site's page may not use this dashboard.")
		}
		if refusal != nil {
			standalonePage(w, http.StatusForbidden, "This is not the dashboard’s address", refusal.Message, s.signInHelp(nil))
			return
		}
		if r.Method == http.MethodPost {
			_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(formTimeout)) // Not every writer has one.
			r.Body = http.MaxBytesReader(w, r.Body, maxFormBytes)
		}
		serve(w, r)
	})
}

// request is one request of a browser that has signed in.
type request struct {
	*http.Request

	ctx    context.Context
	site   *site
	client *client.Client
	// person has all the viewer's rights. It is only for merging and discarding, which run no program.
	person *client.Client
	place  place
	now    time.Time
	me     api.Identity // known only where a page is drawn
	// leadsTo is set by an action after which the viewer is to see another page.
	leadsTo string
}

// authenticate gives the request a client with a model's rights, which cannot start or revive
// a command task, nor allow what an agent asks for: a page must not be a way to run programs.
func (s *site) authenticate(r *http.Request) (*request, error) {
	secret := secretOf(r)
	if secret == "" {
		return nil, errSignedOut
	}
	ctx, transport, err := s.open(r.Context(), secret)
	if err != nil {
		return nil, err
	}
	if err := s.checkPass(r, secret); err != nil {
		return nil, err
	}
	here := place{workspace: r.PathValue("workspace"), pass: s.passOf(secret)}
	req := &request{Request: r, ctx: ctx, site: s, place: here, now: time.Now()}
	options := client.Options{Transport: noticing{transport}, Organization: cmp.Or(here.workspace, s.organization)}
	req.person, err = client.New(options)
	if err != nil {
		return nil, err
	}
	options.AsModel = true
	req.client, err = client.New(options)
	return req, err
}

// refusalOf reads any other error as the daemon being away.
func refusalOf(err error) *api.Error {
	refusal, _ := errors.AsType[*api.Error](err)
	return cmp.Or(refusal, refuse.With(api.CodeUnavailable, "the daemon is not answering."))
}
