package web

import (
	"cmp"
	"strconv"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

const (
	maxVersions = 100
	// leadBytes is how much of a text comes before a cited passage.
	leadBytes = 2 << 10
	textBytes = 64 << 10
)

func contextPage(req *request) (page, error) {
	fromSource, fromBrief := req.URL.Query().Get("sources"), req.URL.Query().Get("briefs")
	sources, err := req.client.Sources(req.ctx, api.PageRequest{Limit: pageRows / 2, Cursor: fromSource})
	if err != nil {
		return page{}, err
	}
	briefs, err := req.client.Briefs(req.ctx, api.PageRequest{Limit: sectionRows, Cursor: fromBrief})
	p := page{title: "Context", section: "/context", pace: watchful}
	saveOne := example("Save a brief whose every passage cites its source", `longrein brief REQUEST --question "What changed?" --save`)
	if len(sources.Sources)+len(briefs.Snapshots) == 0 && fromSource+fromBrief == "" {
		p.body = el("div#first-steps.empty", el("h1", "No evidence yet"), el("p", "Sources and the briefs that cite them appear here."),
			example("Gather a web page, a PDF or a file", "longrein ingest https://www.rfc-editor.org/rfc/rfc9110.html"), saveOne)
		return p, err
	}
	p.body = g.Group{
		el("h1.unseen", "Context"), searchCard(api.BriefRequest{}),
		card("briefs", "Saved briefs", nil, el("ul.rows", g.Map(briefs.Snapshots, briefRow)), g.If(len(briefs.Snapshots) == 0, saveOne),
			pager(fromBrief, briefs.NextCursor, func(cursor string) string { return withQuery("/context", "sources", fromSource, "briefs", cursor) })),
		card("sources", "Sources", nil, el("ul.rows", g.Map(sources.Sources, sourceRow)),
			pager(fromSource, sources.NextCursor, func(cursor string) string { return withQuery("/context", "sources", cursor, "briefs", fromBrief) })),
	}
	return p, err
}

func sourcePath(s api.Source) string { return "/context/sources/" + s.ID }

func addressOf(s api.Source) string {
	if s.URL == nil {
		return ""
	}
	return *s.URL
}

func sourceName(s api.Source) string { return clip(cmp.Or(s.Title, addressOf(s), s.ShortID), 300) }

// sourceKind calls content that was sent a file, which it mostly is.
func sourceKind(s api.Source) string {
	if s.Kind == api.SourceCustomer {
		return "file"
	}
	return spaced(s.Kind)
}

func withdrawnTag(s api.Source) g.Node {
	return g.If(s.WithdrawnAt != nil, el("span.status.failed", icon(string(api.Cancelled)), "withdrawn"))
}

func sourceRow(s api.Source) g.Node {
	latest := s.CreatedAt
	if len(s.Versions) > 0 {
		latest = s.Versions[0].LastRetrievedAt
	}
	return el("li#source-"+s.ID+".row.plain",
		el("div.what", link(sourcePath(s), sourceName(s)), el("p.muted", el("span.kind", sourceKind(s)), el("span", words.Count(s.TotalVersions, "version")),
			el("span.doing", clip(cmp.Or(addressOf(s), "Sent directly"), 200)))),
		withdrawnTag(s), el("div.when", instant(&latest, asRelative)))
}

func sourceHeading(s api.Source, title g.Node, more ...any) g.Node {
	return el("header.heading", el("div", el("h1", title),
		el("p.muted", withdrawnTag(s), el("span.kind", sourceKind(s)), el("code", s.ShortID), g.If(s.URL != nil, linkOut(addressOf(s))), el("span", more...))))
}

func sourcePage(req *request) (page, error) {
	s, err := req.client.Source(req.ctx, req.PathValue("id"))
	shown := s.Versions[:min(len(s.Versions), maxVersions)]
	note := el("p.muted", "A version’s text never changes. To take the source out of every brief for good: ", el("code", "longrein source withdraw "+s.ShortID))
	if s.WithdrawnAt != nil {
		note = el("p.muted", "Withdrawn ", instant(s.WithdrawnAt, asDate), ". Its text is deleted, as is the output of the tasks that read it. The briefs that cite it are unavailable.")
	}
	return page{title: sourceName(s), section: "/context", pace: watchful, body: g.Group{
		sourceHeading(s, el("span", sourceName(s))), g.If(s.RequestID != "" && s.WithdrawnAt == nil, searchCard(api.BriefRequest{RequestID: s.RequestID})),
		card("versions", "Versions", nil, table([]string{"Title", "First fetched", "Last seen", "Size", "SHA-256"}, g.Map(shown, func(version api.SourceVersion) g.Node {
			title, length := el("span", clip(cmp.Or(version.Title, "Untitled"), 200)), size(version.Bytes)
			if version.RemovedAt == nil {
				title = link(versionPath(version.ID), title)
			}
			if version.Pages > 0 {
				length += ", " + words.Count(version.Pages, "page")
			}
			return row(title, instant(&version.RetrievedAt, asDate), instant(&version.LastRetrievedAt, asDate), length, el("code", clip(version.SHA256, 12)))
		})), more(s.TotalVersions-len(shown), "versions before these"), note),
	}}, err
}

func versionPath(id string) string { return "/context/versions/" + id }

// versionPage shows a stretch of a version's text, with the bytes from start to end marked.
func versionPage(req *request) (page, error) {
	param := func(name string) int64 {
		n, _ := strconv.ParseInt(req.URL.Query().Get(name), 10, 64)
		return max(n, 0)
	}
	id, start, end := req.PathValue("id"), param("start"), param("end")
	text, err := req.client.VersionText(req.ctx, id, api.SourceTextRequest{Offset: cmp.Or(param("offset"), max(0, start-leadBytes)), Limit: textBytes})
	if err != nil {
		return page{}, err
	}
	s, err := req.client.Source(req.ctx, text.SourceID)
	var fetched g.Node
	for i, version := range s.Versions {
		if version.ID == id {
			fetched = el("span", "Fetched ", instant(&version.RetrievedAt, asDate), g.If(i > 0, el("strong", ". The source has a newer version.")))
		}
	}
	first := text.NextOffset - int64(len(text.Text))
	within := func(offset int64) int64 { return min(max(offset-first, 0), int64(len(text.Text))) }
	from, to := within(start), within(max(start, end))
	at := func(offset int64) string {
		return withQuery(versionPath(id), "offset", strconv.FormatInt(max(offset, 0), 10))
	}
	return page{title: sourceName(s), section: "/context", pace: watchful, body: g.Group{
		sourceHeading(s, link(sourcePath(s), sourceName(s)), fetched),
		card("version", "Text", el("span.muted", "Bytes ", number(first), " to ", number(text.NextOffset), " of ", number(text.TotalBytes)),
			el("pre.text.prose", "\n", text.Text[:from], g.If(to > from, el("mark#cited", text.Text[from:to])), text.Text[to:]),
			g.If(first > 0 || !text.Done, el("footer",
				g.If(first > 0, link(at(first-textBytes), "← Earlier")), g.If(!text.Done, link(at(text.NextOffset), attr("rel", "next"), "Later →"))))),
	}}, err
}
