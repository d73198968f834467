package web

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"time"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/job"
)

const (
	// sectionRows is how many tasks a section shows beside the others, and pageRows when it is alone.
	sectionRows = 15
	pageRows    = 50
)

// group is the tasks under one heading.
type group struct{ name, statuses string }

var (
	underWay = group{"Under way", "running,submitted"}
	waiting  = group{"Waiting", "queued,scheduled"}
	ended    = group{"Ended", "ended"}
	groups   = []group{underWay, waiting, ended}
)

// count adds up the group's share of some counts.
func (gr group) count(counts map[api.Status]int) (n int) {
	statuses, _ := task.ParseStatuses(gr.statuses) // The list has refused any that are wrong.
	for _, status := range statuses {
		n += counts[status]
	}
	return n
}

// choice is what the list's filters say.
type choice struct{ search, status, kind, parent, cursor string }

func (c choice) path() string {
	return withQuery("/", "search", c.search, "status", c.status, "kind", c.kind, "parent", c.parent, "cursor", c.cursor)
}

// list returns a page of a group's tasks. A job is one row, unless the filters pick particular tasks.
func (c choice) list(req *request, gr group, limit int) (api.ListReply, error) {
	list := api.ListRequest{Status: gr.statuses, Kind: c.kind, Search: c.search, ParentID: c.parent, Cursor: c.cursor, Limit: limit, WithoutInput: true}
	switch {
	case c.kind+c.search+c.parent != "" || !slices.Contains(groups, gr):
	case c.status == "": // A child's job is on this page, if in another section.
		list.Top = true
	default:
		return job.Fold(req.ctx, req.client, list)
	}
	return req.client.List(req.ctx, list)
}

func tasksPage(req *request) (page, error) {
	query := req.URL.Query()
	c := choice{strings.TrimSpace(query.Get("search")), query.Get("status"), query.Get("kind"), query.Get("parent"), query.Get("cursor")}
	stats, err := req.client.Stats(req.ctx, req.now.Add(-24*time.Hour))
	if err != nil {
		return page{}, err
	}
	shown, limit := groups, sectionRows
	if c.status != "" {
		shown, limit = []group{{sentence(c.status), c.status}}, pageRows
		if i := slices.IndexFunc(groups, func(gr group) bool { return gr.statuses == c.status }); i >= 0 {
			shown = groups[i : i+1]
		}
	}

	p := page{title: "Tasks", section: "/"}
	var sections g.Group
	var anyCancellable bool
	seen := map[string]bool{} // A task can move on between two lists.
	for _, gr := range shown {
		list, err := c.list(req, gr, limit)
		if err != nil {
			return p, err
		}
		list.Tasks = slices.DeleteFunc(list.Tasks, func(t api.Task) bool { return seen[t.ID] })
		for i, t := range list.Tasks {
			list.Tasks[i].Activity = cmp.Or(t.Activity, lastLine(req, t))
			seen[t.ID], anyCancellable = true, anyCancellable || t.Allows(api.ActionCancel)
			p.pace = cmp.Or(p.pace, paceOf(t))
		}
		if len(list.Tasks) > 0 {
			sections = append(sections, section(gr, list, c, gr.count(stats.Live)))
		}
	}
	if n := underWay.count(stats.Live); n > 0 {
		p.title = number(n) + " under way"
	}
	switch {
	case sections == nil && c == choice{}:
		p.body = firstSteps(req.me.KeyID != nil)
		return p, nil
	case sections == nil:
		sections = g.Group{el("div.empty", el("h2", "No tasks match"), el("p", link("/", "Show all tasks")))}
	}
	kinds, err := req.client.Kinds(req.ctx)
	whose := el("p#parent.muted", "Only the children of ", link("/tasks/"+url.PathEscape(c.parent), clip(c.parent, 64)), ". ", link("/", "Show all tasks"))
	p.body = g.Group{el("h1.unseen", "Tasks"), overview(stats), filters(c, kinds), g.If(c.parent != "", whose), sections, g.If(anyCancellable, chosenBar())}
	return p, err
}

func paceOf(t api.Task) pace {
	if t.Settled() || words.WaitsForTime(t) {
		return onEvents
	}
	return busy
}

func overview(stats api.Stats) g.Node {
	live, total := stats.Live, stats.Total
	spent, calls := money(total.CostUSD), words.Count(int(total.Calls), "model call")+", at list prices"
	switch {
	case total.Calls == 0:
		spent, calls = money(new(0.0)), "no model calls"
	case total.UnknownCostCalls > 0:
		calls = "unknown for " + number(total.UnknownCostCalls) + " of " + words.Count(int(total.Calls), "call")
	}
	return el("dl#overview.tiles",
		tile(underWay.name, number(underWay.count(live)), number(live[api.Running])+" running, "+number(live[api.Submitted])+" in a batch"),
		tile(waiting.name, number(waiting.count(live)), number(live[api.Queued])+" queued, "+number(live[api.Scheduled])+" scheduled"),
		tile("Ended, last 24 h", number(ended.count(stats.Tasks)),
			number(stats.Tasks[api.Failed])+" failed, "+number(stats.Tasks[api.Cancelled]+stats.Tasks[api.Interrupted])+" stopped"),
		tile("Spent, last 24 h", spent, calls))
}

func filters(c choice, kinds []string) g.Node {
	option := func(chosen, value, name string) g.Node {
		return el("option", attr("value", value), g.If(strings.EqualFold(value, chosen), attr("selected", "")), name)
	}
	return el("form#filters", attr("role", "search"), asks("/"), g.If(c.parent != "", hidden("parent", c.parent)),
		el("input#search", attr("type", "search", "name", "search", "value", c.search, "maxlength", "200", "autocomplete", "off",
			"placeholder", "Search by title, name or id", "aria-label", "Search by title, name or id", "aria-keyshortcuts", "/")),
		el("select", attr("name", "status", "aria-label", "Status"), option(c.status, "", "Any status"),
			g.Map(groups, func(gr group) g.Node { return option(c.status, gr.statuses, gr.name) }),
			el("optgroup", attr("label", "Only"), g.Map(api.Statuses(), func(s api.Status) g.Node { return option(c.status, string(s), sentence(string(s))) }))),
		el("select", attr("name", "kind", "aria-label", "Kind"), option(c.kind, "", "Any kind"),
			g.Map(kinds, func(k string) g.Node { return option(c.kind, k, sentence(k)) })))
}

// section lists a group's tasks. The workspace has live of them that are live.
func section(gr group, list api.ListReply, c choice, live int) g.Node {
	var all, footer g.Node
	if live > 1 && c.search+c.parent == "" && list.Tasks[0].Allows(api.ActionCancel) {
		which := strings.TrimSpace("every " + c.kind)
		all = act("/cancel-all", hidden("status", gr.statuses), hidden("kind", c.kind),
			confirm("Cancel "+which+" task that is "+strings.ReplaceAll(gr.statuses, ",", " or ")+", listed here or not?", "Cancel them all"),
			el("button.quiet.danger", "Cancel all", el("span.unseen", " "+gr.name)))
	}
	if c.status != "" {
		footer = pager(c.cursor, list.NextCursor, func(cursor string) string { return choice{c.search, c.status, c.kind, c.parent, cursor}.path() })
	} else if list.NextCursor != nil {
		footer = el("footer", link(choice{c.search, gr.statuses, c.kind, c.parent, ""}.path(), attr("rel", "next"), "All ", strings.ToLower(gr.name), " →"))
	}
	id := "listed"
	if slices.Contains(groups, gr) {
		id = strings.ToLower(strings.Fields(gr.name)[0])
	}
	return card(id, gr.name, all, el("ul.rows", g.Map(list.Tasks, func(t api.Task) g.Node { return taskRow(t, true) })), footer)
}

// chosenBar is the form that the rows' boxes belong to. It shows while any is ticked.
func chosenBar() g.Node {
	return act("/cancel", attr("id", "chosen"), confirm("Cancel these tasks?", "Cancel them"),
		el("span#chosen-count", attr("data-keep", "")),
		el("button.quiet", attr("type", "reset"), "Clear"), el("button.danger.primary", "Cancel selected"))
}

// firstSteps leaves out, for a key, the tasks that run a program on the server.
func firstSteps(byKey bool) g.Node {
	first := g.Group{
		example("Run a program, then stop it and all that it started", "longrein run -- sh -c 'while date; do sleep 1; done'"),
		example("Hand work to Codex", `longrein codex "Find and fix the flaky test"`),
	}
	if byKey {
		first = g.Group{
			example("Point the command at this server", "export LONGREIN_URL=ADDRESS LONGREIN_API_KEY=KEY"),
			example("Gather evidence from a file", "longrein ingest README.md"),
		}
	}
	return el("div#first-steps.empty", el("h1", "No tasks yet"), el("p", "Start one in a terminal, and it appears here at once."), first,
		example("Put a model call off to a cheap or clean hour", `longrein prompt --by 12h "Summarise RFC 9110"`),
		example("Let your agent start and stop tasks", "longrein setup claude-code"))
}
