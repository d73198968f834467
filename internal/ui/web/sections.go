package web

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	"github.com/longrein/longrein/api"
	"github.com/longrein/longrein/internal/task"
	"github.com/longrein/longrein/internal/text/words"
	"github.com/longrein/longrein/internal/ui/job"
)

// group is the tasks under one heading.
type group struct {
	id, name string
	statuses string // as the filter has them
	order    api.Order
}

var (
	needsYou = group{"needs", "Needs you", "needs-you", api.OrderNewest}
	underWay = group{"under", "Under way", "running,submitted", api.OrderNewest}
	waiting  = group{"waiting", "Waiting", "queued,scheduled", api.OrderDue}
	ended    = group{"ended", "Ended", "ended", api.OrderEnded}
	groups   = []group{needsYou, underWay, waiting, ended}
	// readingOrder follows a task's life, so that one which starts or ends between two lists is not missed by both.
	readingOrder = []group{needsYou, waiting, underWay, ended}
)

// groupOf returns the group that a filter picks.
func groupOf(filter string) group {
	if i := slices.IndexFunc(groups, func(gr group) bool { return gr.statuses == filter }); i >= 0 {
		return groups[i]
	}
	picked := group{"listed", sentence(filter), filter, api.OrderNewest}
	statuses, _ := task.ParseStatuses(filter) // The list refuses any that are wrong.
	switch {
	case !slices.ContainsFunc(statuses, api.Status.Live):
		picked.order = ended.order
	case !slices.ContainsFunc(statuses, func(s api.Status) bool { return s != api.Queued && s != api.Scheduled }):
		picked.order = waiting.order
	}
	return picked
}

// count adds up the group's share of some counts.
func (gr group) count(counts map[api.Status]int) (n int) {
	statuses, _ := task.ParseStatuses(gr.statuses) // The list has refused any that are wrong.
	for _, status := range statuses {
		n += counts[status]
	}
	return n
}

// list returns a page of a group's tasks. One whose stop is not confirmed is still under way, and comes first there.
func (c choice) list(req *request, gr group, limit int) (api.ListReply, error) {
	filter := api.ListRequest{Kind: c.kind, Search: c.search, ParentID: c.parent, Cursor: c.cursor, Limit: limit, WithoutInput: true}
	if gr == needsYou {
		filter.NeedsYou = true
		return req.client.List(req.ctx, filter)
	}
	list, err := c.listByStatus(req, gr, filter)
	if gr == ended {
		list.Tasks = slices.DeleteFunc(list.Tasks, func(t api.Task) bool { return !t.Settled() })
	}
	if err != nil || gr != underWay || c.cursor != "" {
		return list, err
	}
	filter.Stopping = true
	stopping, err := req.client.List(req.ctx, filter)
	list.Tasks = slices.DeleteFunc(list.Tasks, func(t api.Task) bool {
		return slices.ContainsFunc(stopping.Tasks, func(other api.Task) bool { return other.ID == t.ID })
	})
	list.Tasks = append(stopping.Tasks, list.Tasks...)
	return list, err
}

// listByStatus makes one row of a job, unless the filters pick particular tasks.
func (c choice) listByStatus(req *request, gr group, filter api.ListRequest) (api.ListReply, error) {
	filter.Status, filter.Order = gr.statuses, gr.order
	switch {
	case c.kind+c.search+c.parent != "" || !slices.Contains(groups, gr):
	case c.status == "": // A child's job is on this page, if in another section.
		filter.Top = true
	default:
		return job.Fold(req.ctx, req.client, filter)
	}
	return req.client.List(req.ctx, filter)
}

// section lists a group's tasks. The workspace has live of them that are live.
func section(gr group, list api.ListReply, c choice, live int) g.Node {
	var footer g.Node
	if c.status != "" {
		footer = pager(c.cursor, list.NextCursor, func(cursor string) string { return choice{c.search, c.status, c.kind, c.parent, cursor}.path() })
	} else if list.NextCursor != nil {
		footer = el("footer", link(choice{c.search, gr.statuses, c.kind, c.parent, ""}.path(), attr("rel", "next"), "See all", el("span.unseen", " ", gr.name), " →"))
	}
	rows := g.Map(list.Tasks, func(t api.Task) g.Node { return taskRow(t, true, g.If(gr == needsYou, rowNeed(t))) })
	return card(gr.id, gr.name, cancelAllButton(gr, list, c, live), el("ul.rows", rows), footer)
}

// cancelAllButton asks first, with the number of tasks. The script adds those that are listed.
func cancelAllButton(gr group, list api.ListReply, c choice, live int) g.Node {
	listed := len(slices.DeleteFunc(slices.Clone(list.Tasks), func(t api.Task) bool { return !t.Allows(api.ActionCancel) }))
	if live < 2 || listed == 0 || c.search+c.parent != "" {
		return nil
	}
	which := words.Count(live, "task")
	switch {
	case c.kind != "" && list.NextCursor == nil && c.cursor == "":
		which = words.Count(listed, c.kind+" task")
	case c.kind != "":
		which = "more than " + words.Count(listed, c.kind+" task")
	}
	return act("/cancel-all", attr("data-rows", ""), hidden("status", gr.statuses), hidden("kind", c.kind),
		confirmStop("Cancel all that is "+strings.ReplaceAll(gr.statuses, ",", " or ")+": "+which+"?", "Cancel them all"),
		el("button.quiet.danger", "Cancel all", el("span.unseen", " "+gr.name)))
}

// rowNeed says why a task is among those that need somebody. One with a question says that itself.
func rowNeed(t api.Task) g.Node {
	switch {
	case t.Question != nil:
		return nil
	case words.IsRace(t) && t.Status == api.Completed && words.Winner(t) == "":
		return el("p.need", el("strong", "Choose an entrant to merge"))
	case t.Status == api.Completed:
		return el("p.need", el("strong", "Its branch waits for your review"))
	case t.RoutineID != "":
		return el("p.warning", el("strong", "A routine’s run has failed"))
	}
	return nil
}
