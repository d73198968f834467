package web

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/text/words"
)

const (
	// sectionRows is how many tasks a section shows beside the others, and pageRows when it is alone.
	sectionRows = 15
	pageRows    = 50
)

// choice is what the list's filters say.
type choice struct{ search, status, kind, parent, cursor string }

func (c choice) path() string {
	return withQuery("/", "search", c.search, "status", c.status, "kind", c.kind, "parent", c.parent, "cursor", c.cursor)
}

func tasksPage(req *request) (page, error) {
	query := req.URL.Query()
	c := choice{strings.TrimSpace(query.Get("search")), query.Get("status"), query.Get("kind"), query.Get("parent"), query.Get("cursor")}
	stats, paceOfSums, err := req.site.days.stats(req)
	if err != nil {
		return page{}, err
	}
	shown, read, limit := groups, readingOrder, sectionRows
	if c.status != "" {
		shown, limit = []group{groupOf(c.status)}, pageRows
		read = shown
	}
	lists := map[group]api.ListReply{}
	for _, gr := range read {
		lists[gr], err = c.list(req, gr, limit)
		if err != nil {
			return page{}, err
		}
	}

	p := page{title: "Tasks", section: "/"}
	if n := underWay.count(stats.Live); n > 0 {
		p.title = number(n) + " under way"
	}
	var first, sections g.Group
	seen := map[string]bool{} // A task can move on between two lists.
	for _, gr := range shown {
		list := lists[gr]
		list.Tasks = slices.DeleteFunc(list.Tasks, func(t api.Task) bool { return seen[t.ID] })
		for i, t := range list.Tasks {
			list.Tasks[i].Activity = cmp.Or(t.Activity, lastLine(req, t))
			seen[t.ID] = true
			p.pace = cmp.Or(p.pace, paceOf(t))
		}
		switch {
		case len(list.Tasks) == 0:
		case gr == needsYou:
			p.title = "Needs you"
			first = append(first, section(gr, list, c, 0))
		default:
			sections = append(sections, section(gr, list, c, gr.count(stats.Live)))
		}
	}
	p.pace = cmp.Or(p.pace, paceOfSums)
	switch {
	case len(seen) == 0 && c == choice{}:
		p.body = firstSteps(req.me.KeyID != nil)
		return p, nil
	case len(seen) == 0:
		sections = g.Group{el("div.empty", el("h2", "No tasks match"), el("p", link("/", "Show all tasks")))}
	}
	kinds, err := req.client.Kinds(req.ctx)
	whose := el("p#parent.muted", "Only the children of ", link("/tasks/"+url.PathEscape(c.parent), clip(c.parent, 64)), ". ", link("/", "Show all tasks"))
	p.body = g.Group{el("h1.unseen", "Tasks"), filters(c, kinds), chosenBar(), g.If(c.parent != "", whose), first, overview(stats), sections}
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

// chosenBar is the form that the rows' boxes belong to. The script shows it while any task is selected.
func chosenBar() g.Node {
	return act("/cancel", attr("id", "chosen"), confirmStop("Cancel the selected tasks?", "Cancel them"),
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
