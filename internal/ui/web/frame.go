package web

import (
	"net/http"
	"time"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
)

// page is what goes inside the dashboard's frame.
type page struct {
	// movedTo is the path that leads to the page instead. The other fields are then empty.
	movedTo string

	title   string
	section string // the path of its link in the navigation
	body    g.Node
	pace    pace
	task    string // if set, only this task's events change the page
}

// pace says when the script draws a page again.
type pace string

const (
	onEvents pace = ""
	busy     pace = "busy"     // also each second, as what a task is doing changes with no event
	watchful pace = "watchful" // also every few seconds, as a source that no task holds is withdrawn with no event
	still    pace = "still"    // never
)

func document(title string, head g.Node, body ...any) g.Node {
	return g.Group{g.Raw("<!doctype html>"), el("html", attr("lang", "en"),
		el("head",
			el("meta", attr("charset", "utf-8")),
			el("meta", attr("name", "viewport", "content", "width=device-width, initial-scale=1")),
			el("title", clip(title, 100), " · longrein"),
			el("link", attr("rel", "icon", "href", "/assets/icon.svg")),
			el("link", attr("rel", "stylesheet", "href", "/assets/base.css")),
			el("link", attr("rel", "stylesheet", "href", "/assets/pages.css")),
			el("link", attr("rel", "stylesheet", "href", "/assets/review.css")),
			el("script", attr("src", "/assets/theme.js")),
			head),
		el("body", body...))}
}

// passScript takes the pass out of the address bar. Its order may be to store one, or to resume with one.
func passScript(order g.Node) g.Node { return el("script", attr("src", "/assets/pass.js"), order) }

func brand() g.Node {
	return g.Group{el("img", attr("src", "/assets/icon.svg", "alt", "", "width", "24", "height", "24")), el("span", "longrein")}
}

// standalonePage answers a browser that has not been let in. Its page has no place, and so no pass.
func standalonePage(w http.ResponseWriter, status int, title, reason string, how g.Node) {
	writeHTML(w, status, place{}, outsidePage(title, reason, passScript(nil), how))
}

func outsidePage(title, reason string, head, how g.Node) g.Node {
	return document(title, head,
		el("main.standalone", el("p.brand", brand()), el("h1", title), g.If(reason != "", el("p.reason", attr("role", "alert"), sentence(reason))), how))
}

func frame(p page, req *request) g.Node {
	tab := func(path, name string) g.Node {
		return link(path, g.If(p.section == path, attr("aria-current", "page")), name)
	}
	scripts := g.Group{passScript(attr("data-store", req.place.pass)), el("script", attr("type", "module", "src", "/assets/main.js"))}
	return document(p.title, scripts,
		attr("data-pass", req.place.pass),
		el("a.skip", attr("href", "#main"), "Skip to the content"),
		el("header#top",
			link("/", attr("class", "brand", "aria-label", "longrein"), brand()),
			el("nav", attr("aria-label", "Sections"), tab("/", "Tasks"), tab("/routines", "Routines"), tab("/schedule", "Schedule"), tab("/context", "Context")),
			el("button#theme.quiet", attr("type", "button", "aria-label", "Switch between light and dark", "title", "Light or dark"), icon("theme")),
			accountMenu(req.me)),
		el("div#away", attr("role", "alert", "hidden", ""),
			el("strong", "The daemon is not answering."), " What you see may no longer be true. This page catches up when it returns.",
			g.If(req.me.KeyID == nil, el("span", " Any command starts it, such as ", el("code", "longrein list"), ", and ", el("code", "longrein ui"), " must still be running."))),
		el("noscript", el("p.reason", "Without JavaScript this page does not update itself, and its times are in UTC.")),
		el("main#main", attr("tabindex", "-1", "data-pace", string(p.pace), "data-now", time.Now().UTC().Format(time.RFC3339Nano)),
			sendsTo("data-live", withQuery("/live", "task", p.task)), p.body),
		el("div#notice", attr("role", "status")),
		el("dialog#confirm", attr("aria-labelledby", "question"), el("form", attr("method", "dialog"),
			el("h2#question"), el("ul#which"), el("p#consequence.muted"),
			el("div.buttons", el("button", "Go back"), el("button#yes.danger.primary", attr("value", "yes"))))))
}

func accountMenu(me api.Identity) g.Node {
	if me.Account.ID == "" {
		return nil
	}
	choice := func(w api.Workspace) g.Node {
		return workspaceLink(w.Name, g.If(w.ID == me.Workspace.ID, attr("aria-current", "true")), w.Name)
	}
	signOut := placed{"action", func(p place) string { return p.in("").address("/sign-out", true) }}
	return el("details#account", el("summary", el("span.unseen", "Workspace: "), me.Workspace.Name), el("div.menu",
		el("p.muted", "Workspaces of ", me.Account.Name),
		choice(me.Account), g.Map(me.Organizations, choice),
		el("form#sign-out", attr("method", "post"), signOut, el("button.quiet", "Sign out"))))
}
