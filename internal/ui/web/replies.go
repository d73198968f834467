package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/wire"
)

// scriptHeader marks a request that the page's script makes to stay current. What
// goes wrong with one is told by a status that a browser does not log as an error.
const (
	scriptHeader    = "Longrein-Refresh"
	statusAway      = http.StatusNoContent
	statusSignedOut = http.StatusResetContent
)

// page serves what draw returns, inside the dashboard's frame.
func (s *site) page(draw func(*request) (page, error)) http.HandlerFunc {
	return s.shown(func(w http.ResponseWriter, req *request) error {
		p, err := draw(req)
		if api.CodeOf(err) == api.CodeNotFound {
			if workspace := findElsewhere(req, draw); workspace != "" {
				address := strings.TrimPrefix(req.URL.RequestURI(), workspacePrefix+url.PathEscape(req.place.workspace))
				http.Redirect(w, req.Request, req.place.in(workspace).link(address), http.StatusSeeOther)
				return nil
			}
		}
		switch {
		case err != nil:
		case p.movedTo != "":
			http.Redirect(w, req.Request, req.place.link(p.movedTo), http.StatusSeeOther)
		default:
			writeHTML(w, http.StatusOK, req.place, frame(p, req))
		}
		return err
	})
}

// findElsewhere returns another of the viewer's workspaces that has what the address names by its id, or "".
func findElsewhere(req *request, draw func(*request) (page, error)) string {
	ref, _ := task.ParseRef(req.PathValue("id")) // The same name may mean something else there.
	if !ref.IsID() || req.Header.Get(scriptHeader) != "" {
		return ""
	}
	for _, workspace := range append([]api.Workspace{req.me.Account}, req.me.Organizations...) {
		if workspace.ID == req.me.Workspace.ID {
			continue
		}
		there := *req
		there.client, there.person = req.client.In(workspace.Name), req.person.In(workspace.Name)
		if _, err := draw(&there); err == nil {
			return workspace.Name
		}
	}
	return ""
}

// download serves the file of a task that open returns, under a name that begins with the task's id.
func (s *site) download(name string, open func(*request) (io.WriterTo, error)) http.HandlerFunc {
	return s.shown(func(w http.ResponseWriter, req *request) error {
		file, err := open(req)
		if err != nil {
			return err
		}
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": req.PathValue("id") + "-" + name}))
		if _, err := file.WriteTo(w); err != nil {
			panic(http.ErrAbortHandler) // so that half a file does not pass for a whole one
		}
		return nil
	})
}

// shown serves a request whose errors a person will see as a page. It sends one whose
// address names no workspace on to the address that does.
func (s *site) shown(serve func(http.ResponseWriter, *request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		req, err := s.authenticate(r)
		if err != nil {
			s.askToSignIn(w, r, err)
			return
		}
		req.me, err = req.client.Me(req.ctx)
		switch {
		case err != nil:
			req.me, _ = req.client.In("").Me(req.ctx) // The account, if known, gives a way on from a workspace that is closed to it.
			req.me.Workspace = api.Workspace{Name: cmp.Or(req.place.workspace, s.organization)}
		case req.place.workspace == "":
			http.Redirect(w, r, req.place.in(req.me.Workspace.Name).link(r.URL.RequestURI()), http.StatusSeeOther) //nolint:gosec // It starts with /w/.
		default:
			err = serve(w, req)
		}
		if err != nil {
			s.refuse(w, req, err)
		}
	}
}

// askToSignIn answers a request that has no session, or not the one that its page was drawn for.
func (s *site) askToSignIn(w http.ResponseWriter, r *http.Request, err error) {
	wrongPass := errors.Is(err, errWrongPass)
	switch {
	case r.Header.Get(scriptHeader) != "":
		w.WriteHeader(statusSignedOut)
	case wrongPass && r.URL.Query().Get(passParam) != "":
		waysOn := g.Group{el("p", link(destination(r), "Go on with the new sign-in")), s.signInHelp(r)}
		standalonePage(w, http.StatusConflict, "This browser has signed in again", errWrongPass.Message, waysOn)
	case wrongPass && r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Mode") == "navigate":
		// A reload or a bookmark shows no pass, and is no error. The browser may have kept one.
		writeHTML(w, http.StatusOK, place{}, outsidePage("Sign in", "", passScript(attr("data-resume", "true")), s.signInHelp(r)))
	case wrongPass:
		standalonePage(w, http.StatusUnauthorized, "Sign in", "", s.signInHelp(r))
	default:
		standalonePage(w, http.StatusUnauthorized, "Sign in", refusalOf(err).Message, s.signInHelp(r))
	}
}

// refuse answers with the page for an error.
func (s *site) refuse(w http.ResponseWriter, req *request, err error) {
	refusal, byScript := refusalOf(err), req.Header.Get(scriptHeader) != ""
	switch {
	case refusal.Code == api.CodeUnauthenticated:
		s.askToSignIn(w, req.Request, err)
	case byScript && refusal.Code == api.CodeUnavailable:
		w.WriteHeader(statusAway)
	case byScript:
		writeHTML(w, http.StatusOK, req.place, frame(errorPage(refusal, req.me), req))
	default:
		writeHTML(w, refuse.HTTPStatus(refusal.Code), req.place, frame(errorPage(refusal, req.me), req))
	}
}

func errorPage(refusal *api.Error, me api.Identity) page {
	title, onward := "That cannot be shown", link("/", "Back to the tasks")
	switch {
	case refusal.Code == api.CodeUnavailable:
		title, onward = "Waiting for the daemon", el("span", "This page catches up when it returns.")
	case me.Workspace.ID == "":
		onward = workspaceLink(me.Account.Name, "Go to your own workspace")
	case refusal.Code == api.CodeNotFound:
		title = "Not found"
	}
	return page{title: title, body: el("div.empty", el("h1", title), el("p", plainly(refusal)), el("div", onward))}
}

// plainly words a refusal without the name that a field has in the API. The script puts its times on the viewer's clock.
func plainly(refusal *api.Error) string {
	found := regexp.MustCompile(`(?s)^(?:input\.)?([a-z_]+): (.*)`).FindStringSubmatch(refusal.Message)
	if found == nil {
		return sentence(refusal.Message)
	}
	field, rest := found[1], found[2]
	label := cmp.Or(map[string]string{"run_at": "start", "id": "address", wire.OrganizationParam: "workspace"}[field], spaced(strings.TrimSuffix(field, "_id")))
	switch first, _, _ := strings.Cut(rest, " "); {
	case slices.Contains([]string{"is", "has", "must", "cannot", "needs", "names"}, first):
		return "The " + label + " " + rest
	case field == "id" || strings.HasSuffix(field, "_id"):
		return sentence(rest)
	}
	return sentence(label + ": " + rest)
}

// action serves a form. Its reply is a line for the page to announce.
func (s *site) action(act func(*request) (string, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get(scriptHeader) == "" {
			standalonePage(w, http.StatusBadRequest, "That needs JavaScript", "nothing was changed, because the page could not ask you first.", link("/", "Back to the tasks"))
			return
		}
		var message string
		req, err := s.authenticate(r)
		if err == nil {
			err = readForm(r)
		}
		if err == nil {
			message, err = act(req)
		}
		switch {
		case api.CodeOf(err) == api.CodeUnauthenticated:
			s.askToSignIn(w, r, err)
		case err != nil:
			writeJSON(w, map[string]any{"ok": false, "message": visible(plainly(refusalOf(err)))})
		case req.leadsTo != "":
			writeJSON(w, map[string]any{"ok": true, "message": visible(message), "to": req.place.link(req.leadsTo)})
		default:
			writeJSON(w, map[string]any{"ok": true, "message": visible(message)})
		}
	}
}

func readForm(r *http.Request) error {
	err := r.ParseForm()
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refuse.With(api.CodeTooLarge, "that is too long to send.")
	} else if err != nil {
		return refuse.With(api.CodeInvalid, "the form could not be read. Reload the page, and send it again.")
	}
	return nil
}

func writeHTML(w http.ResponseWriter, status int, here place, document g.Node) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_ = document.Render(pageWriter{w, here}) // It fails only if the browser has gone.
}

func writeJSON(w http.ResponseWriter, value map[string]any) {
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value) // It fails only if the browser has gone.
}
