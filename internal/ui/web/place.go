package web

import (
	"io"
	"net/url"

	g "maragu.dev/gomponents"
)

// workspacePrefix starts each address that names a workspace.
const workspacePrefix = "/w/"

// place is what a page is drawn for. Every address in the page is made from it, so
// nothing that another window does can change what the page acts on.
type place struct {
	workspace string
	pass      string
}

// address returns where a path of the dashboard leads from this place.
func (p place) address(path string, withPass bool) string {
	if p.workspace != "" {
		path = workspacePrefix + url.PathEscape(p.workspace) + path
	}
	u, err := url.Parse(path)
	if err != nil || !withPass || p.pass == "" {
		return path
	}
	query := u.Query()
	query.Set(passParam, p.pass)
	u.RawQuery = query.Encode()
	return u.String()
}

// link is the address for a link to a path.
func (p place) link(path string) string { return p.address(path, true) }

// in returns the same place in another workspace, or with "" in none.
func (p place) in(workspace string) place {
	p.workspace = workspace
	return p
}

// pageWriter is what a page is written to. It tells the page's parts their place.
type pageWriter struct {
	io.Writer

	place place
}

func placeOf(w io.Writer) place {
	page, _ := w.(pageWriter) // Any other writer has no place.
	return page.place
}

// placed is an attribute whose value depends on the page's place.
type placed struct {
	name  string
	value func(place) string
}

func (placed) Type() g.NodeType { return g.AttributeType }

func (a placed) Render(w io.Writer) error { return g.Attr(a.name, a.value(placeOf(w))).Render(w) }

// link leads to a path of the dashboard.
func link(path string, children ...any) g.Node {
	return el("a", append(children, placed{"href", func(p place) string { return p.link(path) }})...)
}

// workspaceLink leads to the tasks of a workspace.
func workspaceLink(name string, children ...any) g.Node {
	return el("a", append(children, placed{"href", func(p place) string { return p.in(name).link("/") }})...)
}

// sendsTo is an attribute with the address that a form or the script calls.
func sendsTo(name, path string) g.Node {
	return placed{name, func(p place) string { return p.address(path, true) }}
}

// act is a form that the script sends, and whose reply it announces.
func act(path string, children ...any) g.Node {
	return el("form", append(children, attr("method", "post", "data-action", ""), sendsTo("action", path))...)
}

// asks makes a form lead to a page, with its fields as the query.
func asks(path string) g.Node {
	pass := g.NodeFunc(func(w io.Writer) error {
		return hidden(passParam, placeOf(w).pass).Render(w)
	})
	return g.Group{placed{"action", func(p place) string { return p.address(path, false) }}, pass}
}
