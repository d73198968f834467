package web

import (
	"cmp"
	"fmt"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

func snapshotTag(s api.SnapshotHead) g.Node {
	if s.State == api.SnapshotUnavailable {
		return el("span.status.failed", icon(string(api.Cancelled)), "unavailable")
	}
	return g.If(s.Superseded, el("span.status.partial", icon(string(api.Scheduled)), "superseded"))
}

func briefRow(s api.SnapshotSummary) g.Node {
	return el("li#brief-"+s.ID+".row.plain",
		el("div.what", link("/context/briefs/"+s.ID, clip(cmp.Or(s.Title, "Untitled"), 300)),
			el("p.muted", el("span.kind", spaced(s.Purpose)), el("code", s.ID[:8]), el("span", "from "+words.Count(len(s.RequestIDs), "request")))),
		snapshotTag(s.SnapshotHead), el("div.when", instant(&s.CreatedAt, asRelative)))
}

func savedBriefPage(req *request) (page, error) {
	s, err := req.client.ReadBrief(req.ctx, req.PathValue("id"))
	if s.Brief == nil {
		return page{title: "Brief", section: "/context", body: el("div.empty", el("h1", "This brief is unavailable"),
			el("p", "A source that it cites has been withdrawn."), el("p", link("/context", "Back to the context")))}, err
	}
	return briefPage(*s.Brief, g.Group{snapshotTag(s.SnapshotHead), el("code", s.ID[:8]), el("span", "Saved ", instant(&s.CreatedAt, asDate))}, nil), nil
}

// questionCard leads from a request that gathered evidence to a brief of it.
func questionCard(t api.Task) g.Node {
	if !words.Ingests(t) || t.Status != api.Completed && t.Status != api.Partial {
		return nil
	}
	return searchCard(api.BriefRequest{RequestID: t.ID})
}

// searchCard asks a question of one request's evidence or, with none, of a collection or everything.
func searchCard(asked api.BriefRequest) g.Node {
	title, scope := "Ask this evidence", hidden("request", asked.RequestID)
	if asked.RequestID == "" {
		title = "Ask a question"
		scope = el("input#collection", attr("name", "collection", "value", asked.Collection, "size", "22", "maxlength", "64",
			"aria-label", "A collection’s name, or nothing for everything", "placeholder", "Everything, or a collection"))
	}
	return card("ask", title, nil, el("form.inline", asks("/context/brief"),
		el("input#question-text", attr("name", "question", "value", asked.Question, "required", "", "maxlength", "1000", "aria-label", "A question", "placeholder", "A question, in the source’s own words")),
		scope, el("button", "Find passages")))
}

func questionPage(req *request) (page, error) {
	query := req.URL.Query()
	asked := api.BriefRequest{RequestID: query.Get("request"), Collection: strings.TrimSpace(query.Get("collection")), Purpose: api.PurposeResearch, Question: query.Get("question")}
	asked.All = asked.RequestID+asked.Collection == ""
	brief, err := req.client.Brief(req.ctx, asked)
	again := searchCard(asked)
	p := briefPage(brief, el("span", "Not saved"), again)
	if api.CodeOf(err) == api.CodeInvalid || api.CodeOf(err) == api.CodeNotFound && asked.RequestID == "" {
		p.title, p.body, err = "No search was made", g.Group{el("header.heading", el("div", el("h1", "No search was made"), el("p", plainly(refusalOf(err))))), again}, nil
	}
	return p, err
}

func briefPage(b api.Brief, about, search g.Node) page {
	title, readiness := cmp.Or(clip(b.Question, 300), sentence(spaced(b.Purpose))), string(api.Completed)
	if b.Readiness != api.ReadinessReady {
		readiness = string(api.Partial)
	}
	var evidence g.Group
	for i, p := range b.Passages {
		evidence = append(evidence, passage(i+1, p))
	}
	if b.Purpose != api.PurposeResearch {
		evidence = g.Map(b.Documents, briefDocument)
	}
	var gaps facts
	for _, gap := range b.Gaps {
		gaps.add(sentence(spaced(gap.Topic)), gap.Reason)
	}
	return page{title: title, section: "/context", pace: watchful, body: g.Group{
		el("header.heading", el("div", el("h1", title),
			el("p.muted", el("span.status."+readiness, icon(readiness), b.Readiness), el("span.kind", spaced(b.Purpose)), about))),
		el("div.columns",
			el("div", search, card("evidence", "Evidence", nil, el("ol.citations", evidence), g.If(len(evidence) == 0, el("p.muted", "There is none in this brief."))),
				card("markdown", "As a model gets it", nil, el("details", el("summary", number(b.TextCharacters), " characters of Markdown"), el("pre.text", attr("tabindex", "0"), b.Text)))),
			el("div", card("guidance", "Guidance", nil, el("p", b.Guidance)), g.If(gaps != nil, card("gaps", "Gaps", nil, gaps.list())),
				card("requests", "Requests", nil, el("ol.turns", g.Map(b.RequestIDs, func(id string) g.Node { return el("li", link("/tasks/"+id, el("code", id))) }))))),
	}}
}

func citedName(title string, address *string) string {
	return clip(cmp.Or(title, *cmp.Or(address, new("Untitled"))), 200)
}

func passage(n int, p api.Passage) g.Node {
	var where string
	if p.Page > 0 {
		where += fmt.Sprintf(", page %d", p.Page)
	}
	if p.Heading != "" {
		where += ", under " + clip(p.Heading, 200)
	}
	cited := fmt.Sprintf("%s?start=%d&end=%d#cited", versionPath(p.VersionID), p.StartByte, p.EndByte)
	return el("li", el("h3", link(cited, fmt.Sprintf("[%d] ", n), citedName(p.Title, p.URL)), el("span.muted", where)),
		el("blockquote.lines", strings.TrimSpace(p.TableHeader+p.Text)))
}

func briefDocument(d api.BriefDocument) g.Node {
	return el("li", el("h3", sentence(spaced(d.Topic)), el("span.muted", " ", spaced(d.EvidenceKind), ", ", d.Coverage, " coverage")),
		el("blockquote.lines", d.Text),
		g.Map(d.Sources, func(s api.BriefSource) g.Node {
			return el("p.muted", link(versionPath(s.VersionID), citedName(s.Title, s.URL)), ", fetched ", instant(&s.RetrievedAt, asDate))
		}))
}
