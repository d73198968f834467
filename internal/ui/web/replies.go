package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/refuse"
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
func (s *site) page(draw func(*visit) (page, error)) http.HandlerFunc {
	return s.shown(func(w http.ResponseWriter, v *visit) error {
		p, err := draw(v)
		if err == nil {
			writeHTML(w, http.StatusOK, v.place, frame(p, v))
		}
		return err
	})
}

// download serves the file that open returns.
func (s *site) download(open func(*visit) (io.WriterTo, error)) http.HandlerFunc {
	return s.shown(func(w http.ResponseWriter, v *visit) error {
		file, err := open(v)
		if err != nil {
			return err
		}
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("Content-Disposition", "attachment")
		if _, err := file.WriteTo(w); err != nil {
			panic(http.ErrAbortHandler) // so that half a file does not pass for a whole one
		}
		return nil
	})
}

// shown serves a request whose errors a person will see as a page. It sends one whose
// address names no workspace on to the address that does.
func (s *site) shown(serve func(http.ResponseWriter, *visit) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v, err := s.visit(r)
		if err != nil {
			s.turnAway(w, r, err)
			return
		}
		v.me, err = v.client.Me(v.ctx)
		switch {
		case err != nil:
			v.me, _ = v.client.In("").Me(v.ctx) // The account, if known, gives a way on from a workspace that is closed to it.
			v.me.Workspace = api.Workspace{Name: cmp.Or(v.place.workspace, s.organization)}
		case v.place.workspace == "":
			http.Redirect(w, r, v.place.in(v.me.Workspace.Name).link(r.URL.RequestURI()), http.StatusSeeOther) //nolint:gosec // It starts with /w/.
		default:
			err = serve(w, v)
		}
		if err != nil {
			s.refuse(w, v, err)
		}
	}
}

// turnAway answers a request that has no session, or not the one that its page was drawn for.
func (s *site) turnAway(w http.ResponseWriter, r *http.Request, err error) {
	wrongPass := errors.Is(err, errWrongPass)
	switch {
	case r.Header.Get(scriptHeader) != "":
		w.WriteHeader(statusSignedOut)
	case wrongPass && !s.sharedHost:
		outside(w, http.StatusConflict, "This browser has signed in again", errWrongPass.Message, link(destination(r), "Go on with the new sign-in"))
	case wrongPass && r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Mode") == "navigate":
		// A reload or a bookmark shows no pass, and is no error. The browser may have kept one.
		writeHTML(w, http.StatusOK, place{}, outsidePage("Sign in", "", passScript(attr("data-resume", "true")), s.howToGetIn(r)))
	case wrongPass:
		outside(w, http.StatusUnauthorized, "Sign in", "", s.howToGetIn(r))
	default:
		outside(w, http.StatusUnauthorized, "Sign in", refusalOf(err).Message, s.howToGetIn(r))
	}
}

// refuse answers with the page for an error.
func (s *site) refuse(w http.ResponseWriter, v *visit, err error) {
	refusal, byScript := refusalOf(err), v.Header.Get(scriptHeader) != ""
	switch {
	case refusal.Code == api.CodeUnauthenticated:
		s.turnAway(w, v.Request, err)
	case byScript && refusal.Code == api.CodeUnavailable:
		w.WriteHeader(statusAway)
	case byScript:
		writeHTML(w, http.StatusOK, v.place, frame(errorPage(refusal, v.me), v))
	default:
		writeHTML(w, refuse.HTTPStatus(refusal.Code), v.place, frame(errorPage(refusal, v.me), v))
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
	message := sentence(strings.TrimPrefix(strings.TrimPrefix(refusal.Message, wire.OrganizationParam+": "), "id: "))
	return page{title: title, body: el("div.empty", el("h1", title), el("p", message), el("div", onward))}
}

// action serves a form. Its reply is a line for the page to announce.
func (s *site) action(act func(*visit) (string, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get(scriptHeader) == "" {
			outside(w, http.StatusBadRequest, "That needs JavaScript", "nothing was changed, because the page could not ask you first.", link("/", "Back to the tasks"))
			return
		}
		var message string
		v, err := s.visit(r)
		if err == nil && r.URL.Query().Get(passParam) == "" { // It does not say whom it was drawn for.
			err = errWrongPass
		}
		if err == nil {
			err = readForm(r)
		}
		if err == nil {
			message, err = act(v)
		}
		switch {
		case api.CodeOf(err) == api.CodeUnauthenticated:
			s.turnAway(w, r, err)
		case err != nil:
			writeJSON(w, map[string]any{"ok": false, "message": visible(sentence(refusalOf(err).Message))})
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
